"""What a device remembers of the cards that it has shown, each by its word and its meaning."""

import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Literal

from pydantic import Field

from algarabia.core import migrations
from algarabia.core.formats import Damaged, Format, TooNew, Unreadable
from algarabia.core.model import Model
from algarabia.decks.model import Card, Deck, Language
from algarabia.decks.text import words_of
from algarabia.shell.ports import StorageFailed, Store

Sense = tuple[str, str]
"""A word and a meaning."""
INTERVALS = (1, 3, 7, 16, 35)
"""The days until a word that was missed is asked again, after each right answer."""


class Remembered(Model):
    """A card that the device has shown, with its marks."""

    format: Literal[2] = 2
    language: Language
    card: Card
    missed: bool = False
    """Whether the last answer given to it here was wrong."""
    hidden: bool = False
    """Whether someone here said that the card is wrong."""
    rights: int = Field(default=0, ge=0)
    """On how many occasions in a row it has been answered right. With any, it is known."""
    due: int | None = None
    """If it was ever missed: the day from which it is to be asked again, as an ordinal."""

    def is_due(self, today: int) -> bool:
        """Say whether to ask it again. A day further off than any interval was a wrong clock's."""
        waits = self.due is not None and 0 < self.due - today <= INTERVALS[-1]
        return self.missed or (self.due is not None and not waits)

    def after_answer(self, right: bool, today: int) -> "Remembered":
        """Mark an answer. A missed word comes back at growing intervals, until it is learnt."""
        if not right:
            return self.but(missed=True, rights=0, due=today)
        if not self.is_due(today):
            return self.but(rights=max(1, self.rights))
        due = today + INTERVALS[self.rights] if self.rights < len(INTERVALS) else None
        return self.but(missed=False, rights=self.rights + 1, due=due)

    @property
    def sense(self) -> Sense:
        return self.card.word, self.card.meaning

    @property
    def old_key(self) -> str:
        """Where format 1 kept it."""
        return f"word/{self.language}/{self.card.word}"

    @property
    def key(self) -> str:
        return f"{self.old_key}/{zlib.crc32(self.card.meaning.encode()):08x}"


REMEMBERED = Format(Remembered, migrations.unchanged)


def _is_correction(old: Card, new: Card) -> bool:
    """Say whether two cards of one word share a decoy, their example, or half their meaning."""
    words, its = set(words_of(old.meaning)), set(words_of(new.meaning))
    is_alike = 2 * len(words & its) >= max(len(words), len(its))
    return (
        is_alike or old.example == new.example != "" or not set(old.decoys).isdisjoint(new.decoys)
    )


class WordMemory:
    """The store of cards that the device has shown. Play goes on without it where storage fails."""

    def __init__(self, store: Store) -> None:
        self._store = store

    async def _by_key(self, prefix: str = "word/") -> dict[str, Remembered]:
        found = {}
        with suppress(StorageFailed):
            for key, text in (await self._store.scan(prefix)).items():
                with suppress(Unreadable):
                    found[key] = REMEMBERED.read(text)
        return found

    async def all(self, language: str = "") -> list[Remembered]:
        found = await self._by_key(f"word/{language}/" if language else "word/")
        return [each for key, each in found.items() if key == each.key or each.key not in found]

    async def hidden(self) -> set[Sense]:
        return {each.sense for each in await self.all() if each.hidden}

    async def note(self, language: str, card: Card, **marks: bool) -> None:
        """Record that a card has been seen. Marks that are not given stay as they were."""
        await self._change(language, card, lambda word: word.model_copy(update=marks))

    async def note_answer(self, language: str, card: Card, right: bool, today: int) -> None:
        await self._change(language, card, lambda word: word.after_answer(right, today))

    async def _change(
        self, language: str, card: Card, change: Callable[[Remembered], Remembered]
    ) -> None:
        word = Remembered(language=language, card=card)
        changes: dict[str, str | None] = {}
        with suppress(StorageFailed, TooNew):
            for key in (word.old_key, word.key):
                with suppress(Damaged):
                    known = REMEMBERED.read(await self._store.get(key) or "")
                    if known.sense == word.sense:
                        word, changes[key] = known, None
            word = change(word).model_copy(update={"card": card})
            await self._store.write(changes | {word.key: word.model_dump_json()})

    async def follow(
        self, language: str, changed: Mapping[Sense, Sense | None], moved_to: str = ""
    ) -> None:
        """Keep up with cards that have been changed or deleted, or whose deck has moved to another
        language. A change ends hiding."""
        changes: dict[str, str | None] = {}
        for key, word in (await self._by_key(f"word/{language}/")).items():
            if word.sense in changed:
                changes[key] = None
                if new := changed[word.sense]:
                    with suppress(ValueError):  # Its new meaning is one of its old decoys.
                        card = word.card.but(word=new[0], meaning=new[1])
                        word = (
                            word.but(language=moved_to)
                            if moved_to
                            else word.but(card=card, hidden=False)
                        )
                        changes[word.key] = word.model_dump_json()
        with suppress(StorageFailed):
            await self._store.write(changes)

    async def refresh(self, decks: Iterable[Deck]) -> None:
        """Bring each missed card up to its deck. One that is in none here came from a friend or a
        link, and stays, unless one of these looks like its correction."""
        cards = [(deck.language, card) for deck in decks for card in deck.cards][::-1]
        by_sense = {(language, card.word, card.meaning): card for language, card in cards}
        by_word = {(language, card.word): card for language, card in cards}
        found = await self._by_key()
        changes: dict[str, str | None] = {}
        for key, word in found.items():
            card = by_sense.get((word.language, *word.sense))
            alike = by_word.get((word.language, word.card.word))
            if alike and _is_correction(word.card, alike):
                card = card or alike
            if card and card != word.card and (word.missed or word.due) and not word.hidden:
                new, changes[key] = word.but(card=card), None
                if new.key == key or new.key not in found:
                    changes[new.key] = new.model_dump_json()
        with suppress(StorageFailed):
            await self._store.write(changes)
