"""Checks a built-in deck against reference data, which is not part of the project.

    python scripts/cards/reference.py en --wordnet /usr/share/wordnet

It lists headwords that no reference has, decoys close to a reference sense, meanings that copy
a reference's wording, and texts of the deck that nearly repeat each other.
"""

import argparse
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from pathlib import Path

from algarabia.decks.builtin import SOURCES, TITLES, source_rows
from algarabia.decks.text import words_of
from algarabia.decks.tricks import overlap
from cards.blind import COLUMNS
from cards.dictionaries import READERS

COPIED_RUN = 5
"""Words in a row. A shorter meaning counts as copied if it has three words and is there whole."""
COMMON_SHARE = 0.012
"""A word in more of the deck's meanings than this says little about any of them."""
NEAR = 0.6

Row = dict[str, str]
Flag = tuple[str, str, str]


def spelling(word: str) -> str:
    """Accents and hamzas count. Arabic vowels don't, since the word lists lack them."""
    return re.sub("[\u064b-\u0652]", "", word.casefold())


def senses_of(rows: Sequence[Row], entries: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    wanted = {spelling(row["word"]) for row in rows}
    senses = defaultdict(list)
    for word, sense in entries:
        if (key := spelling(word)) in wanted:
            senses[key].append(sense)
    return dict(senses)


def copies(meaning: str, sense: str) -> bool:
    words, source = words_of(meaning), f" {' '.join(words_of(sense))} "
    size = max(3, min(COPIED_RUN, len(words)))
    runs = (" ".join(words[start : start + size]) for start in range(len(words) - size + 1))
    return any(f" {run} " in source for run in runs)


def common_words(rows: Sequence[Row]) -> set[str]:
    texts = [row[column] for row in rows for column in COLUMNS]
    uses = Counter(word for text in texts for word in set(words_of(text)))
    return {word for word, count in uses.items() if count > max(3, COMMON_SHARE * len(texts))}


def against_references(rows: Sequence[Row], senses: dict[str, list[str]]) -> Iterator[Flag]:
    common = common_words(rows)
    for row in rows:
        word, known = row["word"], senses.get(spelling(row["word"]), [])
        if not known:
            yield "unattested", word, row["meaning"]
        if any(copies(row["meaning"], sense) for sense in known):
            yield "copied", word, row["meaning"]
        for decoy in (row[column] for column in COLUMNS[1:]):
            telling = set(words_of(decoy)) - common - set(words_of(row["meaning"]))
            shared = max((len(telling & set(words_of(sense))) for sense in known), default=0)
            if shared and 2 * shared >= len(telling):
                yield "close", word, decoy


def repeats(rows: Sequence[Row]) -> Iterator[Flag]:
    common = common_words(rows)
    texts = [(row["word"], row[column]) for row in rows for column in COLUMNS]
    telling = [set(words_of(text)) - common for _, text in texts]
    for one, other in combinations(range(len(texts)), 2):
        if len(telling[one] & telling[other]) > 1 and overlap(telling[one], telling[other]) >= NEAR:
            yield "repeated", ": ".join(texts[one]), ": ".join(texts[other])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deck", choices=TITLES)
    for name, read in READERS.items():
        parser.add_argument(f"--{name}", type=Path, nargs="+", default=[], help=read.__doc__)
    args = vars(parser.parse_args())
    rows = [r for file in sorted((SOURCES / args["deck"]).glob("*.tsv")) for r in source_rows(file)]
    entries = (e for name, read in READERS.items() for path in args[name] for e in read(path))
    senses = senses_of(rows, entries)
    flags = sorted([*against_references(rows, senses), *repeats(rows)])
    for flag in flags:
        print(*flag, sep="\t")
    glossed = sum(any(map(str.strip, known)) for known in senses.values())
    print(f"{len(senses)} of {len(rows)} attested, {glossed} with a sense, {len(flags)} flagged")
    return 1 if flags else 0


if __name__ == "__main__":
    sys.exit(main())
