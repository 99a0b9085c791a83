"""All that the screens know of a room."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from algarabia.match.config import TableConfig
from algarabia.net.invites import Via
from algarabia.net.messages import Phase, TurnedAway
from algarabia.net.peers import Path
from algarabia.net.relay import State, Trouble
from algarabia.net.results import RoomBook
from algarabia.net.roster import Roster


class LinkCard(NamedTuple):
    """A link to pass on, and its QR code."""

    url: str
    qr: list[list[bool]]


class Friend(NamedTuple):
    """Another device that is in the room now."""

    name: str
    path: Path
    deaf: bool
    """Whether it cannot hear this device."""


class RelayStatus(NamedTuple):
    url: str
    state: State
    trouble: Trouble
    said: str


class HostStatus(NamedTuple):
    """How a guest stands with its host. A host has the defaults."""

    joined: bool = True
    stranded: bool = False
    """Whether it has no host that it can talk to."""
    away: bool = False
    """And not merely for the moment that it takes to connect."""
    deaf: bool = False
    """Whether the host is heard, but does not hear this device."""
    heard_by: str = ""
    """A device that can hear the host, when this one cannot."""
    hidden: bool = False
    heir: int | None = None
    turned_away: TurnedAway | None = None


@dataclass(frozen=True)
class Status:
    id: str
    via: Via
    device: str
    name: str
    face: int
    sitters: tuple[str, ...]
    company: tuple[str, ...]
    book: RoomBook
    friends: Mapping[str, Friend]
    phase: Phase
    roster: Roster | None
    config: TableConfig | None
    host: str
    hosting: bool
    with_host: HostStatus
    later_match: bool
    """Whether another match is going on that this device could go to."""
    is_legacy: bool
    relays: tuple[RelayStatus, ...]
    no_relay: bool
    candidates: frozenset[str] | None
    other_version: int
    """Above 0 if a device was heard that is newer, and below if older."""
    looked_long: bool
    """Whether there has been time to find whoever is in the room."""
    connecting: bool
    slow_to_connect: bool
    invite: LinkCard | None
    reply: LinkCard | None
    fresh_invite: bool
    no_network: bool
    seconds_left: int | None
    reactions: Mapping[int, int]

    @property
    def mine(self) -> tuple[int, ...]:
        return self.roster.seats_of(self.device) if self.roster else ()

    @property
    def path(self) -> Path | None:
        """A guest's path to its host."""
        host = self.friends.get(self.host)
        return host.path if host and not self.hosting else None

    def is_away(self, device: str) -> bool:
        member = self.roster.member(device) if self.roster else None
        if device == self.device:
            return False
        if self.with_host.stranded:
            return device not in self.friends
        return not member or member.away

    @property
    def away(self) -> tuple[int, ...]:
        """The seats of people who are not here."""
        known = self.with_host.joined or self.with_host.away
        if not (self.roster and known):
            return ()
        seats = zip(self.roster.seats, self.roster.owners, strict=True)
        return tuple(
            n for n, (seat, owner) in enumerate(seats) if not seat.bot and self.is_away(owner)
        )
