"""A game with guests, as the table screen sees it."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from htpy import Node

from algarabia.app.saved import Save
from algarabia.app.screen import Handler, handler_in
from algarabia.app.table import Table
from algarabia.game import TABLE, Refused
from algarabia.table.update import Update
from algarabia.ui.net import trouble
from algarabia.ui.net.status import Status

if TYPE_CHECKING:
    from algarabia.app.net.connection import Connection

ANSWER = 0.08
"""The table usually answers within this, and then drawing the wait would only delay it."""


class NetTable(Table):
    has_guests = True

    def __init__(self, connection: "Connection", save: Save) -> None:
        super().__init__(connection.app, save)
        self._connection = connection

    @property
    def _status(self) -> Status:
        return self._connection.presence.status

    def latest(self) -> Update:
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
        self._connection.stir()

    def bot_turn(self) -> tuple[int, str] | None:
        hosting = self._connection.hosting
        return hosting.bot_turn() if hosting and self._connection.save is self.save else None

    async def do_rematch(self) -> None:
        await self._connection.presence.controls.do_deal()

    def handler(self, verb: str) -> Handler | None:
        return handler_in(verb, self, self._connection.presence.controls)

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

    def rematch(self) -> Node:
        return trouble.rematch(self._status)
