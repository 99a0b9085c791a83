"""The games there are, by name. Each is imported when first wanted, to keep start-up short."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from algarabia.game import AnyGame

_CLASSES = {"jackaroo": "Jackaroo", "jerigonza": "Jerigonza"}


class _Games(Mapping[str, type[AnyGame]]):
    def __getitem__(self, name: str) -> type[AnyGame]:
        class_name = _CLASSES[name]
        game: type[AnyGame] = getattr(import_module(f"algarabia.{name}.game"), class_name)
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(_CLASSES)

    def __len__(self) -> int:
        return len(_CLASSES)


GAMES = _Games()
