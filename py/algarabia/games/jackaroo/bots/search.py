"""Looking ahead: each promising play is tried on the same imagined deals, up to the seat's
next play, and the value net rates what comes of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import exp, sqrt
from operator import mul, sub
from random import Random

from algarabia.core.chance import Chance
from algarabia.games.jackaroo.bots.deals import SameLuck, imagined
from algarabia.games.jackaroo.bots.features import Observer
from algarabia.games.jackaroo.bots.nets import PolicyNet, nets
from algarabia.games.jackaroo.rules.board import Board
from algarabia.games.jackaroo.rules.game import HAND, Jackaroo, lay
from algarabia.games.jackaroo.rules.play import Play, after
from algarabia.games.jackaroo.rules.state import State, View

WON = 30.0
"""The rating of a won game, in log odds."""
MOST_DEALS = 200
MOST_CANDIDATES = 6
WINDOW = 0.22
"""How far below the best, in log odds, the value net must rate a play for it not to be tried."""
TRUST = 20
"""The number of deals that the value net's first opinion counts for."""
SPREAD, SPREAD_TRUST = 0.1, 4
"""How far, in log odds, the gap between two plays usually varies from deal to deal, and how
many deals that counts for beside those that are tried."""
DOUBT = 2.0
"""The number of standard errors by which a play must trail to be dropped."""
NEGLIGIBLE = 0.0002
"""A chance of winning that is not worth more thought."""
REPLIES, REPLY_WINDOW = 3, PolicyNet.POINT // 4
"""The limits on which of a seat's next plays the value net rates: the few that are near the best by
the policy net."""

observer_of = lru_cache(maxsize=16)(Observer)


def chance_of(odds: float) -> float:
    return 1 / (1 + exp(-odds))


def opener_of(state: State) -> int:
    """Find the seat that will play first in the next round."""
    seats = len(state.hands)
    return (state.dealer + 1 + (len(state.pile) < HAND * seats)) % seats


def outcome_of(board: Board, play: Play) -> object:
    """Make a key that is equal for plays that come to the same, such as a split 7 in either
    order."""
    return play.card, play.kind, after(board, play)


@dataclass(eq=False)
class Candidate:
    """A play under search, with its ratings so far."""

    play: Play
    prior: float
    """The value net's log odds, without looking ahead."""
    outcomes: list[float] = field(default_factory=list)
    """The chance of winning that each deal led to, in the order of the deals."""

    @property
    def chance(self) -> float:
        """The chance of winning. It is comparable only with that of a play tried on the same
        deals."""
        return (TRUST * chance_of(self.prior) + sum(self.outcomes)) / (TRUST + len(self.outcomes))

    def trails(self, leader: "Candidate") -> bool:
        """Say whether it trails the leader by more than luck would explain."""
        gaps, chance = list(map(sub, leader.outcomes, self.outcomes)), leader.chance
        usual = SPREAD_TRUST * (SPREAD * chance * (1 - chance)) ** 2
        met = max(0.0, sum(map(mul, gaps, gaps)) - sum(gaps) ** 2 / len(gaps))
        error = sqrt((usual + met) / (SPREAD_TRUST + len(gaps) - 1) / (TRUST + len(gaps)))
        return chance - self.chance + NEGLIGIBLE >= DOUBT * error


class Search:
    """One seat's thinking about one turn."""

    def __init__(self, game: Jackaroo, view: View, rng: Random) -> None:
        self.game, self.view, self._rng = game, view, rng
        self.value_net, self.policy_net = nets(game.settings)
        self._observer = observer_of(game.settings)
        self._deals = imagined(game, view, rng)
        self._root = next(self._deals)

    def inputs(self, play: Play) -> list[int]:
        """List what the value net is shown of the table that the play leaves."""
        return self._describe(lay(self._root, self.view.seat, play))

    def _describe(self, state: State) -> list[int]:
        return self._observer.describe(state, self.view.seat, opener_of(state))

    def _rate(self, state: State, play: Play) -> float:
        state = lay(state, self.view.seat, play)
        if winners := self.game.winners_on(state.board):
            return WON if self.view.seat in winners else -WON
        return self.value_net.odds(self._describe(state))

    def think(self, plays: Sequence[Play]) -> Iterator[list[Candidate]]:
        """Yield the distinct plays, the best so far first."""
        for judged in self.weigh(plays):
            yield judged
        promising = shortlist(judged)
        for ranked in self.race(promising, MOST_DEALS):
            yield ranked + judged[len(promising) :]

    def weigh(self, plays: Sequence[Play]) -> Iterator[list[Candidate]]:
        """Yield the distinct plays that are rated so far, the best first. It starts with the best
        by the policy net, so that even the first answer is sound."""
        view = self.view
        ranks = self.policy_net.ranks(view.board, view.seat, view.hand, plays)
        ranked = [play for _, play in sorted(zip(ranks, plays, strict=True), reverse=True)]
        waiting = list({outcome_of(view.board, p): p for p in ranked}.values())
        judged: list[Candidate] = []
        for start in range(0, len(waiting), 12):
            judged += [Candidate(p, self._rate(self._root, p)) for p in waiting[start : start + 12]]
            judged.sort(key=lambda candidate: -candidate.prior)
            yield judged

    def try_out(self, candidates: Sequence[Candidate]) -> Iterator[None]:
        """Try the candidates on one more deal. Yields between plays, and records nothing until all
        are tried."""
        state, luck, outcomes = next(self._deals), SameLuck(self._rng), []
        for candidate in candidates:
            outcomes.append(chance_of(self._play_on(state, candidate.play, luck)))
            yield
        for candidate, outcome in zip(candidates, outcomes, strict=True):
            candidate.outcomes.append(outcome)

    def _play_on(self, state: State, play: Play, luck: Chance) -> float:
        """Play on to the seat's next play, and rate the result. The others play by the policy net,
        each seeing only its own hand."""
        game, me = self.game, self.view.seat
        while True:
            state, _ = game.advance(state, state.turn, play, luck)
            plays = game.actions(state, state.turn)
            if not plays:
                return WON if me in game.winners(state) else -WON
            if state.turn == me:
                return max([self._rate(state, reply) for reply in self._replies(state, plays)])
            play = plays[0]
            if len(plays) > 1:
                ranks = self.policy_net.ranks(
                    state.board, state.turn, state.hands[state.turn], plays
                )
                play = plays[ranks.index(max(ranks))]

    def _replies(self, state: State, plays: list[Play]) -> list[Play]:
        if len(plays) == 1:
            return plays
        ranks = self.policy_net.ranks(state.board, state.turn, state.hands[state.turn], plays)
        best = sorted(set(ranks), reverse=True)[:REPLIES]
        return [plays[ranks.index(rank)] for rank in best if rank >= best[0] - REPLY_WINDOW]

    def race(self, candidates: Sequence[Candidate], deals: int) -> Iterator[list[Candidate]]:
        """Yield the candidates, the best first, until one is left in the race or the deals run
        out."""
        running, dropped = list(candidates), list[Candidate]()
        while len(running) > 1 and len(running[0].outcomes) < deals:
            for _ in self.try_out(running):
                yield running + dropped
            running.sort(key=lambda candidate: -candidate.chance)
            behind = [candidate for candidate in running[1:] if candidate.trails(running[0])]
            running = [candidate for candidate in running if candidate not in behind]
            dropped = behind + dropped
        yield running + dropped


def shortlist(judged: Sequence[Candidate]) -> list[Candidate]:
    floor = judged[0].prior - WINDOW
    return [candidate for candidate in judged[:MOST_CANDIDATES] if candidate.prior >= floor]
