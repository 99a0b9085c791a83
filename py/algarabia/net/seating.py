"""The host's say over who sits at its table. Each function gives a new roster."""

from collections.abc import Callable, Iterable

from algarabia.match.seats import Seat
from algarabia.net.messages import Join, TurnedAway
from algarabia.net.roster import MOST_DEVICES, MOST_REMOVED, Health, Member, Roster


def admitting(roster: Roster, device: str, join: Join) -> Roster | TurnedAway:
    """Once the cards are dealt, only the host gives a newcomer a seat."""
    free = [] if roster.deal else roster.free_seats()
    if device in roster.removed:
        return TurnedAway(reason="removed")
    if roster.member(device):
        return standing_in(roster, roster.seats_of(device), on=False)
    if len(join.sitters) > len(free) or len(roster.members) >= MOST_DEVICES:
        return TurnedAway(reason="full")
    for place, name in zip(free, join.sitters, strict=False):
        roster = roster.seating(place, Seat(name=name, guest=True), device)
    return roster.but(members=(*roster.members, Member(id=device, name=join.name)))


def giving(roster: Roster, seat: int, device: str) -> Roster:
    member = roster.member(device)
    return roster.seating(seat, Seat(name=member.name, guest=True), device) if member else roster


def removing(roster: Roster, device: str) -> Roster:
    """Its seats are free again; during a game, bots stand in."""
    seats = roster.seats_of(device)
    for seat in seats:
        roster = roster.seating(seat, Seat(guest=True))
    return standing_in(roster, seats, on=bool(roster.deal)).but(
        members=[member for member in roster.members if member.id != device],
        removed=(*roster.removed, device)[-MOST_REMOVED:],
    )


def standing_in(roster: Roster, seats: Iterable[int], on: bool) -> Roster:
    stand_ins = set(roster.stand_ins)
    return roster.but(stand_ins=sorted(stand_ins | set(seats) if on else stand_ins - set(seats)))


def with_health(roster: Roster, health_of: Callable[[str], Health]) -> Roster:
    """Whoever has come back takes their seats from the bots."""
    for member in roster.members:
        health = health_of(member.id)
        if health != member.health:
            now = member.model_copy(update={"health": health})
            roster = roster.but(members=[now if m == member else m for m in roster.members])
            if member.health == "away":
                roster = standing_in(roster, roster.seats_of(member.id), on=False)
    return roster
