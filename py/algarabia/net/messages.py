"""What devices say to each other. None of it is public: they compare `parcels.PROTOCOL`."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field, JsonValue, RootModel, StringConstraints

from algarabia.core.model import Model
from algarabia.match.saves import Header
from algarabia.match.seats import FaceNumber, Name
from algarabia.match.update import Count, SeatNumber, Seen
from algarabia.net.charter import LONGEST_CHARTER, Charter, MatchId
from algarabia.net.identity import Code
from algarabia.net.results import MOST_RESULTS, MatchResult, RoomName
from algarabia.net.roster import Roster

REACTIONS = 12
RECENT = 8
"""How many of its last views a guest keeps, and offers to a new host."""
CATCH_UP = 16
"""The most plays that one message tells. A guest who missed more is sent only the position."""
RESULTS_AT_ONCE = 25

Phase = Literal["none", "lobby", "playing", "finished"]


class Holdings(Model):
    """How much of a match a guest has."""

    roster: Count = 0
    """The roster's version, which counts from 1 in each spell of hosting."""
    segment: Code = ""
    plays: Count = 0
    seats: tuple[SeatNumber, ...] = Field(default=(), max_length=8)


class Claim(Model):
    """What a host says of the match in its heartbeat."""

    spell: Code
    """Names this spell of hosting."""
    people: int = Field(ge=0, le=8)
    charter: Charter = Field(default=(), max_length=LONGEST_CHARTER)
    """Its right to host, unless it opened the match."""
    sent: Holdings | None = None
    """What it has sent the receiver, if that is its guest."""
    gathering: bool = False
    """Whether it has just taken over, and wants the guests' views."""
    wants_token: bool = False
    """Whether seats of a table from format 1 have yet to be claimed."""
    overrules_you: bool = False


class Heartbeat(Model):
    """Where a device stands. It goes to every peer, at its path's pace and at each change."""

    kind: Literal["heartbeat"] = "heartbeat"
    serial: Count
    name: Name = ""
    book: Code = ""
    """The digest of its results."""
    match: MatchId | None = None
    phase: Phase = "none"
    plays: Count = 0
    seat: int = Field(default=8, ge=0, le=8)
    """Its lowest seat, or 8."""
    claim: Claim | None = None
    host: Code = ""
    """The host that it follows and can hear."""
    hidden: bool = False
    """Whether its page is in the background."""


class Join(Model):
    """A device asks a host to let it in, or to send what it lacks."""

    kind: Literal["join"] = "join"
    spell: Code
    name: Name
    face: FaceNumber = 0
    sitters: tuple[Name, ...] = Field(max_length=8)
    """A name for each seat that it wants, if it has none yet."""
    reseat: bool = False
    """Whether it wants those in place of the seats that it has in a lobby."""
    held: Holdings
    views: dict[Count, dict[SeatNumber, JsonValue]] = Field(default={}, max_length=RECENT)
    """Its views by play and seat, for a host that is gathering."""
    token: Code = ""
    """Its proof of a place at a table from format 1, until that place is bound to its key."""


class Leave(Model):
    """A device gives up its place in a lobby."""

    kind: Literal["leave"] = "leave"


class TurnedAway(Model):
    kind: Literal["turned_away"] = "turned_away"
    reason: Literal["full", "removed"]
    free_seats: int = Field(default=0, ge=0, le=8)


class Sync(Model):
    """All that a guest lacks, to be taken whole or not at all."""

    kind: Literal["sync"] = "sync"
    spell: Code
    serial: Count
    held: Holdings
    """What the guest has once it takes this."""
    roster: Roster | None = None
    header: Header | None = None
    follows: Count | None = None
    """The play that `seen` goes on from. None replaces whatever the guest had."""
    seen: tuple[Seen, ...] = Field(default=(), max_length=CATCH_UP)
    """With `follows`, each view is only its `delta.difference` from the one before."""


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
    """Half of a WebRTC handshake."""

    kind: Literal["signal"] = "signal"
    role: Literal["offer", "answer", "call_me"]
    call: Code = ""
    """Pairs an answer with its offer."""
    code: str = Field(default="", max_length=4000)
    unhurried: bool = False
    """Whether it is a later try, which waits for a heartbeat to travel with."""


class Index(Model):
    """The keys of the results that a device has, so that a peer can send it the others."""

    kind: Literal["index"] = "index"
    name: RoomName
    keys: Annotated[str, StringConstraints(max_length=16 * MOST_RESULTS)]


class Results(Model):
    kind: Literal["results"] = "results"
    name: RoomName
    results: tuple[MatchResult, ...] = Field(max_length=RESULTS_AT_ONCE)


Message = Heartbeat | Join | Leave | TurnedAway | Sync | Act | React | Signal | Index | Results


class Envelope(RootModel[Annotated[Message, Field(discriminator="kind")]]):
    model_config = ConfigDict(defer_build=True)


def read_message(text: str) -> Message:
    """Parse a message. Raises a ValueError that says what is wrong."""
    return Envelope.model_validate_json(text).root


def write_message(message: Message) -> str:
    """Write a message on one line, without what the reader assumes but for its kind."""
    written = message.model_dump_json(exclude_defaults=isinstance(message, Heartbeat))
    return written if written.startswith('{"kind"') else f'{{"kind":"{message.kind}",{written[1:]}'
