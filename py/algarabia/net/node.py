"""One device's place at a table: its links, and its role as host or guest."""

from random import Random
from typing import Any, Literal

from algarabia.core.formats import TooNew
from algarabia.core.model import Model
from algarabia.match.journal import Journal
from algarabia.match.kinds import Games, kind_named
from algarabia.match.seats import Name
from algarabia.match.update import Count
from algarabia.net.following import Following
from algarabia.net.hosting import Hosting
from algarabia.net.messages import PROTOCOL, Heartbeat, Message, OtherProtocol, Signal, read_message
from algarabia.net.news import News
from algarabia.net.peers import ASLEEP, AWAY, BEAT, MOST_LINKS, Peer, after_sleep
from algarabia.net.refusals import Refusals
from algarabia.net.roster import MOST_DEVICES, Code, Roster, device_of


class NodeState(Model):
    """With the journal, all that a device needs to return to its place after a reload."""

    token: Code
    name: Name = ""
    sitters: tuple[Name, ...] = ()
    term: Count = 0
    host: Code = ""
    roster: Roster | None = None


class Node:
    """After each call, store `state` and `journal`, and only then send what is in `outbox`:
    no guest may learn of a play that a reload could take back."""

    def __init__(
        self,
        state: NodeState,
        journal: Journal | None,
        *,
        games: Games,
        rng: Random,
        now: float,
    ) -> None:
        self.state = state
        self.journal = journal
        self.games = games
        self.rng = rng
        self.now = now
        self.device = device_of(state.token)
        self.peers: dict[str, Peer] = {}
        self.outbox: list[tuple[str, str]] = []
        self.news: list[News] = []
        self.refused = Refusals()
        self._next_beat = now
        roster = state.roster
        resumes = (
            roster and state.host == self.device and (not roster.deal or (journal and journal.host))
        )
        self.role: Hosting | Following = Hosting(self) if resumes else Following(self)

    def note(self, **changes: object) -> None:
        self.state = self.state.model_copy(update=changes)

    def new_code(self) -> str:
        return f"{self.rng.getrandbits(64):016x}"

    @property
    def seats(self) -> tuple[int, ...]:
        return self.state.roster.seats_of(self.device) if self.state.roster else ()

    @property
    def other_protocol(self) -> int | None:
        """The newest that a linked device speaks, if it is not ours."""
        return max((peer.protocol for peer in self.peers.values() if peer.protocol), default=None)

    def is_member(self, device: str) -> bool:
        return bool(self.state.roster and self.state.roster.member(device))

    def present(self) -> list[Peer]:
        return [peer for peer in self.peers.values() if peer.beat and self.now - peer.heard < AWAY]

    def send(self, peer: Peer, message: Message) -> None:
        self.outbox.append((peer.link, message.model_dump_json()))

    def link_up(self, link: str, now: float) -> None:
        self._advance(now)
        if len(self.peers) >= MOST_LINKS:
            self.link_down(min(self.peers.values(), key=lambda peer: peer.heard).link, now)
        self.beat_to(self.peers.setdefault(link, Peer(link, now, counted=now)))

    def link_down(self, link: str, now: float) -> None:
        self._advance(now)
        self.peers.pop(link, None)
        self.role.tick()

    def receive(self, link: str, text: str, now: float) -> None:
        """Whatever is malformed, too big, too frequent or out of turn is refused, with its
        reason kept."""
        self._advance(now)
        peer = self.peers.get(link)
        try:
            if peer is None or not peer.admits(text, now, self.role.is_host(peer)):
                raise ValueError("over a limit")
            self._take(peer, read_message(text))
        except ValueError as error:
            self.refused.note(text, error)
            if peer and isinstance(error, OtherProtocol):
                peer.protocol = error.number
            elif peer and isinstance(error, TooNew):
                peer.protocol = PROTOCOL + 1  # It plays a game that only an update brings.

    def check(self, roster: Roster, journal: Journal | None) -> None:
        """Raise ValueError unless the table's seats, rules and game fit each other."""
        kind_named(roster.game, self.games).check(roster.config_for(""))
        if journal and (journal.game.name, journal.game.seats) != (roster.game, len(roster.seats)):
            raise ValueError("the game is not the table's")

    def _take(self, peer: Peer, message: Message) -> None:
        if isinstance(message, Heartbeat):
            if peer.device not in ("", message.device) or message.device == self.device:
                raise ValueError("not the device that it was")
            peer.beat = message
        peer.heard = self.now
        if isinstance(message, Signal):
            self._pass_on(peer, message)
        else:
            self.role.receive(peer, message)

    def tick(self, now: float) -> None:
        self._advance(now)
        self.role.tick()
        if now >= self._next_beat:
            self.beat()

    def _advance(self, now: float) -> None:
        slept_at, self.now = self.now, now
        if now - slept_at > ASLEEP:
            for peer in self.peers.values():
                peer.heard = after_sleep(peer.heard, slept_at, now)
            self.role.resume_after_sleep(slept_at)

    def beat(self) -> None:
        self._next_beat = self.now + BEAT
        self.beat_to(*self.peers.values())

    def beat_to(self, *peers: Peer) -> None:
        hears = sorted({each.device for each in self.present() if self.is_member(each.device)})
        beat = Heartbeat(
            device=self.device, term=self.state.term, hears=tuple(hears[:MOST_DEVICES])
        )
        for peer in peers:
            self.send(peer, beat.model_copy(update=self.role.beat_for(peer)))

    def act(self, seat: int, action: Any) -> None:
        self.role.act(seat, action)

    def react(self, reaction: int) -> None:
        if self.seats:
            self.role.react(self.seats[0], reaction)

    def unlinked(self) -> list[str]:
        """Members whom a neighbour hears and this device doesn't. Of two, the lower id calls."""
        present = self.present()
        heard = {device for peer in present if peer.beat for device in peer.beat.hears}
        heard -= {peer.device for peer in present}
        return sorted(device for device in heard if device > self.device and self.is_member(device))

    def signal(self, to: str, role: Literal["offer", "answer"], code: str) -> None:
        for peer in self.present():
            if peer.beat and to in peer.beat.hears:
                self.send(peer, Signal(sender=self.device, to=to, role=role, code=code))
                return

    def _pass_on(self, peer: Peer, signal: Signal) -> None:
        if not (self.is_member(signal.sender) and self.is_member(peer.device)):
            raise ValueError("a stranger's signal")
        if signal.to == self.device:
            self.news.append(signal)
        elif signal.sender == peer.device:
            for onward in self.present():
                if onward.device == signal.to:
                    self.send(onward, signal)
