"""What a list of decks shows of each, stored beside it so that listing reads no deck."""

from typing import Literal

from algarabia.core.formats import Format
from algarabia.core.model import Model
from algarabia.decks.own import OwnDeck


class DeckSummary(Model):
    """A deck's title and number of cards."""

    format: Literal[1] = 1
    title: str
    cards: int

    @classmethod
    def of(cls, deck: OwnDeck) -> "DeckSummary":
        return cls(title=deck.title, cards=len(deck.cards))


DECK_SUMMARY = Format(DeckSummary)
