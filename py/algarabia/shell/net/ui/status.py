"""All that the screens know of a table with guests."""

from dataclasses import dataclass
from typing import NamedTuple

from algarabia.match.config import TableConfig
from algarabia.net.invites import Via
from algarabia.net.roster import Health, Roster
from algarabia.shell.game_module import AnyModule
from algarabia.ui.i18n import _
from algarabia.ui.names import seat_names


class LinkCard(NamedTuple):
    """A link to pass on, and its QR code."""

    url: str
    qr: list[list[bool]]


@dataclass(frozen=True)
class Status:
    via: Via
    device: str
    host: str
    roster: Roster | None
    game: AnyModule | None
    config: TableConfig | None
    hosting: bool
    joined: bool
    stranded: bool
    """A guest with no host in earshot."""
    host_away: bool
    """And not merely for the moment that it takes to connect."""
    heir: int | None
    turned_away: str
    other_version: int
    """Above 0 if a device was heard that is newer, and below if older."""
    connecting: bool
    slow_to_connect: bool
    no_relay: bool
    invite: LinkCard | None
    reply: LinkCard | None
    fresh_invite: bool
    fault: str
    seconds_left: int | None
    reactions: dict[int, str]

    @property
    def mine(self) -> tuple[int, ...]:
        return self.roster.seats_of(self.device) if self.roster else ()

    @property
    def names(self) -> list[str]:
        return seat_names(self.config.seats, self.mine) if self.config else []

    @property
    def host_name(self) -> str:
        return self.name_of(self.host)

    def name_of(self, device: str) -> str:
        assert self.roster
        seats, member = self.roster.seats_of(device), self.roster.member(device)
        return self.names[seats[0]] if seats else (member and member.name) or _("Shared screen")

    def health(self, device: str) -> Health:
        member = self.roster.member(device) if self.roster else None
        if device == self.device:
            return "good"
        return "away" if not member or (device == self.host and self.stranded) else member.health

    @property
    def away(self) -> tuple[int, ...]:
        owners = self.roster.owners if self.roster and (self.joined or self.host_away) else ()
        seats = self.roster.seats if self.roster else ()
        return tuple(
            n for n, owner in enumerate(owners) if not seats[n].bot and self.health(owner) == "away"
        )
