"""Which five words each day has.

A built-in deck's `daily.txt` has a line for each batch of words: the date that it was added, their
value, and the words in order, between tabs. Lines are only ever added, so no past day changes.
"""

from datetime import date

from algarabia.decks.model import POINTS

FIRST_DAY = date(2026, 1, 1)

Batch = tuple[date, int, list[str]]


def read_batches(text: str) -> list[Batch]:
    rows = (line.split("\t") for line in text.splitlines())
    return [(date.fromisoformat(added), int(points), words) for added, points, *words in rows]


def words_of_day(batches: list[Batch], day: date) -> list[str]:
    """Give a day's word of each value, the easiest first."""
    return [_word([each for each in batches if each[1] == points], day) for points in POINTS]


def _word(batches: list[Batch], day: date) -> str:
    """Go round a value's words in order. A batch joins the end of the lap that was under way when
    it was added, so no word returns before every other has come."""
    lap: list[str] = []
    place, lap_began = (day - FIRST_DAY).days, 0
    while True:
        while batches and (batches[0][0] - FIRST_DAY).days <= lap_began + len(lap):
            lap, batches = lap + batches[0][2], batches[1:]
        if place < lap_began + len(lap):
            return lap[place - lap_began]
        lap_began += len(lap)
