"""The decks that a device can play: the site's own, and those kept on it."""

from collections.abc import Container
from contextlib import suppress

from algarabia.core.formats import Unreadable
from algarabia.decks.builtin import TITLES
from algarabia.decks.model import Deck
from algarabia.decks.own import DECK, OwnDeck
from algarabia.decks.summary import DECK_SUMMARY, DeckSummary
from algarabia.shell.ids import new_id
from algarabia.shell.ports import Erased, Ports, StorageFailed, Unreachable
from algarabia.shell.routes import UserError
from algarabia.ui.i18n import _
from algarabia.ui.pages import unreadable_words


class Library:
    """The decks that a device can play, built in or stored."""

    def __init__(self, ports: Ports) -> None:
        self._store, self._site = ports.store, ports.site
        self._keep_storage = ports.device.keep_storage
        self._read: dict[str, str] = {}

    async def own(self) -> dict[str, DeckSummary]:
        """List the device's own decks by id."""
        try:
            stored = await self._store.scan("spine/")
        except StorageFailed:
            return {}
        summaries = {}
        for key, text in stored.items():
            name = key.removeprefix("spine/")
            try:
                summaries[name] = DECK_SUMMARY.read(text)
            except Unreadable:
                summaries[name] = DeckSummary(title=_("A deck that can’t be opened"), cards=0)
        return dict(sorted(summaries.items(), key=lambda item: item[1].title.casefold()))

    async def titles(self) -> dict[str, str]:
        return TITLES | {name: spine.title for name, spine in (await self.own()).items()}

    async def deck(self, name: str, hidden: Container[tuple[str, str]] = ()) -> Deck:
        """Give a deck to play, without the cards that are hidden by word and meaning."""
        if name not in TITLES:
            return (await self.editable(name)).playable(hidden)
        deck = Deck.model_validate_json(await self._site.fetch(f"deck-{name}.json"))
        cards = tuple(card for card in deck.cards if (card.word, card.meaning) not in hidden)
        return deck.model_copy(update={"cards": cards})

    async def decks_in(self, languages: Container[str], but: str = "") -> list[Deck]:
        """Give the decks in these languages that can be read, the device's own first."""
        found = []
        for name in await self.own():
            with suppress(UserError):
                if name != but and (own := await self.editable(name)).language in languages:
                    found.append(own.playable())
        for name in TITLES:
            with suppress(UserError, Unreachable):
                if name != but and name in languages:
                    found.append(await self.deck(name))
        return found

    async def editable(self, name: str) -> OwnDeck:
        if name in TITLES:
            return OwnDeck.of(await self.deck(name))
        text = await self._store.get(f"deck/{name}")
        if text is None:
            raise UserError(_("That deck is not on this device. It may have been deleted."))
        self._read[name] = text
        try:
            return DECK.read(text)
        except Unreadable as error:
            raise UserError(unreadable_words(error)) from error

    async def keep(self, name: str, deck: OwnDeck) -> None:
        """Store a deck and its summary. Raises Overtaken if another tab has changed it since this
        library read it."""
        key, text = f"deck/{name}", deck.stored()
        changes = {key: text, f"spine/{name}": DeckSummary.of(deck).model_dump_json()}
        try:
            await self._store.write(changes, expect=(key, self._read.get(name)))
        except Erased:
            await self._store.write(changes, expect=(key, None))
        self._read[name] = text

    async def add(self, deck: OwnDeck) -> str:
        name = new_id()
        await self.keep(name, deck)
        self._keep_storage()
        return name

    async def add_once(self, deck: OwnDeck) -> str:
        """Add a deck, unless the device has the very same. Gives its name either way."""
        for name, summary in (await self.own()).items():
            with suppress(UserError):
                if summary == DeckSummary.of(deck) and await self.editable(name) == deck:
                    return name
        return await self.add(deck)

    async def delete(self, name: str) -> None:
        await self._store.write({f"deck/{name}": None, f"spine/{name}": None})
