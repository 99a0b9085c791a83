"""Which words a bot knows."""

from random import Random

from algarabia.decks.model import Card

KNOWN = {
    "easy": (0.60, 0.35, 0.20, 0.10, 0.03),
    "normal": (0.88, 0.68, 0.50, 0.34, 0.15),
    "expert": (0.98, 0.93, 0.85, 0.73, 0.55),
}
"""The share of words that each level knows, by points. `normal` is the average adult that
the points describe."""


def knows(card: Card, level: str, seed: int) -> bool:
    """Say whether a bot knows a word, which it does for the whole game or not at all."""
    return Random(f"{seed}/{card.word}").random() < KNOWN[level][card.points - 1]
