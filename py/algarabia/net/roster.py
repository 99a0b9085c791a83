"""Who is at a table. Every device holds it, so that any can carry on as host."""

import hashlib
from typing import Annotated, Literal

from pydantic import Field, StringConstraints, model_validator

from algarabia.core.model import Model
from algarabia.match.config import GameName, RulesJson, TableConfig, Timer
from algarabia.match.seats import Name, Seat, Seats, check_seats, person_at
from algarabia.match.update import Count, SeatNumber

MOST_DEVICES = 12
MOST_REMOVED = 64
Code = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{0,64}$")]
"""A token, or the id of a device, a deal or a segment. Empty for none."""
Health = Literal["good", "slow", "away"]


def device_of(token: str) -> str:
    """A device goes by its token's hash, so the others can check the token without having it."""
    return hashlib.sha256(token.encode()).hexdigest()[:32]


class Member(Model):
    id: Code
    name: Name = ""
    health: Health = "good"


class Roster(Model):
    opened: int = Field(ge=0, le=10**12)
    """When this table was set up. A group's link serves a new table on a later day."""
    game: GameName
    rules: RulesJson
    seats: Seats = Field(min_length=2, max_length=8)
    owners: tuple[Code, ...]
    """Each seat's device. A bot's seat has none, nor has a free one."""
    members: tuple[Member, ...] = Field(min_length=1, max_length=MOST_DEVICES)
    """In the order that they came."""
    removed: tuple[Code, ...] = Field(default=(), max_length=MOST_REMOVED)
    stand_ins: tuple[SeatNumber, ...] = Field(default=(), max_length=8)
    """Seats that a bot plays until their owner returns."""
    timer: Timer = 0
    deal: Code = ""
    """None yet in the lobby."""
    segment: Code = ""
    taken_over_at: Count = 0
    wins: tuple[Count, ...] = ()

    @model_validator(mode="after")
    def _seats_agree(self) -> "Roster":
        check_seats(self.seats)
        count = len(self.seats)
        if len(self.owners) != count or len(self.wins) not in (0, count):
            raise ValueError("the seats and their owners differ in number")
        if max((0, *self.stand_ins)) >= count:
            raise ValueError("a bot stands in for no seat")
        return self

    def config_for(self, device: str) -> TableConfig:
        """Give the table's configuration as a device sees it: everyone else is a guest."""
        seats = tuple(
            seat.model_copy(update={"guest": not seat.bot and owner != device})
            for seat, owner in zip(self.seats, self.owners, strict=True)
        )
        return TableConfig(game=self.game, seats=seats, rules=self.rules, timer=self.timer)

    @property
    def founder(self) -> str:
        """The device that made the link."""
        return self.members[0].id

    def member(self, device: str) -> Member | None:
        return next((member for member in self.members if member.id == device), None)

    def seats_of(self, device: str) -> tuple[int, ...]:
        return tuple(seat for seat, owner in enumerate(self.owners) if owner == device)

    def free_seats(self) -> list[int]:
        return [seat for seat in self.seats_of("") if not self.seats[seat].bot]

    def people(self, devices: list[str] | None = None) -> int:
        """Seated on these devices, or on any."""
        seats = [
            n
            for n, owner in enumerate(self.owners)
            if owner and (devices is None or owner in devices)
        ]
        return len({person_at(self.seats, seat) for seat in seats})

    def seating(self, place: int, seat: Seat, owner: str = "") -> "Roster":
        """With someone else in this seat. Whoever was there keeps any other seat that they had."""
        sitters = self._sitters()
        sitters[place] = (-1, seat, owner)
        stand_ins = [n for n in self.stand_ins if n != place]
        wins = [0 if n == place and not self.deal else count for n, count in enumerate(self.wins)]
        return self._seated(sitters).but(stand_ins=stand_ins, wins=wins)

    def swapping(self, one: int, other: int) -> "Roster":
        order = [{one: other, other: one}.get(seat, seat) for seat in range(len(self.seats))]
        sitters = self._sitters()
        wins = [self.wins[seat] for seat in order] if self.wins else ()
        return self._seated([sitters[seat] for seat in order]).but(wins=wins, stand_ins=())

    def _sitters(self) -> list[tuple[int, Seat, str]]:
        people = [person_at(self.seats, seat) for seat in range(len(self.seats))]
        return [(n, self.seats[n], owner) for n, owner in zip(people, self.owners, strict=True)]

    def _seated(self, sitters: list[tuple[int, Seat, str]]) -> "Roster":
        """A person's later seats point to their first."""
        people = [person for person, _, _ in sitters]
        seats = [
            seat if people.index(person) == place else Seat(same_as=people.index(person))
            for place, (person, seat, _) in enumerate(sitters)
        ]
        return self.but(seats=seats, owners=[owner for _, _, owner in sitters])
