"""A deck as a device keeps it. Borrowed decoys are drawn each time, from the deck as it stands."""

from collections.abc import Container
from contextlib import suppress
from typing import Literal

from pydantic import Field

from algarabia.core import migrations
from algarabia.core.formats import Format
from algarabia.core.model import Model
from algarabia.decks.borrowing import Lender
from algarabia.decks.checks import Draft
from algarabia.decks.model import LONGEST, MOST_CARDS, POINTS, Card, Deck, Language, Meaning, Word
from algarabia.decks.problems import DeckError


class Entry(Model):
    """A card with only the decoys that were written for it."""

    word: Word
    points: int = Field(ge=POINTS[0], le=POINTS[-1])
    meaning: Meaning
    decoys: tuple[Meaning, ...] = Field(default=(), max_length=3)
    example: str = Field(default="", max_length=LONGEST["example"])
    region: str = Field(default="", max_length=LONGEST["region"])
    origin: str = Field(default="", max_length=LONGEST["origin"])
    soundalike: str = Field(default="", max_length=LONGEST["soundalike"])
    borrowed: tuple[Meaning, ...] = Field(default=(), max_length=3)
    """Other cards' meanings that it came with. It keeps each for as long as that could be lent."""

    def draft(self) -> Draft:
        return Draft(*(getattr(self, field) for field in Draft._fields))


class OwnDeck(Model):
    format: Literal[2] = 2
    title: str = Field(max_length=LONGEST["title"])
    language: Language
    cards: tuple[Entry, ...] = Field(max_length=MOST_CARDS)

    @classmethod
    def of(cls, deck: Deck) -> "OwnDeck":
        """Take a deck in. A decoy that is another card's meaning counts as borrowed."""
        meanings = {card.meaning for card in deck.cards}

        def entry(card: Card) -> Entry:
            own = [
                d
                for n, d in enumerate(card.decoys)
                if d not in meanings or (card.soundalike and not n)
            ]
            borrowed = tuple(decoy for decoy in card.decoys if decoy not in own)
            return Entry.model_validate(dict(card) | {"decoys": own, "borrowed": borrowed})

        return cls(title=deck.title, language=deck.language, cards=tuple(map(entry, deck.cards)))

    def playable(self, hidden: Container[tuple[str, str]] = ()) -> Deck:
        """Lend the missing decoys. Cards that are hidden, by word and meaning, are left out and
        lend nothing. So are those for which the deck has too few meanings."""
        entries = [each for each in self.cards if (each.word, each.meaning) not in hidden]
        drafts, cards = [each.draft() for each in entries], []
        lender = Lender(drafts)
        for entry, draft in zip(entries, drafts, strict=True):
            with suppress(DeckError, ValueError):
                cards.append(lender.filled(draft, entry.borrowed).card())
        return Deck(title=self.title, language=self.language, cards=tuple(cards))

    def stored(self) -> str:
        blank = {
            n: {name for name, value in each if not value} for n, each in enumerate(self.cards)
        }
        return self.model_dump_json(exclude={"cards": blank})


DECK = Format(OwnDeck, migrations.deck_1)
