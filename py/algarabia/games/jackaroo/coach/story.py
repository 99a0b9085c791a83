"""The story of a finished game, from what the whole table saw."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from algarabia.core.game import TABLE
from algarabia.games.jackaroo.bots.nets import nets
from algarabia.games.jackaroo.bots.search import chance_of, observer_of
from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jackaroo.rules.play import Play, legs
from algarabia.games.jackaroo.rules.sides import side_of
from algarabia.games.jackaroo.rules.state import Event, Played, State, View
from algarabia.match.update import Update


class Beat(NamedTuple):
    """One play of the game, and where it left seat 0's side."""

    number: int
    played: Played | None
    """None at the deal, and where this device missed some plays."""
    chance: float
    captures: int
    """How many of the other side's marbles it sent home."""


def beats(game: Jackaroo, updates: Iterable[Update[Play, View, Event]]) -> Iterator[Beat]:
    for update in updates:
        played = next((event for event in update.events if isinstance(event, Played)), None)
        won = update.winners and float(0 in update.winners)
        chance = won if isinstance(won, float) else _chance(game, update.views[TABLE])
        yield Beat(update.plays, played, chance, _captures(played, game.seats) if played else 0)


def _chance(game: Jackaroo, table: View) -> float:
    """Rate the board alone, as if new hands were about to be dealt."""
    state = State(table.board, ((),) * game.seats, (), (), table.dealer, table.turn, False)
    observer, (value_net, _) = observer_of(game.settings), nets(game.settings)
    ours, theirs = (value_net.odds(observer.describe(state, seat, 0)) for seat in (0, 1))
    return chance_of((ours - theirs) / 2)


def _captures(played: Played, players: int) -> int:
    taken = [marble for leg in legs(played.board, played.play) for marble in leg.captured]
    return sum(side_of(marble, players) != played.seat % 2 for marble in taken)


def turning_point(story: list[Beat]) -> tuple[Beat, Beat] | None:
    """Find the play that did most for the winners before the last, with the beat before it."""
    sign = 1 if story[-1].chance > 0.5 else -1
    steps = [(before, beat) for before, beat in pairwise(story[:-1]) if beat.played]
    return max(steps, key=lambda step: sign * (step[1].chance - step[0].chance), default=None)
