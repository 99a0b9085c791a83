"""What a device remembers of the words that it has shown."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Literal

from algarabia.core import migrations
from algarabia.core.formats import Format, TooNew, Unreadable
from algarabia.core.model import Model
from algarabia.decks.model import Card, Language
from algarabia.shell.ports import StorageFailed, Store


class Remembered(Model):
    """A word that the device has shown, with its marks."""

    format: Literal[2] = 2
    language: Language
    card: Card
    missed: bool = False
    """Whether the last answer given to it here was wrong."""
    hidden: bool = False
    """Whether someone here said that the card is wrong."""

    @property
    def key(self) -> str:
        return f"word/{self.language}/{self.card.word}"


REMEMBERED = Format(Remembered, migrations.unchanged)


def not_hidden(cards: Iterable[Card], known: Iterable[Remembered]) -> tuple[Card, ...]:
    """Leave out the hidden cards. A card is known by its meaning too, so that a mended one is dealt
    again."""
    hidden = {(each.card.word, each.card.meaning) for each in known if each.hidden}
    return tuple(card for card in cards if (card.word, card.meaning) not in hidden)


class WordMemory:
    """The store of words that the device has shown. Play goes on without it where storage fails."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def all(self, language: str = "") -> list[Remembered]:
        found = []
        with suppress(StorageFailed):
            for text in (await self._store.scan(f"word/{language}{language and '/'}")).values():
                with suppress(Unreadable):
                    found.append(REMEMBERED.read(text))
        return found

    async def note(self, language: str, card: Card, **marks: bool) -> None:
        """Record that a card has been seen. Marks that are not given stay as they were."""
        word = Remembered(language=language, card=card)
        with suppress(StorageFailed, TooNew):
            if text := await self._store.get(word.key):
                word = _kept_marks(word, text)
            word = word.model_copy(update=marks | ({"card": card} if "hidden" in marks else {}))
            await self._store.write({word.key: word.model_dump_json()})


def _kept_marks(word: Remembered, stored: str) -> Remembered:
    try:
        known = REMEMBERED.read(stored)
    except TooNew:
        raise
    except Unreadable:
        return word
    # A hidden card stays as it is, so that its mended version is not hidden in its place.
    return known if known.hidden else known.model_copy(update={"card": word.card})
