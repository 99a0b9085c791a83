"""A bot's simulated vocabulary: the one place where a bot meets a word's true meaning."""

from collections.abc import Callable

from algarabia.decks.knowledge import knows
from algarabia.games.jerigonza.rules.box import Box

Recall = Callable[[int], str | None]
"""A function that gives the meaning of the word on a card, if the bot knows it."""


def vocabulary(box: Box, level: str, seed: int) -> Recall:
    """Make a bot's `Recall`."""

    def recall(card: int) -> str | None:
        word = box.word(card)
        return word.meaning if knows(word, level, seed) else None

    return recall
