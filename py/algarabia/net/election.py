"""Who follows whom. Every device applies the same table to the heartbeats that it hears.

A match is *live* if its host is heard, and *current* if its number is above every result's.

    This device is in          It goes to
    -------------------------  --------------------------------------------------------------
    no match, or a finished    the best live, current match: one being played before a lobby,
      one, or a lobby            then the higher number, more people, the lower key
    a match being played       nowhere else, unless the match has a result, or is deserted;
                                 but to another host of the same match, if its own is silent

Two hosts of one match, or of two lobbies of one number, must not both give way. So the lower key
judges, by more people, then more plays, then the lower seat, and tells the other if it loses.
"""

from math import inf

from algarabia.net.charter import MatchId
from algarabia.net.following import Following
from algarabia.net.hosting import Hosting
from algarabia.net.local import Local
from algarabia.net.messages import Heartbeat
from algarabia.net.news import EndedElsewhere, GaveWay

SETTLING = 3.0
"""Seconds for the rest of a match to be heard, once one of its devices has been."""
VERDICT = 30.0
"""Seconds for which a host that has overruled another cannot itself give way to it."""

Role = Hosting | Following


class Election:
    def __init__(self, local: Local) -> None:
        self._local = local
        self._overruled: dict[str, float] = {}
        self._fresh: Hosting | None = None
        """A lobby that was opened in this run, and not merely found in storage."""
        self._since: dict[str, float] = {}

    def next_id(self) -> MatchId:
        local = self._local
        matches = [local.match, *(beat.match for beat in local.claims().values())]
        last = max(local.floor, *(match.number if match else 0 for match in matches))
        return MatchId(number=min(10**16, last + 1), opener=local.device)

    def opened(self, lobby: Hosting) -> Hosting:
        self._fresh = lobby
        return lobby

    def overrules(self, device: str) -> bool:
        return self._local.now < self._overruled.get(device, -inf)

    def role_after(self, role: Role) -> Role:
        """Give the role that this device should have now."""
        local = self._local
        if isinstance(role, Hosting):
            if not self._gives_way(role):
                return self._renumbered(role)
            if local.phase == "lobby":
                local.news += [GaveWay()] if role is self._fresh else []
                local.leave_match()
            role, self._overruled = Following(local), {}
            local.note(host="")
        if host := self._host_for(role):
            role.follow(host)
        return role

    def _has_lasted(self, what: str, holds: bool) -> bool:
        """Say whether something has held for as long as the room takes to settle."""
        if not holds:
            self._since.pop(what, None)
        return holds and self._local.now - self._since.setdefault(what, self._local.now) >= SETTLING

    # As a host.

    def _gives_way(self, role: Hosting) -> bool:
        local, match = self._local, role.roster.match
        if local.phase == "finished":
            return best_match(local) is not None
        if local.phase == "lobby":
            best = best_match(local)
            beat = local.beats[best] if best else None
            if (
                beat
                and beat.match
                and (beat.phase == "playing" or beat.match.number > match.number)
            ):
                return True
            if match.number <= local.floor:
                return role is not self._fresh
            claims = local.claims().items()
            rivals = {d: b for d, b in claims if b.match and b.match.number == match.number}
            return any(self._loses_to(role, d, b) for d, b in rivals.items() if b.phase == "lobby")
        if local.state.book.ends(match, local.plays):
            return True
        if self._has_lasted("deserted", not role.has_played and is_deserted(local)):
            local.leave_match()
            return True
        rivals = {} if role.is_gathering else hosts_of_own_match(local)
        return any(self._loses_to(role, d, b) for d, b in rivals.items() if b.phase == "playing")

    def _loses_to(self, role: Hosting, rival: str, beat: Heartbeat) -> bool:
        local, people = self._local, role.people()
        assert beat.claim
        if local.device > rival:
            return beat.claim.overrules_you
        if local.phase == "lobby":
            wins = people >= beat.claim.people
        else:  # A rival cannot have more people than the match has left.
            own = people, local.plays, -min(local.seats, default=8)
            wins = own >= strength(beat, role.roster.people() - people)
        if wins and not self.overrules(rival):
            local.transport.announce()
        if wins:
            self._overruled[rival] = local.now + VERDICT
        return not self.overrules(rival)

    def _renumbered(self, role: Hosting) -> Hosting:
        """Give a lobby a new id, if it is from format 1 or later results have come to light."""
        local = self._local
        match = role.roster.match
        if local.phase != "lobby" or (match.number > local.floor and not match.is_legacy):
            return role
        local.note(roster=role.roster.but(match=self.next_id()))
        lobby = Hosting(local)
        return self.opened(lobby) if role is self._fresh else lobby

    # As a guest.

    def _host_for(self, role: Following) -> str | None:
        local = self._local
        if local.phase == "playing":
            hosts = hosts_of_own_match(local)
            if role.host in hosts:
                return role.host
            if hosts:
                return max(sorted(hosts), key=lambda device: strength(hosts[device]))
            if not self._is_over(role):
                return None
            local.leave_match()
        best, beat = best_match(local), role.beat
        if (
            beat
            and best
            and beat.phase != "finished"
            and rank(beat)[:2] == rank(local.beats[best])[:2]
        ):
            return role.host  # Between equals it is for their hosts to settle.
        if best is None and local.phase == "finished":
            return local.state.host if local.state.host in hosts_of_own_match(local) else None
        if best is None and beat and beat.phase == "finished":
            return role.host  # It ended while this device was being let in.
        if best is None and local.phase == "lobby" and local.match:
            ended = next(iter(hosts_of_own_match(local)), None)
            if not ended and self._has_lasted("stale", local.match.number <= local.floor):
                local.leave_match()
            return ended
        return best

    def _is_over(self, role: Following) -> bool:
        """Say whether to leave a match that has no live host."""
        local = self._local
        assert local.match
        if self._has_lasted("ended", local.state.book.ends(local.match, local.plays)):
            local.news.append(EndedElsewhere())
            return True
        gone = moved_on(local)
        unseated = not local.seats and best_match(local, local.match.number) is not None
        settled = self._has_lasted("gone", bool(gone) or unseated) and not role.with_host()
        return local.state.host in gone or (
            settled and (role.is_host_lost or not role.has_had_host)
        )


