"""Adds a deck's new cards to the daily five, from today's date. No earlier day changes.

python scripts/cards/daily.py es en ar
"""

import argparse
from datetime import date
from random import Random

from algarabia.decks.builtin import SOURCES, TITLES, built_in
from algarabia.decks.daily import FIRST_DAY, read_batches
from algarabia.decks.model import POINTS


def add_new_cards(name: str) -> None:
    file = SOURCES / name / "daily.txt"
    text = file.read_text(encoding="utf-8") if file.exists() else ""
    listed = {word for _added, _points, words in read_batches(text) for word in words}
    added = date.today() if text else FIRST_DAY
    for points in POINTS:
        new = [c.word for c in built_in(name).cards if c.points == points and c.word not in listed]
        Random(f"{name}/{added}/{points}").shuffle(new)
        text += "\t".join([str(added), str(points), *new]) + "\n" if new else ""
    file.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decks", nargs="+", choices=TITLES)
    for deck in parser.parse_args().decks:
        add_new_cards(deck)
