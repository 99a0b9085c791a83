"""A table's settings, and the choice of its words."""

from collections.abc import Container
from random import Random
from typing import Annotated

from pydantic import Field, model_validator

from algarabia.core.model import Model
from algarabia.decks.model import Card, Deck, Language, Meaning
from algarabia.games.dictionary.rules.lending import spare_decoys

SEATS = range(2, 9)
ROUNDS = range(1, 31)
USUAL_ROUNDS = 8
SPARE_WORDS = 6
"""Words for rounds that a new host begins again."""
SPARE_DECOYS = 6


class TableRules(Model):
    """All that a table decides before the first word, besides its seats."""

    rounds: int = Field(default=USUAL_ROUNDS, ge=ROUNDS[0], le=ROUNDS[-1])
    deck: str = Field(default="es", max_length=64)


class GameSettings(Model):
    """A game's seats, rounds and words, with their text, so that a save outlives its deck."""

    seats: int = Field(ge=SEATS[0], le=SEATS[-1])
    rounds: int = Field(ge=ROUNDS[0], le=ROUNDS[-1])
    language: Language
    words: tuple[Card, ...] = Field(min_length=1, max_length=ROUNDS[-1] + SPARE_WORDS)
    """Sorted, so that their order tells nothing."""
    seen: tuple[int, ...] = Field(default=(), max_length=ROUNDS[-1] + SPARE_WORDS)
    """The places of those that the host's device had shown before."""
    decoys: tuple[Annotated[tuple[Meaning, ...], Field(max_length=SPARE_DECOYS)], ...]
    """For each word, other cards' decoys, for when its own run out."""

    @model_validator(mode="after")
    def _words_differ(self) -> "GameSettings":
        if len({card.word for card in self.words}) < len(self.words):
            raise ValueError("a word is there twice")
        if len(self.decoys) != len(self.words):
            raise ValueError("the spare decoys are not of these words")
        return self


def lay_table(
    deck: Deck, seats: int, rounds: int, seen: Container[str], rng: Random
) -> GameSettings:
    """Choose the table's words: the unseen first, and then the harder."""
    shuffled = rng.sample(deck.cards, len(deck.cards))
    cards = [*{card.word: card for card in shuffled}.values()]
    cards.sort(key=lambda card: (card.word in seen, -card.points))
    count = rounds + SPARE_WORDS
    words = sorted(cards[:count], key=lambda card: card.word)
    return GameSettings(
        seats=seats,
        rounds=rounds,
        language=deck.language,
        words=tuple(words),
        seen=tuple(place for place, card in enumerate(words) if card.word in seen),
        decoys=spare_decoys(words, cards[count:] + words, deck.language, SPARE_DECOYS),
    )
