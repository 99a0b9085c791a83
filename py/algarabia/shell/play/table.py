"""A game in progress as its screen sees it, whoever is its host."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from htpy import Node

from algarabia.core.game import TABLE
from algarabia.match.config import TableConfig
from algarabia.match.journal import Journal
from algarabia.match.summary import Summary
from algarabia.match.update import AnyUpdate
from algarabia.shell.save import Save
from algarabia.shell.tasks import Work
from algarabia.ui.verbs import HasVerbs


class Table(ABC):
    """Takes this device's actions, and reports each update of the game."""

    has_guests = False

    def __init__(self) -> None:
        self.on_update: Callable[[AnyUpdate], None] = lambda update: None
        self.on_rewind: Callable[[], None] = lambda: None
        """The callback for when the game has jumped, and must be shown afresh."""
        self.woken = asyncio.Event()
        """An event that is set when a bot may have a turn."""

    @property
    @abstractmethod
    def summary(self) -> Summary: ...

    @property
    @abstractmethod
    def journal(self) -> Journal: ...

    @property
    def config(self) -> TableConfig:
        return self.summary.config

    @property
    def mine(self) -> tuple[int, ...]:
        return self.summary.mine

    def latest(self) -> AnyUpdate:
        return self.journal.latest((*self.mine, TABLE))

    @abstractmethod
    async def submit(self, seat: int, action: Any) -> None: ...

    def bot_turn(self) -> tuple[int, str] | None:
        """Give a seat that this device's bot should play now, and its level."""
        host = self.journal.host
        for seat, each in enumerate(self.config.seats):
            if host and each.bot and host.game.actions(host.now.state, seat):
                return seat, each.bot
        return None

    def undo_depth(self, allows: Callable[[Any], bool]) -> int | None:
        """Count the actions that an undo would take back: 0 if none now, and None if never."""
        return None

    async def undo(self, actions: int) -> None:
        """Take back as many actions as `undo_depth` gave."""
        raise NotImplementedError

    def away(self) -> Sequence[int]:
        return ()

    def reactions(self) -> Mapping[int, int]:
        return {}

    def say(self, phrase: int) -> None:
        """Send a phrase to the other devices, at a table that has guests."""
        raise NotImplementedError

    def close(self) -> None:
        self.on_update = lambda update: None


class SavedTable(Table, HasVerbs):
    """A table whose game is kept on the device. It may add controls to the table screen, and
    has the verb `rematch`."""

    def __init__(self, save: Save) -> None:
        super().__init__()
        self.save = save

    @property
    def summary(self) -> Summary:
        return self.save.summary

    @property
    def journal(self) -> Journal:
        return self.save.journal

    @abstractmethod
    async def store(self) -> None: ...

    def tools(self) -> Node:
        return None

    def banner(self) -> Node:
        return None

    def invitation(self) -> Node:
        """Draw the way to join, for a screen that everyone can see."""
        return None

    def menu(self) -> Node:
        return None

    def rematch_controls(self, rematch: Node) -> Node:
        return rematch

    async def conclude(self) -> None:
        """Fetch what `afterword` needs, once the game is over."""

    def afterword(self) -> Node:
        """Draw what follows the result."""
        return None

    def marks(self) -> dict[str, str]:
        """Give more of `<main>`'s data attributes."""
        return {}

    def change(self, name: str, value: str) -> Work | None:
        return None
