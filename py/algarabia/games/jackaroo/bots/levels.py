"""The three levels that people play against."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from algarabia.core.game import Bot, play_at_random
from algarabia.games.jackaroo.bots.greedy import greedy, lead
from algarabia.games.jackaroo.bots.nets import nets
from algarabia.games.jackaroo.bots.search import Search
from algarabia.games.jackaroo.rules.board import HOME, Board
from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jackaroo.rules.play import Play, after
from algarabia.games.jackaroo.rules.sides import side_of
from algarabia.games.jackaroo.rules.state import View

WHIM = 45
"""How far `easy` may misjudge a play, in steps of one marble."""


def easy(game: Jackaroo, view: View, plays: Sequence[Play], rng: Random) -> Iterator[Play]:
    """Play as a beginner. It fields, captures and runs for safety, but sees no threat, keeps no
    card for later, and doesn't know what a 4 is good for."""
    board, seat = view.board, view.seat

    def appeal(play: Play) -> tuple[bool, bool, float]:
        left = after(board, play)
        harmless = _at_home(left, seat, game.seats) <= _at_home(board, seat, game.seats)
        return (
            seat in game.winners_on(left),
            harmless,
            lead(left, seat, game.seats) + WHIM * rng.random(),
        )

    yield max(plays, key=appeal)


def _at_home(board: Board, seat: int, players: int) -> int:
    """Count the marbles of the seat's team that are at home."""
    return sum(spot == HOME and side_of(m, players) == seat % 2 for m, spot in enumerate(board))


def normal(game: Jackaroo, view: View, plays: Sequence[Play], rng: Random) -> Iterator[Play]:
    """Play as a regular. It knows what places and cards are worth, but does not count holes."""
    _, policy_net = nets(game.settings)
    ranks = policy_net.ranks(view.board, view.seat, view.hand, plays)
    winning = [play for play in plays if view.seat in game.winners_on(after(view.board, play))]
    yield winning[0] if winning else plays[ranks.index(max(ranks))]


def expert(game: Jackaroo, view: View, plays: Sequence[Play], rng: Random) -> Iterator[Play]:
    """Play as an expert. It rates every play, and then races the best few over imagined deals."""
    if len(plays) == 1:
        yield plays[0]
        return
    for ranked in Search(game, view, rng).think(plays):
        yield ranked[0].play


def bot(game: Jackaroo, level: str) -> Bot[View, Play]:
    """Make a bot of this level. Raises ValueError."""
    bots: dict[str, Bot[View, Play]] = {
        "easy": partial(easy, game),
        "normal": partial(normal, game),
        "expert": partial(expert, game),
        "greedy": greedy,
        "random": play_at_random,
    }
    if level not in bots:
        raise ValueError(f"{level!r} is not a level: use easy, normal, expert, greedy or random")
    return bots[level]
