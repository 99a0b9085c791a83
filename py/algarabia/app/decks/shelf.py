"""The screen of decks, where a list is pasted or dropped."""

import asyncio
from typing import TYPE_CHECKING

from htpy import Node

from algarabia.app.library import Library, Spine
from algarabia.app.links import usual_deck
from algarabia.app.ports import Upload
from algarabia.app.routes import Route
from algarabia.app.screen import Screen
from algarabia.app.tasks import Work
from algarabia.app.words import Remembered, Words
from algarabia.decks.model import MOST_BYTES, Deck
from algarabia.decks.problems import Problem
from algarabia.ui.decks import shelf as ui
from algarabia.ui.decks.problems import told
from algarabia.ui.i18n import _
from algarabia.ui.parts import note, warning

if TYPE_CHECKING:
    from algarabia.app.app import App
    from algarabia.app.decks.importing import Importing

TYPING = 0.3
"""Seconds of quiet before a typed list is read."""


class Shelf(Screen):
    name = "decks"

    def __init__(self, app: "App", own: dict[str, Spine], words: list[Remembered]) -> None:
        super().__init__(app)
        self._own = own
        self._missed = sum(word.missed and not word.hidden for word in words)
        self._hidden = [word for word in words if word.hidden]
        self._pasted = ""
        self._importing: Importing | None = None
        self._reading = self._too_big = False

    def title(self) -> str:
        return _("Decks")

    def render(self) -> Node:
        if self._reading:
            importing = note(_("Reading…"))
        elif self._too_big:
            importing = warning(told(Problem("too_big")))
        else:
            importing = self._importing.render() if self._importing else None
        own = {name: (spine.title, spine.cards) for name, spine in self._own.items()}
        hidden = [(word.language, word.card) for word in self._hidden]
        return ui.shelf(own, self._pasted, importing, self._missed, hidden)

    def change(self, name: str, value: str) -> Work | None:
        if name == "pasted":
            self._pasted = value
            return self._read_when_quiet(value)
        if self._importing:
            self._importing.change(name, value)
        return None

    async def _read_when_quiet(self, text: str) -> None:
        await asyncio.sleep(TYPING)
        if self._pasted is text:
            await self._read(text if text.strip() else None)

    async def receive(self, upload: Upload) -> None:
        self._too_big = upload.size > MOST_BYTES
        if not self._too_big:
            self._reading = True
            self.app.draw()
            try:
                await self._read((upload.name, await upload.read()))
            finally:
                self._reading = False

    async def _read(self, source: str | tuple[str, bytes] | None) -> None:
        await self.app.site.load_rest()
        from algarabia.app.decks.importing import Importing

        self._too_big = False
        if not (isinstance(source, str) and self._importing and self._importing.retype(source)):
            self._importing = Importing(source) if source else None

    async def do_keep(self, then: str) -> None:
        deck = self._importing and self._importing.deck()
        if deck:
            name = await Library(self.app.ports).add(deck)
            self.app.go(f"#/setup/jerigonza?deck={name}" if then == "play" else f"#/deck/{name}")

    async def do_empty(self) -> None:
        deck = Deck(title=_("My words"), language=usual_deck(), cards=())
        self.app.go(f"#/deck/{await Library(self.app.ports).add(deck)}")

    async def do_unhide(self, number: str) -> None:
        word = self._hidden.pop(int(number))
        await Words(self.app.store).note(word.language, word.card, hidden=False)


async def open_decks(app: "App", route: Route) -> Screen:
    return Shelf(app, await Library(app.ports).own(), await Words(app.store).all())
