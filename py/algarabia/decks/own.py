"""A deck as a device keeps it. Borrowed decoys are drawn each time, from the deck as it stands."""

from collections.abc import Container, Sequence
from contextlib import suppress
from typing import Literal

from pydantic import Field

from algarabia.core import migrations
from algarabia.core.formats import Format
from algarabia.core.model import Model
from algarabia.decks.borrowing import Lender
from algarabia.decks.checks import Draft
from algarabia.decks.model import LONGEST, MOST_CARDS, POINTS, Deck, Language, Meaning, Word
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
    """Other cards' meanings that it came with. Each is played while a card still has it."""

    def draft(self) -> Draft:
        return Draft(*(getattr(self, field) for field in Draft._fields))


class OwnDeck(Model):
    format: Literal[2] = 2
    title: str = Field(max_length=LONGEST["title"])
    language: Language
    cards: tuple[Entry, ...] = Field(max_length=MOST_CARDS)
    lent_by_length: bool = False
    """Whether format 1 chose the borrowed decoys, so that any that do not fit are drawn again."""

    @classmethod
    def of(cls, deck: Deck, written: Sequence[int] = ()) -> "OwnDeck":
        """Take a deck in, with so many of each card's decoys. One that is another card's meaning
        counts as borrowed."""
        meanings, entries = {card.meaning for card in deck.cards}, []
        for card, count in zip(deck.cards, written or [3] * len(deck.cards), strict=True):
            first = card.decoys[:1] if card.soundalike else ()
            own = [d for d in card.decoys[:count] if d not in meanings or d in first]
            borrowed = [decoy for decoy in card.decoys[:count] if decoy not in own]
            entries.append(Entry.model_validate(dict(card) | {"decoys": own, "borrowed": borrowed}))
        return cls(title=deck.title, language=deck.language, cards=tuple(entries))

    def replacing(self, place: int, *cards: Entry) -> "OwnDeck":
        """Change, add or delete a card. Those that borrowed its meaning follow."""
        old, new = (
            [each.meaning for each in some] for some in (self.cards[place : place + 1], cards)
        )
        result = [*self.cards[:place], *cards, *self.cards[place + 1 :]]
        for n, each in enumerate(result if old != new else ()):
            if set(old) & set(each.borrowed):
                borrowed = [m for d in each.borrowed for m in (new if d in old else [d])]
                result[n] = each.but(borrowed=borrowed)
        return self.model_copy(update={"cards": tuple(result)})

    def playable(self, hidden: Container[tuple[str, str]] = ()) -> Deck:
        """Lend the missing decoys. Cards that are hidden, by word and meaning, are left out and
        lend nothing. So are those for which the deck has too few meanings."""
        entries = [each for each in self.cards if (each.word, each.meaning) not in hidden]
        drafts, cards = [each.draft() for each in entries], []
        lender = Lender(drafts)
        for entry, draft in zip(entries, drafts, strict=True):
            with suppress(DeckError, ValueError):
                chosen = [
                    d
                    for d in entry.borrowed
                    if not self.lent_by_length or lender.fits(d, entry.meaning)
                ]
                cards.append(lender.filled(draft, chosen).card())
        return Deck(title=self.title, language=self.language, cards=tuple(cards))

    def stored(self) -> str:
        blank = {
            n: {name for name, value in each if not value} for n, each in enumerate(self.cards)
        }
        return self.model_dump_json(exclude={"cards": blank})


DECK = Format(OwnDeck, migrations.deck_1)
