"""What the set-up screen decides: a game, its seats and its rules."""

from typing import Literal

from pydantic import Field, model_validator

from algarabia.game import Model
from algarabia.jackaroo.rules import Rules as JackarooRules
from algarabia.jerigonza.rules import SEATS
from algarabia.jerigonza.rules import Rules as JerigonzaRules
from algarabia.table.seats import Seat, Seats, check_seats

GameName = Literal["jackaroo", "jerigonza"]
GAME_NAMES: tuple[GameName, ...] = ("jackaroo", "jerigonza")
SEAT_COUNTS = {"jackaroo": range(4, 5), "jerigonza": SEATS}
TIMERS = (0, 20, 45, 90)


class Plan(Model):
    game: GameName
    seats: Seats
    jackaroo: JackarooRules = Field(default_factory=JackarooRules)
    jerigonza: JerigonzaRules = Field(default_factory=JerigonzaRules)
    deck: str = Field(default="es", max_length=64)
    hints: bool = True
    timer: int = Field(default=0, ge=0, le=600)
    """Seconds for a turn at a table with guests, after which a bot takes it; 0 for no limit."""

    @model_validator(mode="after")
    def _seats_fit(self) -> "Plan":
        if len(self.seats) not in SEAT_COUNTS[self.game]:
            raise ValueError(f"{self.game} is not played by {len(self.seats)}")
        check_seats(self.seats)
        if not all(0 <= seat < len(self.seats) for seat in self.jerigonza.juniors):
            raise ValueError("a junior seat is not at the table")
        return self

    def but(self, **changes: object) -> "Plan":
        return Plan.model_validate(dict(self) | changes)

    @property
    def has_guests(self) -> bool:
        return any(seat.guest for seat in self.seats)

    @property
    def here(self) -> tuple[int, ...]:
        """The seats that people play on the device that made the plan."""
        return tuple(n for n, seat in enumerate(self.seats) if not seat.bot and not seat.guest)


def first_plan(game: GameName, deck: str) -> Plan:
    """You and some bots."""
    bots = 3 if game == "jackaroo" else 2
    return Plan(game=game, seats=(Seat(), *[Seat(bot="normal")] * bots), deck=deck)
