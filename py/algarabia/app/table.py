"""A game in progress as the table screen sees it, whoever is its host."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from htpy import Node

from algarabia.app.saved import Save
from algarabia.app.screen import Handler, handler_in
from algarabia.app.tasks import Work
from algarabia.game import TABLE
from algarabia.table.journal import Journal
from algarabia.table.update import Update
from algarabia.ui import table as ui

if TYPE_CHECKING:
    from algarabia.app.app import App


class Table(ABC):
    """Its own `do_` methods are reached through the screen."""

    has_guests = False

    def __init__(self, app: "App", save: Save) -> None:
        self.app = app
        self.save = save
        self.on_update: Callable[[Update], None] = lambda update: None
        self.on_rewind: Callable[[], None] = lambda: None
        """The game has jumped, to be shown afresh."""
        self.stirred = asyncio.Event()
        """Set when a bot may have a turn."""

    @property
    def journal(self) -> Journal:
        return self.save.journal

    @property
    def mine(self) -> tuple[int, ...]:
        return self.save.summary.mine

    def latest(self) -> Update:
        return self.journal.latest((*self.mine, TABLE))

    @abstractmethod
    async def submit(self, seat: int, action: Any) -> None: ...

    @abstractmethod
    def bot_turn(self) -> tuple[int, str] | None:
        """A seat that this device's bot should play now, and its level."""

    @abstractmethod
    async def do_rematch(self) -> None: ...

    @abstractmethod
    async def store(self) -> None: ...

    def undo_depth(self, allows: Callable[[Any], bool]) -> int | None:
        """How many actions an undo would take back: 0 if none now, and None if never."""
        return None

    async def undo(self, actions: int) -> None:
        """Only where `undo_depth` allows it."""
        raise NotImplementedError

    def away(self) -> Sequence[int]:
        return ()

    def reactions(self) -> Mapping[int, str]:
        return {}

    def tools(self) -> Node:
        return None

    def banner(self) -> Node:
        return None

    def menu(self) -> Node:
        return None

    def rematch(self) -> Node:
        return ui.rematch_button()

    def handler(self, verb: str) -> Handler | None:
        return handler_in(verb, self)

    def change(self, name: str, value: str) -> Work | None:
        return None

    def close(self) -> None:
        """The screen has been left."""
        self.on_update = lambda update: None
