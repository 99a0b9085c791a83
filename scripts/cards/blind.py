"""The blind reviews: sheets of questions without their key, and the marking of their answers.

    python scripts/cards/blind.py sheet decks/es/a-b.tsv > sheet.txt
    python scripts/cards/blind.py mark decks/es/a-b.tsv < answers.txt

A question shows the truth among all six decoys, so the review holds whichever three are played.
An answer is a line of the word, a tab, and the letter of every meaning that could be right.

With `--hidden SEED`, the sheet has a sample of 200 cards as they are played, each with a number
in place of its word. A fair deck keeps the share that is then answered well under 55%.

`origins` lists the words whose origin nothing has checked, for a model to name each one's source.
"""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import NamedTuple

from algarabia.decks.builtin import source_rows

LETTERS = "ABCDEFG"
COLUMNS = ("meaning", "decoy1", "decoy2", "decoy3", "spare1", "spare2", "spare3")
SAMPLE = 200

Row = dict[str, str]


class Question(NamedTuple):
    label: str
    row: Row
    options: dict[str, str]


def _question(label: str, row: Row, columns: Iterable[str], rng: Random) -> Question:
    meanings = sorted(row[column] for column in columns)
    rng.shuffle(meanings)
    return Question(label, row, dict(zip(LETTERS, meanings, strict=False)))


def questions(rows: list[Row], hidden: int | None = None) -> list[Question]:
    if hidden is None:
        return [_question(row["word"], row, COLUMNS, Random(row["word"])) for row in rows]
    rng = Random(hidden)
    sample = rng.sample(rows, min(SAMPLE, len(rows)))
    return [_question(str(n), row, COLUMNS[:4], rng) for n, row in enumerate(sample, start=1)]


def sheet(asked: list[Question]) -> None:
    for label, _, options in asked:
        print(label, *(f"  {letter} {text}" for letter, text in options.items()), sep="\n")


def missed(asked: list[Question], lines: Iterable[str]) -> list[str]:
    """Describe each question that was not answered with its key alone."""
    answers = {cells[0]: cells[1] for line in lines if len(cells := line.split("\t")) > 1}
    faults = []
    for label, row, options in asked:
        chosen = [text for letter, text in options.items() if letter in answers.get(label, "")]
        if chosen != [row["meaning"]]:
            faults.append(f"{row['word']}: the key is {row['meaning']!r}; the answer was {chosen}")
    return faults


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["sheet", "mark", "origins"])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--hidden", type=int, metavar="SEED")
    args = parser.parse_args()
    cards = [row for file in args.files for row in source_rows(file)]
    asked = questions(cards, args.hidden)
    if args.step == "origins":
        print(*(row["word"] for row in cards if row["origin"] and not row["checked"]), sep="\n")
    elif args.step == "sheet":
        sheet(asked)
    else:
        faults = missed(asked, sys.stdin)
        right = f"{len(asked) - len(faults)} of {len(asked)} answered with the key alone"
        print(*faults, right, sep="\n")
        sys.exit(bool(faults) and args.hidden is None)
