"""Chooses the reader that fits a text best, and says so if another is close."""

import re
from collections.abc import Sequence

from algarabia.decks.problems import Problem
from algarabia.decks.readers import quizzes, tables, typed
from algarabia.decks.readers.lines import Reading, lines_of, mark_fits, sample_of
from algarabia.decks.sheet import Sheet

CLOSE = 0.8
"""The share of the best fit at which another reading is a rival."""


def ranked(lines: Sequence[str]) -> list[Reading]:
    sample = sample_of(lines)
    fits = mark_fits(sample)
    found = [
        *tables.readings(lines, sample, fits),
        *typed.readings(lines, sample, fits),
        *quizzes.readings(lines, sample),
    ]
    return sorted(found, key=lambda reading: -reading.fit)


def split(text: str, separator: str = "") -> Sheet:
    """Read a text as rows. `separator` is a reading's name, or any text that parts a line."""
    lines = lines_of(text)
    if lines and (hint := re.fullmatch(r'"?sep=([\t;,|])"?[\s;,]*', lines[0])):
        lines[0], separator = "\n", separator or hint[1]
    elif text.count(";") > 2 and not re.search(r"[\r\n]", text.strip()):
        lines = tables.cards_on_one_line(text)
    best, second, *_ = readings = ranked(lines)
    if separator:
        chosen = next((each for each in readings if each.name == separator), None)
        return chosen.read() if chosen else typed.split_typed(lines, separator)
    sheet = best.read()
    if best.fit and second.fit >= CLOSE * best.fit:
        doubt = Problem("reading_unsure", text=second.name)
        return sheet._replace(problems=(*sheet.problems, doubt))
    return sheet
