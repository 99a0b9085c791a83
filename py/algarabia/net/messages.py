"""What devices say to each other. None of it is public: devices compare PROTOCOL."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field, JsonValue, RootModel

from algarabia.core.model import Model
from algarabia.match.saves import Header
from algarabia.match.seats import Name
from algarabia.match.update import Count, SeatNumber, Seen
from algarabia.net.roster import MOST_DEVICES, Code, Roster

PROTOCOL = 2
REACTIONS = 6
RECENT = 8
"""How many of its last views a guest offers to a new host."""
CATCH_UP = 16
"""The most plays that one message tells. A guest who missed more is sent only the position."""

Devices = Annotated[tuple[Code, ...], Field(max_length=MOST_DEVICES)]


class Holdings(Model):
    """How much of the table a guest has."""

    roster: tuple[Count, Count] = (0, 0)
    """Its term and number."""
    deal: Code = ""
    segment: Code = ""
    plays: Count = 0
    seats: tuple[SeatNumber, ...] = Field(default=(), max_length=8)


class Claim(Model):
    """What a host says of its table."""

    opened: int
    people: int = Field(ge=0, le=8)
    plays: Count
    seat: int = Field(ge=0, le=8)
    knows_you: bool
    gathering: bool = False
    """It has just taken over, and wants the guests' views."""
    overrules_you: bool = False


class Heartbeat(Model):
    """Sent to every linked device, every two seconds."""

    kind: Literal["beat"] = "beat"
    protocol: int = PROTOCOL
    device: Code = Field(min_length=1)
    term: Count
    hears: Devices = ()
    claim: Claim | None = None
    held: Holdings | None = None
    """Only to the sender's host."""
    stranded: bool = False
    """It has lost its host."""


class Join(Model):
    kind: Literal["join"] = "join"
    token: Code = Field(min_length=32)
    name: Name
    sitters: tuple[Name, ...] = Field(max_length=8)
    """A name for each seat that it wants, if it has none yet."""
    term: Count
    held: Holdings
    views: dict[Count, dict[SeatNumber, JsonValue]] = Field(default={}, max_length=RECENT)
    """By play and seat, for a host that is gathering."""


class TurnedAway(Model):
    kind: Literal["turned_away"] = "turned_away"
    reason: Literal["full", "removed"]


class Sync(Model):
    """All that a guest lacks, to be taken whole or not at all."""

    kind: Literal["sync"] = "sync"
    term: Count
    serial: Count
    held: Holdings
    """What the guest has once it takes this."""
    roster: Roster | None = None
    header: Header | None = None
    follows: Count | None = None
    """The play that `seen` goes on from. None replaces whatever the guest had."""
    seen: tuple[Seen, ...] = Field(default=(), max_length=CATCH_UP)


class Act(Model):
    kind: Literal["act"] = "act"
    segment: Code
    plays: Count
    """When it was chosen. That names the turn, so a repeat or a latecomer is known."""
    seat: SeatNumber
    action: JsonValue


class React(Model):
    kind: Literal["react"] = "react"
    seat: SeatNumber
    reaction: int = Field(ge=0, lt=REACTIONS)


class Signal(Model):
    """Half of a handshake between two guests, passed on by a device that both can hear."""

    kind: Literal["signal"] = "signal"
    sender: Code
    to: Code
    role: Literal["offer", "answer"]
    code: str = Field(max_length=4000)


Message = Heartbeat | Join | TurnedAway | Sync | Act | React | Signal


class Envelope(RootModel[Annotated[Message, Field(discriminator="kind")]]):
    model_config = ConfigDict(defer_build=True)


class _AnyHeartbeat(Model):
    """All that every protocol has in common."""

    model_config = ConfigDict(extra="ignore")

    protocol: int


class OtherProtocol(ValueError):
    def __init__(self, number: int) -> None:
        super().__init__(f"protocol {number}")
        self.number = number


def read_message(text: str) -> Message:
    """Parse a message. Raises OtherProtocol, or else a ValueError that says what is wrong."""
    try:
        message = Envelope.model_validate_json(text).root
    except ValueError:
        protocol = _protocol_of(text)
        if protocol == PROTOCOL:
            raise
        raise OtherProtocol(protocol) from None
    if isinstance(message, Heartbeat) and message.protocol != PROTOCOL:
        raise OtherProtocol(message.protocol)
    return message


def _protocol_of(text: str) -> int:
    """The protocol that a message names; ours, if it names none."""
    try:
        return _AnyHeartbeat.model_validate_json(text).protocol
    except ValueError:
        return PROTOCOL
