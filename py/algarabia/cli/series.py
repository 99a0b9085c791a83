"""Games of one level against another."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from random import Random
from typing import NamedTuple

from algarabia.core.chance import Dice
from algarabia.core.game import play_at_random
from algarabia.core.thinking import decide
from algarabia.games.registry import GAMES


class Outcome(NamedTuple):
    """The result of one game. Pairs are in the order of the series' levels."""

    winner: int
    plays: list[int]
    seconds: list[float]


@dataclass(frozen=True)
class Series:
    """A series of games between two levels. It names its game, as it is sent to other processes."""

    game: str
    options: Mapping[str, str]
    levels: tuple[str, str]
    ms: int
    seed: int

    def play(self, number: int) -> Outcome:
        """Play one game. Games 0 and 1 have the same deals, with the sides changed; and so on.
        A shared win goes by lot."""
        dealer, rng = Random(f"{self.seed}/{number // 2}"), Random(f"{self.seed}/{number}/bots")
        module = GAMES[self.game]
        game, chance = module.arena_game(self.options, dealer), Dice(dealer)
        sides = [(seat + number) % 2 for seat in range(game.seats)]
        bots = [module.bot(game, self.levels[side], rng.getrandbits(32)) for side in sides]
        state, seat, plays, seconds = game.start(chance), 0, [0, 0], [0.0, 0.0]
        passes, seats = 0, game.seats
        while passes < seats:
            if actions := game.actions(state, seat):
                if bots[seat] is play_at_random:
                    # It needs no view and no clock, which would take as long as the rules do.
                    action = rng.choice(actions)
                else:
                    action, took = decide(bots[seat](game.view(state, seat), actions, rng), self.ms)
                    seconds[sides[seat]] += took
                state, _ = game.advance(state, seat, action, chance)
                plays[sides[seat]] += 1
                passes = 0
            else:
                passes += 1
            seat = (seat + 1) % seats
        return Outcome(sides[rng.choice(game.winners(state))], plays, seconds)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Compute wilson's 95% interval for a share of wins."""
    z = 1.96
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, middle - half), min(1.0, middle + half)
