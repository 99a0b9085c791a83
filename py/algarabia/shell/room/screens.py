"""A room on the screen: its lobby, its table, and the room itself between matches."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from htpy import Node

from algarabia.core.game import TABLE, Refused
from algarabia.match.update import AnyUpdate
from algarabia.shell.effects import Effects
from algarabia.shell.game_list import GameList
from algarabia.shell.play.table import SavedTable
from algarabia.shell.room.controls import MatchControls
from algarabia.shell.room.link_controls import LinkControls
from algarabia.shell.room.session import RoomSession
from algarabia.shell.room.ui import inviting, joining, lobby, room, trouble
from algarabia.shell.save import Save
from algarabia.shell.screen import Screen
from algarabia.shell.tasks import Work
from algarabia.ui.verbs import Verbs, merged

ANSWER = 0.08
"""The table usually answers within this, and then drawing the wait would only delay it."""


class RoomControls(NamedTuple):
    """The controls that the room's screens share."""

    match: MatchControls
    links: LinkControls
    more: Callable[[], Verbs]

    def verbs(self) -> Verbs:
        return merged(self.match.verbs(), self.links.verbs(), self.more())

    def change(self, name: str, value: str) -> Work | None:
        if name == "pasted":
            self.links.paste(value)
        return self.match.change(name, value)


class RoomScreen(Screen):
    """The lobby; or with none, the room and the way into its next match."""

    def __init__(
        self, session: RoomSession, controls: RoomControls, games: GameList, effects: Effects
    ) -> None:
        self._session, self._controls = session, controls
        self._games, self._effects = games, effects

    def _kind(self) -> str:
        status = self._session.status
        if status.with_host.turned_away or status.phase == "playing":
            return "join"
        if status.phase == "lobby":
            return "lobby"
        return "room" if status.company or status.book.results or status.friends else "join"

    def marks(self) -> dict[str, str]:
        return {"screen": self._kind()}

    def begin(self) -> None:
        self._effects.keep_awake(True)

    def close(self) -> None:
        super().close()
        self._effects.keep_awake(False)

    def render(self) -> Node:
        status, match, box = self._session.status, self._controls.match, self._controls.links.box
        if self._kind() == "lobby":
            return lobby.lobby(status, self._games, match.moving, box, match.typed)
        if self._kind() == "room":
            return room.between_matches(status, self._games, box, match.typed)
        if status.roster and status.roster.game not in self._session.loader.loaded:
            return joining.fetching()
        return joining.waiting(status, box)

    def verbs(self) -> Verbs:
        return merged(super().verbs(), self._controls.verbs())

    def change(self, name: str, value: str) -> Work | None:
        return self._controls.change(name, value)


class RoomTable(SavedTable):
    """A room's match, as the table screen sees it."""

    has_guests = True

    def __init__(
        self, save: Save, session: RoomSession, controls: RoomControls, games: GameList
    ) -> None:
        super().__init__(save)
        self._session, self._controls, self._games = session, controls, games
        session.bots.screen_is_up = True

    def close(self) -> None:
        super().close()
        self._session.bots.screen_is_up = False

    def _is_current(self) -> bool:
        return self._session.node.local.journal is self.journal

    def latest(self) -> AnyUpdate:
        """Give the last update. A host that has given way has no longer the table's actions."""
        return self.journal.latest(
            (*self.mine, TABLE) if self._session.status.hosting else self.mine
        )

    async def submit(self, seat: int, action: object) -> None:
        try:
            if self._is_current():
                self._session.act(seat, action)
        except Refused:  # The turn ran out, or the host changed, while this screen caught up.
            self.on_rewind()
        await asyncio.sleep(ANSWER)

    async def store(self) -> None:
        self._session.wake()

    def bot_turn(self) -> tuple[int, str] | None:
        bots = self._session.bots
        return bots.turn() if self._is_current() and bots.are_left_to_the_screen else None

    def verbs(self) -> Verbs:
        return self._controls.verbs()

    def change(self, name: str, value: str) -> Work | None:
        return self._controls.change(name, value)

    def marks(self) -> dict[str, str]:
        path = self._session.status.path
        return {"path": path} if path else {}

    def away(self) -> Sequence[int]:
        return self._session.status.away

    def reactions(self) -> Mapping[int, int]:
        return self._session.status.reactions

    def say(self, phrase: int) -> None:
        self._session.node.react(phrase)
        self._session.wake()

    def tools(self) -> Node:
        return trouble.tools(self._session.status)

    def banner(self) -> Node:
        return trouble.banner(self._session.status)

    def invitation(self) -> Node:
        status = self._session.status
        return inviting.on_display(status.invite) if status.via == "relay" else None

    def menu(self) -> Node:
        return trouble.menu_buttons()

    def rematch_controls(self, rematch: Node) -> Node:
        return trouble.after_the_game(self._session.status, rematch)

    def afterword(self) -> Node:
        return room.standings(self._session.status, self._games)
