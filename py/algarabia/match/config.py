"""A table's configuration, which the set-up screen or a link decides."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field, JsonValue, StringConstraints, model_validator

from algarabia.core.model import Model
from algarabia.match.seats import Seats, check_seats

GameName = Annotated[str, StringConstraints(pattern=r"^[a-z_]{1,32}$")]
RulesJson = dict[str, JsonValue]
"""A game's rules as JSON. Only that game's module reads and checks them."""
Timer = Annotated[int, Field(ge=0, le=600)]
BestOf = Literal[1, 3, 5]


class TableConfig(Model):
    """A game, its seats and its rules."""

    game: GameName
    seats: Seats = Field(min_length=2, max_length=8)
    rules: RulesJson
    timer: Timer = 0
    """Seconds for a turn at a table with guests, after which a bot takes it; 0 for no limit."""
    best_of: BestOf = 1
    """The most games that a series takes; 1 where each game stands alone."""

    @model_validator(mode="after")
    def _seats_agree(self) -> "TableConfig":
        check_seats(self.seats)
        return self

    @property
    def has_guests(self) -> bool:
        return any(seat.guest for seat in self.seats)

    @property
    def here(self) -> tuple[int, ...]:
        """The seats that people play on this device."""
        return tuple(n for n, seat in enumerate(self.seats) if not seat.bot and not seat.guest)


def is_decided(wins: Sequence[int], best_of: int) -> bool:
    """Say whether these wins end a series."""
    return best_of > 1 and max(wins, default=0) > best_of // 2


def carried_over(wins: Sequence[int], best_of: int) -> tuple[int, ...]:
    """Give the wins that the table's next game starts from: none after a series."""
    return () if is_decided(wins, best_of) else tuple(wins)
