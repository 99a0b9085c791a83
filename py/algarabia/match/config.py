"""A table's configuration, which the set-up screen or a link decides."""

from typing import Annotated

from pydantic import Field, JsonValue, StringConstraints, model_validator

from algarabia.core.model import Model
from algarabia.match.seats import Seats, check_seats

GameName = Annotated[str, StringConstraints(pattern=r"^[a-z_]{1,32}$")]
RulesJson = dict[str, JsonValue]
"""A game's rules as JSON. Only that game's module reads and checks them."""
Timer = Annotated[int, Field(ge=0, le=600)]


class TableConfig(Model):
    """A game, its seats and its rules."""

    game: GameName
    seats: Seats = Field(min_length=2, max_length=8)
    rules: RulesJson
    timer: Timer = 0
    """Seconds for a turn at a table with guests, after which a bot takes it; 0 for no limit."""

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
