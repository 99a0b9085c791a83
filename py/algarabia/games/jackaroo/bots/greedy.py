"""The baseline: the play that leaves its team furthest ahead, looking no further."""

from collections.abc import Iterator, Sequence
from random import Random

from algarabia.games.jackaroo.rules.board import (
    HOLES,
    HOME,
    Board,
    Spot,
    base_of,
    colour_of,
    depth_of,
    is_safe,
)
from algarabia.games.jackaroo.rules.play import Play, after
from algarabia.games.jackaroo.rules.sides import side_of
from algarabia.games.jackaroo.rules.state import View


def worth(spot: Spot, colour: int) -> int:
    if spot == HOME:
        return 0
    if is_safe(spot):
        return 120 + 3 * depth_of(spot)
    steps = (spot - base_of(colour)) % HOLES
    return 25 + steps + (15 if steps <= 2 else 0)


def lead(board: Board, seat: int, players: int = 4) -> int:
    """Compute the worth of the seat's team, less the other's."""
    return sum(
        worth(spot, colour_of(marble)) * (1 if side_of(marble, players) == seat % 2 else -1)
        for marble, spot in enumerate(board)
    )


def greedy(view: View, plays: Sequence[Play], rng: Random) -> Iterator[Play]:
    leads = [lead(after(view.board, play), view.seat, len(view.hand_sizes)) for play in plays]
    best = max(leads)
    yield rng.choice([play for play, ahead in zip(plays, leads, strict=True) if ahead == best])
