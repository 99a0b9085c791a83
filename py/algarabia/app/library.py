"""The decks that a device can play: the site's own, and those kept on it."""

from typing import Literal

from algarabia.app.dealing import new_id
from algarabia.app.ports import Ports, StorageFailed
from algarabia.app.routes import Problem
from algarabia.decks.builtin import TITLES
from algarabia.decks.model import Deck
from algarabia.game import Model
from algarabia.ui.i18n import _
from algarabia.versions import Damaged, Unreadable, read_stored


class Spine(Model):
    """Kept beside each deck, so that listing the decks doesn't read them."""

    format: Literal[1] = 1
    title: str
    cards: int


def spine_of(deck: Deck) -> str:
    return Spine(title=deck.title, cards=len(deck.cards)).model_dump_json()


class Library:
    def __init__(self, ports: Ports) -> None:
        self._store, self._site = ports.store, ports.site
        self._keep_storage = ports.device.keep_storage
        self._read: dict[str, str] = {}

    async def own(self) -> dict[str, Spine]:
        """By id. One whose spine is unreadable is still listed, by its id."""
        try:
            stored = await self._store.scan("spine/")
        except StorageFailed:
            return {}
        spines = {}
        for key, text in stored.items():
            name = key.removeprefix("spine/")
            try:
                spines[name] = read_stored(Spine, text)
            except Unreadable:
                spines[name] = Spine(title=name, cards=0)
        return dict(sorted(spines.items(), key=lambda item: item[1].title.casefold()))

    async def titles(self) -> dict[str, str]:
        return TITLES | {name: spine.title for name, spine in (await self.own()).items()}

    async def deck(self, name: str) -> Deck:
        if name in TITLES:
            return Deck.model_validate_json(await self._site.fetch(f"deck-{name}.json"))
        text = await self._store.get(f"deck/{name}")
        if text is None:
            raise Problem(_("There is no deck called “{name}” on this device.").format(name=name))
        self._read[name] = text
        try:
            return read_stored(Deck, text)
        except Unreadable as error:
            raise Problem(unreadable_words(error)) from error

    async def keep(self, name: str, deck: Deck) -> None:
        """Raises Overtaken if another tab has changed it since this library read it."""
        key, text = f"deck/{name}", deck.model_dump_json()
        changes = {key: text, f"spine/{name}": spine_of(deck)}
        await self._store.write(changes, expect=(key, self._read.get(name)))
        self._read[name] = text

    async def add(self, deck: Deck) -> str:
        name = new_id()
        await self.keep(name, deck)
        self._keep_storage()
        return name

    async def delete(self, name: str) -> None:
        await self._store.write({f"deck/{name}": None, f"spine/{name}": None})


def unreadable_words(error: Unreadable) -> str:
    if isinstance(error, Damaged):
        return _("It is damaged, and has been set aside ({cause}).").format(cause=error)
    return _(
        "A newer version of Algarabía saved it. Update to open it; it has been left untouched."
    )
