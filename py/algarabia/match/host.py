"""The one authority over a game: it checks each action, applies it and writes it down."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from algarabia.core.chance import Chance, Dice, Recorded, Seeded
from algarabia.core.game import TABLE, AnyGame, BotFactory, Refused
from algarabia.match.saves import Segment, Step
from algarabia.match.update import AnyUpdate, Update


class Moment(NamedTuple):
    """The game after an action, or at the start of a segment."""

    state: Any
    plays: int
    drawn: int
    events: Sequence[Any] = ()
    seat: int | None = None


def update_at(game: AnyGame, moment: Moment, held: Sequence[int]) -> AnyUpdate:
    actions = {seat: game.actions(moment.state, seat) for seat in range(TABLE, game.seats)}
    return Update(
        plays=moment.plays,
        events=moment.events,
        views={seat: game.view(moment.state, seat) for seat in (TABLE, *held)},
        actions={seat: actions[seat] for seat in held if actions[seat]},
        awaited=tuple(seat for seat in range(game.seats) if actions[seat]),
        winners=game.winners(moment.state),
    )


class Host:
    """Runs one segment of a game."""

    def __init__(self, game: AnyGame, segment: Segment) -> None:
        state = game.codecs.state.read(segment.state)
        game.check(state)
        self.game = game
        self.segment = segment
        self.moments = [Moment(state, segment.plays, segment.drawn)]

    @classmethod
    def deal(cls, game: AnyGame, seed: int) -> "Host":
        chance = Seeded(seed)
        state = game.codecs.state.write(game.start(chance))
        return cls(game, Segment(state=state, plays=0, seed=seed, drawn=len(chance.outcomes)))

    @classmethod
    def take_over(cls, game: AnyGame, views: Mapping[int, Any], plays: int, seed: int) -> "Host":
        """Carry on from what these views show, with the other hidden cards dealt again."""
        rng = Random(f"{seed}/again")
        state = game.taken_over(game.fitted([*views.values()], [*views], rng), Dice(rng))
        return cls(
            game, Segment(state=game.codecs.state.write(state), plays=plays, seed=seed, drawn=0)
        )

    @property
    def now(self) -> Moment:
        return self.moments[-1]

    def act(self, seat: int, action: Any) -> Step:
        """Apply an action, and return its step. Raises Refused, and changes nothing, unless the
        seat may do this now."""
        chance = Seeded(self.segment.seed, self.now.drawn)
        self._apply(seat, action, chance, chance.outcomes)
        written = self.game.codecs.action.write(action)
        return Step(seat=seat, action=written, chance=tuple(chance.outcomes))

    def replay(self, step: Step) -> None:
        action = self.game.codecs.action.read(step.action)
        self._apply(step.seat, action, Recorded(step.chance), step.chance)

    def _apply(self, seat: int, action: Any, chance: Chance, outcomes: Sequence[object]) -> None:
        if not TABLE <= seat < self.game.seats:
            raise Refused(f"there is no seat {seat}")
        now = self.now
        state, events = self.game.apply(now.state, seat, action, chance)
        self.moments.append(Moment(state, now.plays + 1, now.drawn + len(outcomes), events, seat))

    def is_still_turn(self, seat: int, plays: int) -> bool:
        """Say whether the seat has had the same choice to make ever since this play."""
        if not self.segment.plays <= plays <= self.now.plays:
            return False
        first, *later = self.moments[plays - self.segment.plays :]
        offered = self.game.actions(first.state, seat)
        return all(m.seat != seat and self.game.actions(m.state, seat) == offered for m in later)

    def update(self, seats: Iterable[int], moment: Moment | None = None) -> AnyUpdate:
        """Make the update for a device that may act for these seats."""
        return update_at(self.game, moment or self.now, tuple(seats))

    def think(self, seat: int, level: str, bots: BotFactory) -> Iterator[Any]:
        """Yield a bot's choices for the seat, each at least as good as the last."""
        game, seed, now = self.game, self.segment.seed, self.now
        bot = bots(game, level, Random(f"{seed}/bot/{seat}").getrandbits(32))
        rng = Random(f"{seed}/bot/{seat}/{now.plays}")
        return bot(game.view(now.state, seat), game.actions(now.state, seat), rng)
