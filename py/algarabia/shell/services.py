"""The app's services. A page's opener picks from them the few that its screen uses."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from algarabia.shell.effects import Effects
from algarabia.shell.game_list import GameList
from algarabia.shell.game_module import GameServices
from algarabia.shell.saved import SavedGames


class Navigator(Protocol):
    """Opens addresses."""

    def go(self, address: str, replace: bool = False) -> None: ...

    def reopen(self) -> None:
        """Open the present address again, from what is stored."""


class Session(Protocol):
    """A connection to a room, which lasts across screens."""

    def takes(self, address: str) -> str:
        """Take an invite or a reply that is for this room, show the room, and say what came of
        it. Of any other address, say nothing."""

    def let_go(self, save: str) -> None:
        """Stop using a save, if it is the room's, since it is about to be deleted."""

    def refusals(self) -> Sequence[str]:
        """List why messages have lately been refused."""

    def close(self) -> None: ...


class SessionSlot:
    """Holds the device's one session."""

    def __init__(self) -> None:
        self.current: Session | None = None

    def leave(self) -> None:
        if self.current:
            self.current.close()
            self.current = None


@dataclass(frozen=True)
class Services(GameServices):
    """All the app's services, from which an opener picks."""

    games: GameList
    navigator: Navigator
    effects: Effects
    saved: SavedGames
    session: SessionSlot
