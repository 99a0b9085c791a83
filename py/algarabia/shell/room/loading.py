"""Fetches the data of the games that a room comes to play, such as their bots' weights."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from algarabia.shell.ports import Site, Unreachable
from algarabia.shell.tasks import Work

RETRY = 3.0


class GameLoader:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._wanted: set[str] = set()
        self.loaded: set[str] = set()
        """The games whose table can be shown, and whose bots can play."""

    async def try_once(self, game: str) -> None:
        with suppress(Unreachable):
            await self._site.load_game(game)
            self.loaded.add(game)

    def want(self, game: str, spawn: Callable[[Work], None]) -> None:
        """Load a game in the background, trying until it has come."""

        async def keep_trying() -> None:
            await self.try_once(game)
            while game not in self.loaded:
                await asyncio.sleep(RETRY)
                await self.try_once(game)

        if game not in self._wanted:
            self._wanted.add(game)
            spawn(keep_trying())
