"""The screen of decks, where a list is pasted or dropped."""

import asyncio
from typing import TYPE_CHECKING

from htpy import Node

from algarabia.core.model import Model
from algarabia.decks.model import MOST_BYTES
from algarabia.decks.own import OwnDeck
from algarabia.decks.problems import Problem
from algarabia.decks.summary import DeckSummary
from algarabia.shell.display import Display
from algarabia.shell.game_list import GameList
from algarabia.shell.ports import Site, Upload
from algarabia.shell.routes import Route
from algarabia.shell.screen import Screen
from algarabia.shell.services import Navigator, Services
from algarabia.shell.tasks import Work
from algarabia.ui.i18n import _
from algarabia.ui.parts import note, warning
from algarabia.ui.verbs import verb
from algarabia.words.choosing import play_address, usual_deck
from algarabia.words.library import Library
from algarabia.words.memory import Remembered, WordMemory
from algarabia.words.ui import deck_list as ui
from algarabia.words.ui.problems import told

if TYPE_CHECKING:
    from algarabia.words.importing import Importing

TYPING = 0.3
"""Seconds of quiet before a typed list is read."""


class Pasted(Model):
    """A list that has been typed or pasted, and not yet kept."""

    text: str


class DeckListScreen(Screen):
    """The screen that lists the decks, and imports a list."""

    name = "decks"

    def __init__(
        self,
        own: dict[str, DeckSummary],
        words: list[Remembered],
        today: int,
        games: GameList,
        library: Library,
        memory: WordMemory,
        site: Site,
        display: Display,
        navigator: Navigator,
    ) -> None:
        self._games, self._library, self._memory = games, library, memory
        self._site, self._display, self._navigator = site, display, navigator
        self._own = own
        self._missed = sum(word.is_due(today) and not word.hidden for word in words)
        self._hidden = [word for word in words if word.hidden]
        self._slot = display.draft("pasted", Pasted)
        self._pasted = (self._slot.read() or Pasted(text="")).text
        self._importing: Importing | None = None
        self._reading = self._too_big = False

    def begin(self) -> None:
        if self._pasted:
            self.spawn(self._read_again())

    async def _read_again(self) -> None:
        await self._read(self._pasted)
        self._display.draw()

    def title(self) -> str:
        return _("Decks")

    def render(self) -> Node:
        if self._reading:
            importing = note(_("Reading…"))
        elif self._too_big:
            importing = warning(told(Problem("too_big")))
        else:
            importing = self._importing.render() if self._importing else None
        own = {name: (summary.title, summary.cards) for name, summary in self._own.items()}
        hidden = [(word.language, word.card) for word in self._hidden]
        return ui.deck_list(own, self._pasted, importing, self._missed, hidden)

    def change(self, name: str, value: str) -> Work | None:
        if name == "pasted":
            self._pasted = value
            self._slot.keep(Pasted(text=value) if value.strip() else None)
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
            self._display.draw()
            try:
                await self._read((upload.name, await upload.read()))
            finally:
                self._reading = False

    async def _read(self, source: str | tuple[str, bytes] | None) -> None:
        await self._site.load_rest()
        from algarabia.words.importing import Importing

        self._too_big = False
        if not (isinstance(source, str) and self._importing and self._importing.retype(source)):
            self._importing = Importing(source) if source else None

    @verb("keep")
    async def keep(self, then: str) -> None:
        deck = self._importing and self._importing.deck()
        if deck:
            name = await self._library.add(deck)
            self._slot.keep(None)
            self._navigator.go(
                play_address(self._games, name) if then == "play" else f"#/deck/{name}"
            )

    @verb("empty")
    async def start_empty_deck(self) -> None:
        deck = OwnDeck(title=_("My words"), language=usual_deck(), cards=())
        self._navigator.go(f"#/deck/{await self._library.add(deck)}")

    @verb("unhide")
    async def unhide(self, number: str) -> None:
        word = self._hidden.pop(int(number))
        await self._memory.note(word.language, word.card, hidden=False)


async def open_decks(services: Services, route: Route) -> Screen:
    ports, display, navigator = services.ports, services.display, services.navigator
    library, memory = Library(ports), WordMemory(ports.store)
    own, words = await library.own(), await memory.all()
    today = ports.device.now().toordinal()
    return DeckListScreen(
        own, words, today, services.games, library, memory, ports.site, display, navigator
    )
