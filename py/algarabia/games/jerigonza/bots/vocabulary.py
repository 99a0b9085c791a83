"""A bot's simulated vocabulary: the one place where a bot meets a word's true meaning."""

from collections.abc import Callable
from random import Random

from algarabia.games.jerigonza.rules.box import Box

Recall = Callable[[int], str | None]
"""A function that gives the meaning of the word on a card, if the bot knows it."""

KNOWN = {
    "easy": (0.60, 0.35, 0.20, 0.10, 0.03),
    "normal": (0.88, 0.68, 0.50, 0.34, 0.15),
    "expert": (0.98, 0.93, 0.85, 0.73, 0.55),
}
"""The share of words that each level knows, by points. `normal` is the average adult that
the points describe."""


def vocabulary(box: Box, level: str, seed: int) -> Recall:
    """Make a bot's `Recall`. A bot knows a word for the whole game, or not at all."""

    def recall(card: int) -> str | None:
        word = box.word(card)
        known = Random(f"{seed}/{word.word}").random() < KNOWN[level][word.points - 1]
        return word.meaning if known else None

    return recall
