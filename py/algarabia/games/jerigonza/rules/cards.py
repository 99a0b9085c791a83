"""Which cards a table plays with."""

from collections.abc import Container, Sequence
from itertools import zip_longest
from math import ceil
from random import Random
from typing import NamedTuple

from algarabia.decks.model import POINTS, Card, Deck
from algarabia.games.jerigonza.rules.house import FEWEST_WORDS, MOST_WORDS, GameSettings, Rules

HAND = 4
JOKERS = 35
VALUES = {"all": POINTS, "easy": range(1, 4), "hard": range(3, 6)}


class TooFewWords(ValueError):
    """The error for a deck with too few words for a table's rules."""

    def __init__(self, count: int) -> None:
        super().__init__(f"a table needs {FEWEST_WORDS} words, and these settings leave {count}")
        self.count = count


class Piece(NamedTuple):
    """One of the table's cards. A game knows it by its place in the box."""

    points: int
    word: Card | None
    """The word card, or None for a joker."""


def lay_table(
    deck: Deck, seats: int, rules: Rules, seen: Container[str], rng: Random
) -> GameSettings:
    """Choose the table's words: even over the values, and within a value the unseen first."""
    cards = [card for card in deck.cards if card.points in VALUES[rules.words]]
    if len(cards) < FEWEST_WORDS:
        raise TooFewWords(len(cards))
    rng.shuffle(cards)
    cards.sort(key=lambda card: card.word in seen)
    by_value = [[card for card in cards if card.points == points] for points in POINTS]
    evened = [card for row in zip_longest(*by_value) for card in row if card]
    words = sorted(evened[:MOST_WORDS], key=lambda card: (card.word, card.meaning))
    return GameSettings(seats=seats, rules=rules, language=deck.language, words=tuple(words))


def joker_values(words: int) -> list[int]:
    count = max(5, round(JOKERS * words / MOST_WORDS))
    return [POINTS[joker % len(POINTS)] for joker in range(count)]


def fill_box(words: Sequence[Card], seats: int) -> tuple[Piece, ...]:
    """List a table's cards: the words, repeated until they fill the hands and a pile of four, and
    then the jokers."""
    repeated = [*words] * ceil(HAND * (seats + 1) / len(words))
    return (
        *(Piece(card.points, card) for card in repeated),
        *(Piece(points, None) for points in joker_values(len(repeated))),
    )
