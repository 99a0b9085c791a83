"""Times the import of 10,000 cards from each kind of file, against a bare read of their CSV.

python scripts/cards/bench_import.py
"""

import csv
import gc
from collections.abc import Callable
from functools import partial
from io import StringIO
from time import process_time
from timeit import repeat

from algarabia.decks.builtin import built_in
from algarabia.decks.checks import Draft
from algarabia.decks.making import make_deck
from algarabia.decks.model import Deck
from algarabia.decks.reading import read_file
from algarabia.decks.writing import WRITERS

CARDS = 10_000


def big_deck() -> Deck:
    """The Spanish cards over and over, numbered so that no text repeats."""
    spanish = built_in("es").cards
    cards = []
    for number in range(CARDS):
        card = spanish[number % len(spanish)]
        word, meaning, *decoys = (f"{text} {number}" for text in (card.word, *card.meanings))
        cards.append(Draft(word, meaning, card.points, tuple(decoys), card.example).card())
    return Deck(title="Big", language="es", cards=tuple(cards))


def seconds(work: Callable[[], object]) -> float:
    return min(repeat(work, "gc.enable()", process_time, repeat=3, number=1, globals={"gc": gc}))


def bring_in(data: bytes) -> None:
    if len(make_deck(read_file(data)).rows) != CARDS:
        raise SystemExit("cards were lost")


if __name__ == "__main__":
    deck = big_deck()
    files = {kind: write(deck) for kind, write in WRITERS.items()}
    files["csv, cp1252"] = (
        files["csv"].decode("utf-8-sig").replace("word", "Palabra", 1).encode("cp1252")
    )
    files["typed lines"] = "\n".join(f"{c.word}: {c.meaning}" for c in deck.cards).encode()
    bare = seconds(lambda: list(csv.reader(StringIO(files["csv"].decode()))))
    for kind, data in files.items():
        taken = seconds(partial(bring_in, data))
        print(
            f"{kind:12} {len(data) / 1e6:4.1f} MB {taken:5.2f} s {taken / bare:4.0f} x csv.reader"
        )
