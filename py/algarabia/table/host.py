"""The one authority over a game: it checks each action, applies it and writes it down."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from algarabia.chance import Chance, Recorded, Seeded
from algarabia.codec import fault
from algarabia.game import TABLE, AnyGame, Refused
from algarabia.table import saves
from algarabia.table.saves import Damaged, Games, Header, Segment, Step, TooNew
from algarabia.table.seats import Seats


@dataclass(frozen=True)
class Update:
    """What a device is told after an action: the public events, and its own seats' views."""

    plays: int
    events: Sequence[Any]
    views: dict[int, Any]
    """By seat, and always one for TABLE."""
    actions: dict[int, Sequence[Any]]
    awaited: tuple[int, ...]
    """The seats that have something to do."""
    winners: tuple[int, ...]


class Host:
    def __init__(self, header: Header, game: AnyGame) -> None:
        self.header = header
        self.game = game
        self.lines = [header.model_dump_json()]
        """The save."""
        self.story: list[Any] = []
        """Every event so far."""
        self.plays = 0
        self._events: Sequence[Any] = ()
        self._state: Any = None
        self._drawn = 0

    @classmethod
    def deal(cls, game: AnyGame, seats: Seats, seed: int) -> "Host":
        host = cls(saves.header_of(game, seats, seed), game)
        chance = Seeded(seed)
        host.begin_segment(game.start(chance), plays=0, drawn=len(chance.outcomes))
        return host

    @classmethod
    def resume(cls, lines: Sequence[str], games: Games) -> "Host":
        """Replay a save, checking every step. Raises Damaged or TooNew."""
        number = 1
        try:
            host = cls(*saves.read_header(lines[0] if lines else "", games))
            for number, line in enumerate(lines[1:], start=2):  # noqa: B007
                host._replay(saves.ENTRY.read(json.loads(line)))
            if host._state is None:
                raise ValueError("it holds no state")
        except TooNew:
            raise
        except (ValueError, Refused, RecursionError) as error:
            raise Damaged(f"line {number}: {fault(error)}") from error
        host.lines = list(lines)
        return host

    def _replay(self, entry: Segment | Step) -> None:
        formats = self.game.formats
        if isinstance(entry, Segment):
            state = formats.state.read(entry.state)
            self.game.check(state)
            self._begin(state, entry.plays, entry.drawn)
        elif self._state is None:
            raise ValueError("a step comes before any state")
        else:
            self._apply(entry.seat, formats.action.read(entry.action), Recorded(entry.chance))
            self._drawn += len(entry.chance)

    def begin_segment(self, state: Any, plays: int, drawn: int) -> None:
        self._begin(state, plays, drawn)
        written = self.game.formats.state.write(state)
        self.lines.append(Segment(state=written, plays=plays, drawn=drawn).model_dump_json())

    def _begin(self, state: Any, plays: int, drawn: int) -> None:
        self._state, self._events, self.plays, self._drawn = state, (), plays, drawn

    def act(self, seat: int, action: Any) -> None:
        """Raises Refused, and changes nothing, unless the seat may do this now."""
        chance = Seeded(self.header.seed, self._drawn)
        self._apply(seat, action, chance)
        self._drawn += len(chance.outcomes)
        written = self.game.formats.action.write(action)
        step = Step(seat=seat, action=written, chance=tuple(chance.outcomes))
        self.lines.append(step.model_dump_json(exclude_defaults=True))

    def _apply(self, seat: int, action: Any, chance: Chance) -> None:
        if not TABLE <= seat < self.game.seats:
            raise Refused(f"there is no seat {seat}")
        self._state, self._events = self.game.apply(self._state, seat, action, chance)
        self.story += self._events
        self.plays += 1

    def update(self, seats: Iterable[int]) -> Update:
        """For a device that may act for these seats."""
        game, state, held = self.game, self._state, tuple(seats)
        actions = {seat: game.actions(state, seat) for seat in range(TABLE, game.seats)}
        return Update(
            plays=self.plays,
            events=self._events,
            views={seat: game.view(state, seat) for seat in (TABLE, *held)},
            actions={seat: actions[seat] for seat in held if actions[seat]},
            awaited=tuple(seat for seat in range(game.seats) if actions[seat]),
            winners=game.winners(state),
        )

    def think(self, seat: int, level: str) -> Iterator[Any]:
        """A bot's choices for the seat, each at least as good as the last."""
        game, seed = self.game, self.header.seed
        bot = game.bot(level, Random(f"{seed}/bot/{seat}").getrandbits(32))
        rng = Random(f"{seed}/bot/{seat}/{self.plays}")
        return bot(game.view(self._state, seat), game.actions(self._state, seat), rng)
