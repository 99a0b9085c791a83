"""The bots of a match that this device hosts, whenever no table screen is pacing them."""

import asyncio
from collections.abc import Callable, Container

from algarabia.net.hosting import Hosting
from algarabia.net.node import Node
from algarabia.shell.game_list import GameList
from algarabia.shell.pace import SLICE, Tempo, think

UNHURRIED_AFTER = 10
"""Plays in a row, after which no person is waiting for them and each takes a second."""


class RoomBots:
    """They play at once for guests on the relays, where their turns travel together; and in a
    hidden page, whose timers crawl."""

    def __init__(
        self,
        node: Node,
        games: GameList,
        loaded: Container[str],
        tempo: Callable[[], Tempo],
        wake: Callable[[], None],
    ) -> None:
        self._node, self._games, self._tempo, self._wake = node, games, tempo, wake
        self._loaded = loaded
        self.screen_is_up = False
        self.woken = asyncio.Event()

    def turn(self) -> tuple[int, str] | None:
        role = self._node.role
        if isinstance(role, Hosting) and role.roster.game in self._loaded:
            return role.bot_turn()
        return None

    def _hurry(self) -> bool:
        role, peers = self._node.role, self._node.transport.present()
        guests = role.guests if isinstance(role, Hosting) else ()
        return self._node.hidden or any(p.path == "relay" and p.device in guests for p in peers)

    @property
    def are_left_to_the_screen(self) -> bool:
        return self.screen_is_up and not self._hurry()

    async def run(self) -> None:
        node, in_a_row = self._node, 0
        while True:
            self.woken.clear()
            turn, journal = self.turn(), node.local.journal
            if not (turn and journal and journal.host) or self.are_left_to_the_screen:
                in_a_row = 0
                await self.woken.wait()
                continue
            host, moment, tempo = journal.host, journal.host.now, self._tempo()
            if in_a_row >= UNHURRIED_AFTER or not self._hurry():
                await asyncio.sleep(tempo.slowness)
            await asyncio.sleep(0)
            thoughts = host.think(*turn, self._games[journal.game.name].player)
            action = await think(thoughts, SLICE if node.hidden else tempo.thought)
            same = node.local.journal is journal and journal.host is host and host.now is moment
            if same and self.turn() == turn:
                node.act(turn[0], action)
                in_a_row += 1
                self._wake()
