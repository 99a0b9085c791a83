"""The host's say over who sits at its match. Each function gives a new roster."""

import hashlib
from collections.abc import Callable, Iterable, Sequence

from algarabia.match.seats import Seat
from algarabia.net.charter import MOST_DEVICES
from algarabia.net.messages import Join, TurnedAway
from algarabia.net.roster import MOST_REMOVED, Member, Roster

BOT = Seat.model_construct(bot="normal")
FREE = Seat.model_construct(guest=True)


def admitting(roster: Roster, device: str, join: Join, most_seats: int) -> Roster | TurnedAway:
    """Let a device in, with a seat for each sitter. At an open table a bot makes way if it must.
    After the deal, only the host gives seats."""
    if device in roster.removed:
        return TurnedAway(reason="removed")
    known, name, sitters = roster.member(device), join.name, join.sitters
    for seat in roster.seats_of(device) if join.reseat and not roster.is_dealt else ():
        roster = roster.seating(seat, FREE)
    if roster.seats_of(device):
        return standing_in(renaming(roster, device, name), roster.seats_of(device), on=False)
    bots = [seat for seat, each in enumerate(roster.seats) if each.bot]
    spare = most_seats - len(roster.seats) + len(bots) if roster.is_open else 0
    room = 0 if roster.is_dealt else len(roster.free_seats()) + spare
    must_be_told = len(sitters) > room and not join.held.segment  # A watcher just comes back.
    if not known and (must_be_told or len(roster.members) >= MOST_DEVICES):
        return TurnedAway(reason="full", free_seats=room)
    if not known:
        roster = roster.but(members=(*roster.members, Member(id=device)))
    if len(sitters) > room:
        return roster.with_member(device, name=name, wants_seat=True)
    for sitter in sitters:
        if not roster.free_seats() and len(roster.seats) < most_seats:
            roster = adding(roster, FREE)
        place = roster.free_seats()[0] if roster.free_seats() else bots.pop(0)
        roster = roster.seating(place, Seat(name=sitter, guest=True), device)
    return roster.with_member(device, name=name, wants_seat=False)


def adding(roster: Roster, seat: Seat) -> Roster:
    wins = (*roster.wins, 0) if roster.wins else ()
    return roster.but(seats=(*roster.seats, seat), owners=(*roster.owners, ""), wins=wins)


def dropping(roster: Roster, place: int) -> Roster:
    """Take an empty seat away, in a game whose people each hold one."""

    def without(values: Sequence[object]) -> list[object]:
        return [each for n, each in enumerate(values) if n != place]

    return roster.but(
        seats=without(roster.seats), owners=without(roster.owners), wins=without(roster.wins)
    )


def renaming(roster: Roster, device: str, name: str) -> Roster:
    """Rename a device, and the seat that went by its name."""
    member = roster.member(device)
    if member is None or member.name == name:
        return roster
    seats, own = list(roster.seats), roster.seats_of(device)
    for place in [n for n in own if seats[n].name == member.name and seats[n].same_as is None][:1]:
        seats[place] = seats[place].but(name=name)
    return roster.but(seats=seats).with_member(device, name=name)


def with_face(roster: Roster, device: str, face: int) -> Roster:
    """Give the first person on a device the face that it has chosen, if it has chosen one."""
    seats = list(roster.seats)
    for place in roster.seats_of(device)[:1]:
        if face and seats[place].face != face:
            seats[place] = seats[place].but(face=face)
            return roster.but(seats=seats)
    return roster


def giving(roster: Roster, seat: int, device: str) -> Roster:
    member = roster.member(device)
    if member is None:
        return roster
    seated = roster.seating(seat, Seat(name=member.name, guest=True), device)
    return seated.with_member(device, wants_seat=False)


def leaving(roster: Roster, device: str) -> Roster:
    """Free a device's seats and forget it. During a game, bots stand in."""
    seats = roster.seats_of(device)
    for seat in seats:
        roster = roster.seating(seat, FREE)
    members = [member for member in roster.members if member.id != device]
    return standing_in(roster, seats, on=roster.is_dealt).but(members=members)


def removing(roster: Roster, device: str) -> Roster:
    return leaving(roster, device).but(removed=(*roster.removed, device)[-MOST_REMOVED:])


def standing_in(roster: Roster, seats: Iterable[int], on: bool) -> Roster:
    stand_ins = set(roster.stand_ins)
    return roster.but(stand_ins=sorted(stand_ins | set(seats) if on else stand_ins - set(seats)))


def with_presence(roster: Roster, is_here: Callable[[str], bool]) -> Roster:
    """Note who is away. Whoever is back takes their seats from the bots, and a watcher who has
    gone makes room for another."""
    for member in roster.members:
        here, seats = is_here(member.id), roster.seats_of(member.id)
        if not (here or seats):
            roster = leaving(roster, member.id)
        elif here == member.away:
            roster = roster.with_member(member.id, away=not here)
            roster = standing_in(roster, seats, on=False) if here else roster
    return roster


def binding(roster: Roster, token: str, device: str) -> Roster:
    """Give a key the place that a token had at a table from format 1."""
    old = hashlib.sha256(token.encode()).hexdigest()[:32]
    removed = [device if each == old else each for each in roster.removed]
    if not roster.member(old) or roster.seats_of(device):
        return roster.but(removed=removed)
    members = [each for each in roster.members if each.id != device]
    return roster.but(
        owners=[device if owner == old else owner for owner in roster.owners],
        members=[each.but(id=device) if each.id == old else each for each in members],
    )
