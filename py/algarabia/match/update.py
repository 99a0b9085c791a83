"""What a device is told after an action: the public events, and its own seats' views."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Any, Generic

from pydantic import Field, JsonValue

from algarabia.core.game import TABLE, Action, AnyGame, Event, View
from algarabia.core.model import Model

SeatNumber = Annotated[int, Field(ge=0, le=7)]
SeatOrTable = Annotated[int, Field(ge=TABLE, le=7)]
Count = Annotated[int, Field(ge=0, le=10**9)]


@dataclass(frozen=True)
class Update(Generic[Action, View, Event]):
    """The game after an action, as one device may see it."""

    plays: int
    events: Sequence[Event]
    views: dict[int, View]
    """The views by seat, and always one for TABLE."""
    actions: dict[int, Sequence[Action]]
    awaited: tuple[int, ...]
    """The seats that have something to do."""
    winners: tuple[int, ...]


AnyUpdate = Update[Any, Any, Any]


class Seen(Model):
    """An update as JSON, on the wire and in a guest's save."""

    plays: Count
    events: tuple[JsonValue, ...]
    views: dict[SeatOrTable, JsonValue]
    actions: dict[SeatOrTable, tuple[JsonValue, ...]]
    awaited: tuple[SeatNumber, ...]
    winners: tuple[SeatNumber, ...]

    @classmethod
    def of(cls, update: AnyUpdate, game: AnyGame) -> "Seen":
        codecs = game.codecs
        return cls(
            plays=update.plays,
            events=tuple(map(codecs.event.write, update.events)),
            views={seat: codecs.view.write(view) for seat, view in update.views.items()},
            actions={s: tuple(map(codecs.action.write, a)) for s, a in update.actions.items()},
            awaited=update.awaited,
            winners=update.winners,
        )

    def read(self, game: AnyGame) -> AnyUpdate:
        """Decode the update. Raises ValueError unless it is one of this game."""
        if TABLE not in self.views or not self.actions.keys() <= self.views.keys():
            raise ValueError("a view is missing")
        if max([*self.views, *self.awaited, *self.winners]) >= game.seats:
            raise ValueError("it names a seat that is not at the table")
        codecs = game.codecs
        update: AnyUpdate = Update(
            plays=self.plays,
            events=tuple(map(codecs.event.read, self.events)),
            views={seat: codecs.view.read(view) for seat, view in self.views.items()},
            actions={s: list(map(codecs.action.read, a)) for s, a in self.actions.items()},
            awaited=self.awaited,
            winners=self.winners,
        )
        for event in update.events:
            game.check_event(event)
        seats = sorted(update.views, reverse=True)
        state = game.fitted([update.views[seat] for seat in seats], seats, Random(0))
        if any(
            list(game.actions(state, seat)) != list(own) for seat, own in update.actions.items()
        ):
            raise ValueError("it offers a play that is not legal")
        return update
