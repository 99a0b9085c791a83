"""Chance, handed to a game from outside so that it can be seeded, recorded and replayed."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")
Order = tuple[int, ...]


class Chance(ABC):
    """A source of random outcomes. Every outcome is an order of the numbers below some count."""

    @abstractmethod
    def order(self, count: int) -> Order: ...

    def shuffled(self, items: Sequence[T]) -> tuple[T, ...]:
        return tuple([items[place] for place in self.order(len(items))])

    def lot(self, count: int) -> int:
        return self.order(count)[0]


class Dice(Chance):
    """Fresh outcomes from a generator."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def order(self, count: int) -> Order:
        places = list(range(count))
        self._rng.shuffle(places)
        return tuple(places)


class Seeded(Chance):
    """Outcomes that depend only on the seed and on how many came before, so a reload
    changes no later shuffle. They are kept in `outcomes`, to be saved."""

    def __init__(self, seed: int, drawn: int = 0) -> None:
        self._seed = seed
        self._drawn = drawn
        self.outcomes: list[Order] = []

    def order(self, count: int) -> Order:
        rng = Random(f"{self._seed}/{self._drawn + len(self.outcomes)}")
        self.outcomes.append(Dice(rng).order(count))
        return self.outcomes[-1]


class Recorded(Chance):
    """The outcomes that a save holds."""

    def __init__(self, outcomes: Iterable[Order]) -> None:
        self._outcomes = iter(outcomes)

    def order(self, count: int) -> Order:
        outcome = next(self._outcomes, None)
        if outcome is None or sorted(outcome) != list(range(count)):
            raise ValueError(f"no shuffle of {count} was recorded")
        return outcome
