"""One device's place at a table: its links, and its role as host or guest."""

from collections.abc import Callable
from random import Random
from typing import Any, Literal

from algarabia.game import Model
from algarabia.table.journal import Games, Journal
from algarabia.table.net.following import Following
from algarabia.table.net.hosting import Hosting
from algarabia.table.net.messages import Beat, Message, OtherProtocol, Signal, read_message
from algarabia.table.net.news import News
from algarabia.table.net.peers import ASLEEP, AWAY, BEAT, MOST_LINKS, Peer, after_sleep
from algarabia.table.net.roster import MOST_DEVICES, Code, Roster, device_of
from algarabia.table.seats import Name
from algarabia.table.update import Count


class Memo(Model):
    """With the journal, all that a device needs to return to its place after a reload."""

    token: Code
    name: Name = ""
    sitters: tuple[Name, ...] = ()
    term: Count = 0
    host: Code = ""
    roster: Roster | None = None


class Node:
    """After each call, store `memo` and `journal`, and only then send what is in `outbox`:
    no guest may learn of a play that a reload could take back."""

    def __init__(
        self,
        memo: Memo,
        journal: Journal | None,
        *,
        games: Games,
        rng: Random,
        now: float,
        check: Callable[[Roster, Journal | None], None] = lambda roster, journal: None,
    ) -> None:
        self.memo = memo
        self.journal = journal
        self.games = games
        self.rng = rng
        self.now = now
        self.check = check
        """Raises ValueError if the app cannot show this table."""
        self.device = device_of(memo.token)
        self.peers: dict[str, Peer] = {}
        self.outbox: list[tuple[str, str]] = []
        self.news: list[News] = []
        self.refused = 0
        self._next_beat = now
        roster = memo.roster
        resumes = (
            roster and memo.host == self.device and (not roster.deal or (journal and journal.host))
        )
        self.role: Hosting | Following = Hosting(self) if resumes else Following(self)

    def note(self, **changes: object) -> None:
        self.memo = self.memo.model_copy(update=changes)

    def new_code(self) -> str:
        return f"{self.rng.getrandbits(64):016x}"

    @property
    def seats(self) -> tuple[int, ...]:
        return self.memo.roster.seats_of(self.device) if self.memo.roster else ()

    @property
    def other_protocol(self) -> int | None:
        """The newest that a linked device speaks, if it is not ours."""
        return max((peer.protocol for peer in self.peers.values() if peer.protocol), default=None)

    def is_member(self, device: str) -> bool:
        return bool(self.memo.roster and self.memo.roster.member(device))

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
        """Whatever is malformed, too big, too frequent or out of turn is counted and ignored."""
        self._advance(now)
        peer = self.peers.get(link)
        try:
            if peer is None or not peer.admits(text, now, self.role.is_host(peer)):
                raise ValueError("over a limit")
            self._take(peer, read_message(text))
        except OtherProtocol as other:
            assert peer
            peer.protocol = other.number
        except ValueError:
            self.refused += 1

    def _take(self, peer: Peer, message: Message) -> None:
        if isinstance(message, Beat):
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
            self.role.wake(slept_at)

    def beat(self) -> None:
        self._next_beat = self.now + BEAT
        self.beat_to(*self.peers.values())

    def beat_to(self, *peers: Peer) -> None:
        hears = sorted({each.device for each in self.present() if self.is_member(each.device)})
        beat = Beat(device=self.device, term=self.memo.term, hears=tuple(hears[:MOST_DEVICES]))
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
