"""Hints, and the review of a finished game."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, TypeVar

from algarabia.games.jackaroo.bots.search import WON, Candidate, Search, outcome_of, shortlist
from algarabia.games.jackaroo.coach.facts import Comparison
from algarabia.games.jackaroo.coach.motives import Motive, Why
from algarabia.games.jackaroo.coach.topics import BROADER, weigh_topics
from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jackaroo.rules.play import Play
from algarabia.games.jackaroo.rules.state import View

T = TypeVar("T")

DECISIVE = 0.25
"""The share of the weightiest topic that another must count for, to be given as the reason."""
SUSPECTS = 8
"""The number of plays that a review looks at again: those that seemed costliest."""
FIRST_LOOK, SECOND_LOOK = 8, 64
"""The numbers of deals in a review's first and second passes."""
TRIFLE = 0.005
"""The least of the chance of winning that a play must cost to be a mistake."""


@dataclass(frozen=True, slots=True)
class Hint:
    """A suggested play, and the reason for it."""

    play: Play
    why: Why
    runner_up: Play | None
    """What `why` compares it with."""


class Turn(NamedTuple):
    """One choice that a seat made: what it saw, could play and chose."""

    view: View
    plays: Sequence[Play]
    chosen: Play
    number: int = 0
    """How many plays the game had, with this one."""


class BestPlay(NamedTuple):
    turn: Turn
    why: Why


@dataclass(frozen=True, slots=True)
class Mistake:
    """A costly play that a review found, with a better one."""

    turn: int
    """Its place among the turns that were reviewed."""
    view: View
    chosen: Play
    better: Play
    why: Why
    """The reason for the better play, against the chosen one."""
    cost: float
    """The chance of winning that was lost, 0 to 1, were experts to play on."""


def hint(game: Jackaroo, view: View, plays: Sequence[Play], rng: Random) -> Iterator[Hint]:
    """Yield the expert's play so far, and why."""
    search, hints = Search(game, view, rng), dict[tuple[Play, Play], Hint]()
    for ranked in search.think(plays):
        if len(ranked) == 1:
            yield Hint(ranked[0].play, Why(Motive.ONLY_PLAY), None)
            continue
        pair = ranked[0].play, ranked[1].play
        if pair not in hints:
            hints[pair] = Hint(pair[0], explain(search, ranked[0], ranked[1]), pair[1])
        yield hints[pair]


def explain(search: Search, better: Candidate, other: Candidate) -> Why:
    """Explain a play by the weightiest topic on which there is something true to say."""
    if better.prior == WON:
        return Why(Motive.WINS)
    weights = weigh_topics(search.value_net, search.inputs(better.play), search.inputs(other.play))
    comparison = Comparison(search.game, search.view, better.play, other.play)
    least = max(0.0, DECISIVE * max(weights.values()))
    while weights:
        topic = max(weights, key=weights.__getitem__)
        weight = weights.pop(topic)
        if weight <= least:
            break
        if why := comparison.fact(topic):
            return why
        if topic in BROADER and BROADER[topic] in weights:
            weights[BROADER[topic]] += weight
    return Why(Motive.PLAYS_OUT_BETTER)


def review(game: Jackaroo, turns: Sequence[Turn], rng: Random) -> Iterator[list[Mistake]]:
    """Yield a seat's costliest plays, three at most, the worst first. The last answer is the one to
    show: until the first pass ends, each is empty."""
    found: list[Mistake] = []
    suspects = []
    for number, turn in enumerate(turns):
        if len(turn.plays) > 1:
            better, chosen = yield from _compare(
                Search(game, turn.view, rng), turn, FIRST_LOOK, found
            )
            suspects.append((better.chance - chosen.chance, number))
    # Fresh deals, since a play was made a suspect partly by the luck of the first ones.
    for _, number in sorted(suspects, reverse=True)[:SUSPECTS]:
        turn = turns[number]
        search = Search(game, turn.view, rng)
        better, chosen = yield from _compare(search, turn, SECOND_LOOK, found)
        if (cost := better.chance - chosen.chance) >= TRIFLE:
            why = explain(search, better, chosen)
            mistake = Mistake(number, turn.view, turn.chosen, better.play, why, cost)
            found = sorted([*found, mistake], key=lambda each: -each.cost)[:3]
    yield found


def best_play(game: Jackaroo, turns: Sequence[Turn], rng: Random) -> Iterator[BestPlay | None]:
    """Yield the choice that gained most over the middling play of its turn. It must have been the
    best there, and not simply the win."""
    most = 0.0
    for turn in turns:
        search = Search(game, turn.view, rng)
        *_, judged = search.weigh(turn.plays)
        best, middling, board = judged[0], judged[len(judged) // 2], turn.view.board
        gain = best.chance - middling.chance
        is_chosen = outcome_of(board, best.play) == outcome_of(board, turn.chosen)
        if is_chosen and gain > most and best.prior != WON:
            most = gain
            yield BestPlay(turn, explain(search, best, middling))
        yield None


def _compare(
    search: Search, turn: Turn, deals: int, meanwhile: T
) -> Generator[T, None, tuple[Candidate, Candidate]]:
    """Return the best play and the chosen one, tried on the same deals."""
    for judged in search.weigh(turn.plays):  # noqa: B007
        yield meanwhile
    made = outcome_of(turn.view.board, turn.chosen)
    chosen = next(each for each in judged if outcome_of(turn.view.board, each.play) == made)
    tried = [chosen, *[each for each in shortlist(judged) if each is not chosen][:2]]
    for _ in range(deals if len(tried) > 1 else 0):
        for _ in search.try_out(tried):
            yield meanwhile
    return max(tried, key=lambda each: each.chance), chosen
