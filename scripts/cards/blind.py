"""The blind review: a sheet of questions without their key, and the marking of its answers.

    python scripts/cards/blind.py sheet decks/es/a-b.tsv > sheet.txt
    python scripts/cards/blind.py mark decks/es/a-b.tsv < answers.txt

A question shows the truth among all six decoys, so the review holds whichever three are played.
An answer is a line of the word, a tab, and the letter of every meaning that could be right.
"""

import argparse
import sys
from pathlib import Path
from random import Random

from algarabia.decks.builtin import source_rows

LETTERS = "ABCDEFG"
COLUMNS = ("meaning", "decoy1", "decoy2", "decoy3", "spare1", "spare2", "spare3")


def options(row: dict[str, str]) -> dict[str, str]:
    meanings = sorted(row[column] for column in COLUMNS)
    Random(row["word"]).shuffle(meanings)
    return dict(zip(LETTERS, meanings, strict=True))


def sheet(rows: list[dict[str, str]]) -> None:
    for row in rows:
        print(row["word"], *(f"  {k} {text}" for k, text in options(row).items()), sep="\n")


def mark(rows: list[dict[str, str]]) -> int:
    answers = {cells[0]: cells[1] for line in sys.stdin if len(cells := line.split("\t")) > 1}
    failed = 0
    for row in rows:
        chosen = [text for k, text in options(row).items() if k in answers.get(row["word"], "")]
        if chosen != [row["meaning"]]:
            failed += 1
            print(f"{row['word']}: the key is {row['meaning']!r}; the answer was {chosen}")
    print(f"{len(rows) - failed} of {len(rows)} answered with the key alone")
    return 1 if failed else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["sheet", "mark"])
    parser.add_argument("files", nargs="+", type=Path)
    args = parser.parse_args()
    cards = [row for file in args.files for row in source_rows(file)]
    if args.step == "mark":
        sys.exit(mark(cards))
    sheet(cards)
