"""A game of Jackaroo at one moment, what a seat sees of it, and what can happen."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from algarabia.games.jackaroo.rules.board import Board
from algarabia.games.jackaroo.rules.cards import Card
from algarabia.games.jackaroo.rules.play import Play

History = tuple[tuple[int, Play], ...]
"""Each card played since the last shuffle, with its seat: the discards, face up."""


class State(NamedTuple):
    """The whole game at one moment, hidden cards included."""

    board: Board
    hands: tuple[tuple[Card, ...], ...]
    pile: tuple[Card, ...]
    """The undealt cards, the top one first."""
    history: History
    dealer: int
    turn: int
    attacked: bool
    """Whether the seat on turn must burn a card."""


class View(NamedTuple):
    """What one seat sees of the game."""

    seat: int
    hand: tuple[Card, ...]
    board: Board
    hand_sizes: tuple[int, ...]
    pile_size: int
    history: History
    dealer: int
    turn: int
    attacked: bool


class Played(NamedTuple):
    """The event of a card being played."""

    seat: int
    play: Play
    board: Board
    """The board as it stood before the play."""
    kind: Literal["played"] = "played"


@dataclass(frozen=True, slots=True)
class Dealt:
    """The event of a round being dealt."""

    dealer: int
    shuffled: bool
    kind: Literal["dealt"] = "dealt"


Event = Played | Dealt
