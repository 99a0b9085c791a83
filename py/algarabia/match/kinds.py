"""The little that saves and the network need to know of the games there are."""

from collections.abc import Mapping
from typing import Protocol

from algarabia.core.formats import TooNew
from algarabia.core.game import AnyGame
from algarabia.match.config import RulesJson, TableConfig


class GameKind(Protocol):
    """A game, apart from any one table. Each `GameModule` is one."""

    def seats_under(self, rules: RulesJson) -> range:
        """Give the numbers of seats that these rules can be played with."""

    def restore(self, settings: object) -> AnyGame:
        """Make the game whose `settings` were written as this JSON. Raises ValueError."""

    def check(self, config: TableConfig) -> None:
        """Validate a table's seats and rules. Raises ValueError unless the game can be played with
        them."""


Games = Mapping[str, GameKind]


def kind_named(name: str, games: Games) -> GameKind:
    """Look a game up. One that is not there is taken to be a later version's: raises TooNew."""
    if name not in games:
        raise TooNew(f"this version has no game called {name[:32]!r}")
    return games[name]
