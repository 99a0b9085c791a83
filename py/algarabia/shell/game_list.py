"""The games that an entry point hands to the app."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from algarabia.shell.game_module import AnyModule
from algarabia.shell.routes import Route, one_of


class GameList(Mapping[str, AnyModule]):
    """Game modules by name, each imported at first use.

    A game is given as its package, whose `module.py` has a `MODULE`.
    """

    def __init__(self, *packages: str) -> None:
        self.packages = {package.rpartition(".")[2]: package for package in packages}

    def __getitem__(self, name: str) -> AnyModule:
        module: AnyModule = import_module(f"{self.packages[name]}.module").MODULE
        return module

    def __contains__(self, name: object) -> bool:
        return name in self.packages

    def __iter__(self) -> Iterator[str]:
        return iter(self.packages)

    def __len__(self) -> int:
        return len(self.packages)

    def named_by(self, route: Route) -> AnyModule:
        """Give the game that an address names. Raises UserError."""
        return self[one_of("game", route.subject, self)]
