"""How a game is named and pictured on the screens that are not its own."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from htpy import Node

from algarabia.ui.names import initial_token


class GameLook(ABC):
    """The part of a `GameModule` that is only drawn."""

    name: str
    """The game's name in links, saves and style sheets, which is also its folder's."""
    uses_decks = False
    """Whether it is a word game: its set-up takes `?deck=`, and its table has their styles."""

    @abstractmethod
    def title(self) -> str:
        """Name the game in the device's language."""

    @abstractmethod
    def tagline(self) -> str:
        """Describe the game in a line, for the home page."""

    @abstractmethod
    def cover(self) -> Node:
        """Draw the picture for the home page."""

    def credit(self) -> str:
        """Give a sentence for the About page, if the game owes one."""
        return ""

    def token(self, seat: int, name: str, seats: int) -> Node:
        """Draw a seat's piece, which never relies on its colour alone."""
        return initial_token(seat, name)

    def teams(self, seats: int) -> Sequence[Sequence[int]]:
        """List each team's seats, at a table of this size; nothing, if each plays alone."""
        return ()
