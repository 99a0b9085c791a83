"""What a device knows in a room. Its role, as host or guest, reads and changes it."""

from random import Random

from pydantic import Field

from algarabia.core.model import Model
from algarabia.match.journal import Journal
from algarabia.match.kinds import Games, kind_named
from algarabia.match.seats import FaceNumber, Name
from algarabia.net.charter import MatchId, entitles
from algarabia.net.identity import Code, Identity
from algarabia.net.messages import Heartbeat, Message, Phase, write_message
from algarabia.net.news import News
from algarabia.net.results import RoomBook
from algarabia.net.roster import Roster
from algarabia.net.transport import NOW, SOON, Transport


class NodeState(Model):
    """With the journal, all that a device needs to return to its place after a reload."""

    key: Code = ""
    """Its secret key in this room. A record from format 1 has none until it is next opened."""
    token: Code = ""
    """Its token at a table from format 1, until a host has bound that place to its key."""
    name: Name = ""
    face: FaceNumber = 0
    sitters: tuple[Name, ...] = Field(default=(), max_length=8)
    """The people who play on it. A shared screen has none."""
    host: Code = ""
    roster: Roster | None = None
    book: RoomBook = Field(default_factory=RoomBook)
    seen_to_end: int = Field(default=0, ge=0)
    """The number of the last match that it left finished. The signed result may be yet to come."""


class Local:
    def __init__(
        self,
        state: NodeState,
        journal: Journal | None,
        identity: Identity,
        transport: Transport,
        games: Games,
        rng: Random,
    ) -> None:
        self.state, self.journal = state, journal
        self.identity, self.device = identity, identity.device
        self.transport, self.games, self.rng = transport, games, rng
        self.news: list[News] = []
        self.beats: dict[str, Heartbeat] = {}
        """Each device's last heartbeat."""
        self.shelved: tuple[MatchId, Journal] | None = None
        """The unfinished match that was last left, in case the room goes back to it."""
        self._proven: set[tuple[MatchId, str]] = set()

    @property
    def now(self) -> float:
        return self.transport.now

    def note(self, **changes: object) -> None:
        self.state = self.state.model_copy(update=changes)

    def new_code(self) -> str:
        return self.rng.randbytes(8).hex()

    def send(self, device: str, message: Message, wait: float = NOW) -> None:
        self.transport.send(device, write_message(message), wait)

    def chat(self, device: str, message: Message) -> None:
        """Send table talk, unless that would use what the relays have left for play."""
        peer = self.transport.peers.current.get(device)
        if peer and (peer.path != "relay" or self.transport.relays.has_plenty(self.now)):
            self.send(device, message, SOON)

    @property
    def match(self) -> MatchId | None:
        return self.state.roster.match if self.state.roster else None

    @property
    def seats(self) -> tuple[int, ...]:
        return self.state.roster.seats_of(self.device) if self.state.roster else ()

    @property
    def plays(self) -> int:
        return max(0, self.journal.plays) if self.journal else 0

    @property
    def phase(self) -> Phase:
        if self.state.roster is None:
            return "none"
        if not self.state.roster.is_dealt:
            return "lobby"
        return "finished" if self.journal and self.journal.winners else "playing"

    @property
    def floor(self) -> int:
        """The number of the last match that is known to be over."""
        own = self.match.number if self.match and self.phase == "finished" else 0
        return max(own, self.state.seen_to_end, self.state.book.last_number)

    def heard(self) -> dict[str, Heartbeat]:
        """Give the heartbeats of the devices that are present, and can hear this one."""
        return {
            peer.device: self.beats[peer.device]
            for peer in self.transport.present()
            if peer.device in self.beats and not peer.ping.deaf
        }

    def claims(self) -> dict[str, Heartbeat]:
        """Give the heartbeats of the hosts among them, whose right to host is proven."""
        return {device: beat for device, beat in self.heard().items() if self._hosts(device, beat)}

    def _hosts(self, device: str, beat: Heartbeat) -> bool:
        if not (beat.claim and beat.match and beat.phase != "none"):
            return False
        roster = self.state.roster
        if roster and roster.match == beat.match and device != self.state.host:
            stranger = beat.match.is_legacy and not self.is_seated(device, beat) and beat.seat < 8
            if stranger or device in roster.removed:
                return False
        return self._has_right(device, beat)

    def _has_right(self, device: str, beat: Heartbeat) -> bool:
        assert beat.match
        assert beat.claim
        if (beat.match, device) not in self._proven:
            charter = beat.claim.charter if beat.phase != "lobby" else ()
            if not entitles(charter, beat.match, device, self.identity):
                self.beats[device] = beat.but(claim=None)
                return False
            self._proven.add((beat.match, device))
        return True

    def is_seated(self, device: str, beat: Heartbeat) -> bool:
        """Say whether a device has a seat at this device's match. Of a seat from format 1 that
        is not yet bound to a key, only the device's word can be had."""
        roster = self.state.roster
        if roster is None:
            return False
        unbound = [n for n, owner in enumerate(roster.owners) if 0 < len(owner) < 64]
        said = beat.seat in unbound if beat.match == roster.match else bool(unbound)
        return said or bool(roster.seats_of(device))

    def leave_match(self) -> None:
        if self.match and self.journal and self.phase == "playing":
            self.shelved = self.match, self.journal
        if self.match and self.phase == "finished":
            self.note(seen_to_end=max(self.state.seen_to_end, self.match.number))
        self.journal = None
        self.note(roster=None, host="")

    def check(self, roster: Roster, journal: Journal | None) -> None:
        """Raise ValueError unless the match's seats, rules and game fit each other."""
        kind_named(roster.game, self.games).check(roster.config_for(""))
        if journal and (journal.game.name, journal.game.seats) != (roster.game, len(roster.seats)):
            raise ValueError("the game is not the table's")