def best_match(local: Local, above: int = -1) -> str | None:
    """Give the host of the best live, current match whose number is above this one."""
    least = max(local.floor, above)
    claims = {d: b for d, b in local.claims().items() if b.match and b.match.number > least}
    live = sorted(device for device, beat in claims.items() if beat.phase != "finished")
    return max(live, key=lambda device: rank(claims[device]), default=None)


def has_alternative(local: Local) -> bool:
    """Say whether another match is live that is no older than this device's."""
    least = max(local.floor + 1, local.match.number if local.match else 0)
    return any(
        beat.match and beat.match != local.match and beat.match.number >= least
        for beat in local.claims().values()
        if beat.phase != "finished"
    )


def rank(beat: Heartbeat) -> tuple[bool, int, int]:
    assert beat.match
    assert beat.claim
    return beat.phase == "playing", beat.match.number, beat.claim.people


def hosts_of_own_match(local: Local) -> dict[str, Heartbeat]:
    """Give the devices that host this device's dealt match, less those of a half that is over."""
    book = local.state.book
    return {
        device: beat
        for device, beat in local.claims().items()
        if beat.match and beat.match == local.match and beat.phase != "lobby"
        if beat.phase == "finished" or not book.ends(beat.match, beat.plays)
    }


def strength(beat: Heartbeat, most_people: int = 8) -> tuple[int, int, int]:
    """Rank a host against another of the same match."""
    assert beat.claim
    return min(beat.claim.people, most_people), beat.plays, -beat.seat


def moved_on(local: Local) -> list[str]:
    """List the devices with a seat in this device's match that are now in a later one."""
    number = local.match.number if local.match else 0
    return [
        device
        for device, beat in local.heard().items()
        if beat.match and beat.match.number > number and local.is_seated(device, beat)
    ]


def is_deserted(local: Local) -> bool:
    """Say whether its players have gone on to a later match that was dealt, and none is here."""
    heard, number = local.heard(), local.match.number if local.match else 0
    here = any(b.match == local.match and local.is_seated(d, b) for d, b in heard.items())
    gone = [d for d in moved_on(local) if heard[d].phase != "lobby" or number <= local.floor]
    return bool(gone) and not here
