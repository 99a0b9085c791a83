"""A game with guests, as the table screen sees it."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from htpy import Node

from algarabia.core.game import TABLE, Refused
from algarabia.match.update import AnyUpdate
from algarabia.shell.net.ui import trouble
from algarabia.shell.net.ui.status import Status
from algarabia.shell.play.table import SavedTable
from algarabia.shell.saved import Save
from algarabia.ui.verbs import Verbs, merged, verb

if TYPE_CHECKING:
    from algarabia.shell.net.connection import Connection

ANSWER = 0.08
"""The table usually answers within this, and then drawing the wait would only delay it."""


class NetTable(SavedTable):
    has_guests = True

    def __init__(self, connection: "Connection", save: Save) -> None:
        super().__init__(save)
        self._connection = connection

    @property
    def _status(self) -> Status:
        return self._connection.presence.status

    def latest(self) -> AnyUpdate:
        """A host that has given way still holds its old state, but not the table's actions."""
        return self.journal.latest((*self.mine, TABLE) if self._connection.hosting else self.mine)

    async def submit(self, seat: int, action: Any) -> None:
        try:
            self._connection.node.act(seat, action)
        except Refused:  # The turn ran out, or the host changed, while this screen caught up.
            self.on_rewind()
        self._connection.send_now()
        await asyncio.sleep(ANSWER)

    async def store(self) -> None:
        self._connection.wake()

    def bot_turn(self) -> tuple[int, str] | None:
        hosting = self._connection.hosting
        return hosting.bot_turn() if hosting and self._connection.save is self.save else None

    @verb("rematch")
    async def do_rematch(self) -> None:
        await self._connection.presence.controls.do_deal()

    def verbs(self) -> Verbs:
        return merged(super().verbs(), self._connection.presence.controls.verbs())

    def change(self, name: str, value: str) -> None:
        self._connection.presence.controls.change(name, value)

    def away(self) -> Sequence[int]:
        return self._status.away

    def reactions(self) -> Mapping[int, str]:
        return self._status.reactions

    def tools(self) -> Node:
        return trouble.tools(self._status)

    def banner(self) -> Node:
        return trouble.banner(self._status)

    def menu(self) -> Node:
        return trouble.players_button()

    def rematch_controls(self) -> Node:
        return trouble.rematch(self._status)
