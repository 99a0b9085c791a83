"""Who is at a match. Every device there holds it, so that any can carry on as host."""

from pydantic import Field, model_validator

from algarabia.core.model import Model
from algarabia.match.config import BestOf, GameName, RulesJson, TableConfig, Timer
from algarabia.match.seats import Name, Seat, Seats, check_seats, person_at
from algarabia.match.update import Count, SeatNumber
from algarabia.net.charter import LONGEST_CHARTER, MOST_DEVICES, Charter, MatchId
from algarabia.net.identity import Code

MOST_REMOVED = 64


class Member(Model):
    """A device at a match, seated or watching."""

    id: Code
    """Its key; or its old, shorter id, until it has come back to a table from format 1."""
    name: Name = ""
    away: bool = False
    wants_seat: bool = False


class Roster(Model):
    """A match's game, rules, seats and devices."""

    match: MatchId
    game: GameName
    rules: RulesJson
    seats: Seats = Field(min_length=2, max_length=8)
    owners: tuple[Code, ...]
    """Each seat's device. A bot's seat has none, nor has a free one."""
    members: tuple[Member, ...] = Field(min_length=1, max_length=MOST_DEVICES)
    """The devices, in the order that they came."""
    removed: tuple[Code, ...] = Field(default=(), max_length=MOST_REMOVED)
    stand_ins: tuple[SeatNumber, ...] = Field(default=(), max_length=8)
    """Seats that a bot plays until their owner returns."""
    timer: Timer = 0
    best_of: BestOf = 1
    is_open: bool = False
    """Whether people come first: seats are added for them, and bots fill the rest at the deal."""
    charter: Charter = Field(default=(), max_length=LONGEST_CHARTER)
    segment: Code = ""
    """Names the line of play since the host last began or resumed. A lobby has none."""
    resumed_at: Count = 0
    taken_over_at: Count = 0
    wins: tuple[Count, ...] = ()
    """By seat, in this table's earlier matches."""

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
        return TableConfig(
            game=self.game, seats=seats, rules=self.rules, timer=self.timer, best_of=self.best_of
        )

    @property
    def is_dealt(self) -> bool:
        return bool(self.segment)

    @property
    def has_old_ids(self) -> bool:
        return any(len(member.id) < 64 for member in self.members)

    def with_member(self, device: str, **changes: object) -> "Roster":
        members = [each.but(**changes) if each.id == device else each for each in self.members]
        return self.but(members=members)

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
        wins = [
            0 if n == place and not self.is_dealt else count for n, count in enumerate(self.wins)
        ]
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
