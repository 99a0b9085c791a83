"""Carries texts between proven devices, each pair by the best path that works both ways.

    direct   their own WebRTC link
    member   a third device that has a direct path to both, and passes the packets on unread
    relay    the room's relays, where one event serves every peer

Every pair starts on the relays, and each fast path that is open is probed all the while. A path
works when packets have lately come by it and the peer's ping says the same. Delivery is not
promised: the messages above say what a device holds, and are sent again if it lacks something.
"""

from base64 import b64decode, b64encode
from collections.abc import Callable
from itertools import count
from math import inf
from typing import NamedTuple

from algarabia.net.budget import Allowance
from algarabia.net.directory import Directory
from algarabia.net.identity import Identity
from algarabia.net.nostr import LARGEST_PARCEL
from algarabia.net.parcels import Packet, Parcel
from algarabia.net.peers import (
    BEAT,
    BURST,
    FAST,
    RATE,
    RELAY_AWAY,
    RELAY_BEAT,
    Path,
    Peer,
    Ping,
)
from algarabia.net.relays import Audience, RelayPool

NOW, SOON, LATER, AT_REST = 0.0, 0.4, 6.0, inf
"""How long a text may wait for company on the relays. On a fast path none waits."""
MOST_QUEUED = 64
LONGEST_FRAME = 40_000
GREETING = 10.0
"""Seconds after a start or a waking in which each relay that opens is greeted."""


class Received(NamedTuple):
    device: str
    text: str


class Reached(NamedTuple):
    """A device has come, come back, or changed its path, so texts may have been lost."""

    device: str
    is_new_run: bool


class Transport:
    """Call `flush` after anything else. Then send `frames`, and carry out the pool's orders."""

    def __init__(
        self,
        identity: Identity,
        run: str,
        relays: RelayPool,
        heartbeat: Callable[[str], str],
        now: float,
    ) -> None:
        self.relays = relays
        self.peers = Directory(identity, run)
        self.now = now
        self.inbox: list[Received | Reached] = []
        self.frames: list[tuple[str, str]] = []
        """For direct links: each link's name, and a text."""
        self.seeking = True
        """Whether someone is missing, so that heartbeats go to the relays even with no peer."""
        self._header = Parcel(identity.device, run)
        self._heartbeat = heartbeat
        self._counters = count(1)
        self._links: dict[str, Allowance] = {}
        self._hello_due = self._posted = self._woken = now

    def present(self) -> list[Peer]:
        return [peer for peer in self.peers.current.values() if peer.is_present(self.now)]

    def send(self, device: str, text: str, wait: float = NOW) -> None:
        if peer := self.peers.current.get(device):
            peer.queue = [*peer.queue[1 - MOST_QUEUED :], text]
            peer.due = min(peer.due, self.now + wait)

    def is_waiting(self, device: str) -> bool:
        """Say whether a text for this device has yet to leave."""
        return device in self.peers.current and bool(self.peers.current[device].queue)

    def announce(self, wait: float = SOON) -> None:
        """Bring every peer's next heartbeat forward."""
        for peer in self.present():
            peer.beat_by(self.now + (wait if peer.path == "relay" else 0))

    def wake(self, slept_at: float) -> None:
        """Ask everyone for a sign of life, after a sleep or a change of network."""
        self._woken = self.now
        for peer in self.peers.all():
            peer.excuse_sleep(slept_at, self.now)

    def say_goodbye(self) -> None:
        for peer in self.present():
            peer.beat_by(self.now)
        self.flush(bye=True)

    # Receiving.

    def link_up(self, link: str) -> None:
        self._links[link] = Allowance(4 * BURST, 4 * RATE)
        self._hello_due = self.now

    def link_down(self, link: str) -> None:
        self._links.pop(link, None)
        for peer in self.peers.all():
            if peer.link == link:
                peer.link = None

    def from_link(self, link: str, frame: str) -> None:
        """Take a frame from a direct link. Raises ValueError."""
        if link not in self._links:
            self.link_up(link)  # The first frame can come before the news that the link is open.
        if len(frame) > LONGEST_FRAME or not self._links[link].take(self.now):
            raise ValueError("over a limit")
        parcel = Parcel.read(b64decode(frame, validate=True))
        if parcel.packets and parcel.packets[0].to != self._header.run:
            self._forward(link, parcel)
            return
        peer = self.peers.meet(parcel.device, parcel.run, self.now)
        if not parcel.packets and not parcel.forwarded:
            self._remember(peer)
            self._send_on(link, peer, [self._ping(peer)])
        for packet in parcel.packets[:1]:
            self._open(peer, packet, "member" if parcel.forwarded else "direct", link)

    def _forward(self, link: str, parcel: Parcel) -> None:
        near = self._near()
        if not parcel.forwarded and any(p.link == link and p.run == parcel.run for p in near):
            for peer in near:
                if peer.link and peer.run == parcel.packets[0].to:
                    self._frame(peer.link, parcel._replace(forwarded=True))

    def from_relay(self, url: str, frame: str) -> None:
        """Take a frame from a relay. Raises ValueError."""
        data = self.relays.heard(url, frame, self.now)
        if data is None:
            return
        parcel = Parcel.read(data)
        peer = self.peers.meet(parcel.device, parcel.run, self.now)
        if not peer.is_present(self.now):
            peer.ping = peer.ping.model_copy(update={"relays": (self.relays.relays[url].tag,)})
            self._remember(peer)
        for packet in parcel.packets:
            if packet.to == self._header.run:
                self._open(peer, packet, "relay")

    def _remember(self, peer: Peer) -> None:
        """Greet a peer that shows itself after it had been forgotten."""
        if self.now >= peer.remembered_until and not self.peers.is_superseded(peer, self.now):
            peer.remembered_until, peer.wants_answer = self.now + RELAY_AWAY, True
            peer.beat_by(self.now)

    def _open(self, peer: Peer, packet: Packet, path: Path, link: str | None = None) -> None:
        now, is_newest = self.now, packet.counter > peer.cipher.newest
        text = peer.cipher.open(packet)
        if not peer.allowance.take(now):
            raise ValueError("over a limit")
        if self.peers.is_superseded(peer, now):
            raise ValueError("from a page that has since been opened again")
        ping, *texts = (text or "").split("\n")
        if ping and is_newest:
            self._on_ping(peer, Ping.model_validate_json(ping))
        if path == "direct":
            peer.link = link
        if path in FAST and path not in peer.hears(now):
            peer.probe_due = now
        if not peer.is_present(now):
            self.inbox.append(Reached(peer.device, self.peers.current.get(peer.device) is not peer))
            self.peers.promote(peer)
            peer.beat_by(now if peer.proven or peer.beaten < 0 else inf)
        peer.note_packet(path, now)
        self.inbox += [Received(peer.device, each) for each in texts if each]
        if peer.ping.bye:
            peer.present_until = peer.remembered_until = now
            peer.ping = Ping()

    def _on_ping(self, peer: Peer, ping: Ping) -> None:
        if ping.answer:
            peer.beat_by(self.now)
        if ping.deaf != peer.ping.deaf:
            self.inbox.append(Reached(peer.device, False))
        peer.ping = ping
        for device, run in ping.near:
            if device != self._header.device:
                other = self.peers.meet(device, run, self.now)
                if not self.peers.is_superseded(other, self.now):
                    other.remembered_until = max(other.remembered_until, self.now + 2 * BEAT)

    # Sending.

    def flush(self, bye: bool = False) -> None:
        """Choose each peer's path, and send whatever is due."""
        self.relays.tick(self.now)
        self._say_hello()
        peers, near = self.peers.remembered(self.now), self._near()
        for peer in peers:
            self._choose_path(peer, near)
        for peer in peers:
            self._flush_fast(peer, bye)
        if self.relays.relays:
            self._flush_slow([peer for peer in peers if peer.path == "relay"], bye)

    def _near(self) -> list[Peer]:
        return [peer for peer in self.present() if peer.works("direct", self.now)]

    def _say_hello(self) -> None:
        if self.now >= self._hello_due:
            self._hello_due = self.now + BEAT
            claimed = {peer.link for peer in self.peers.current.values()}
            for link in [each for each in self._links if each not in claimed]:
                self._frame(link, self._header)
        joined, self.relays.joined = self.relays.joined, []
        was_cut_off = len(joined) == len(self.relays.listening())
        for relay in joined if was_cut_off or self.now - self._woken < GREETING else ():
            self.relays.post_on(relay, self._header.write(), self.now)
            self._posted = self.now
        for peer in self.peers.remembered(self.now) if joined and was_cut_off else ():
            if peer.path == "relay" and peer.proven:
                self._ask_again(peer)

    def _choose_path(self, peer: Peer, near: list[Peer]) -> None:
        now = self.now
        if peer in near:
            peer.carrier = None
        elif not (peer.carrier in near and peer.works("member", now)):
            able = [each for each in near if (peer.device, peer.run) in each.ping.near]
            peer.carrier = able[int(now // (3 * BEAT)) % len(able)] if able else None
        working = [each for each in FAST if peer.works(each, now)]
        path = working[0] if working else "relay"
        if path != peer.path:
            peer.path = path
            self._ask_again(peer)

    def _ask_again(self, peer: Peer) -> None:
        peer.wants_answer = True
        peer.beat_by(self.now)
        if self.peers.current.get(peer.device) is peer:
            self.inbox.append(Reached(peer.device, False))

    def _flush_fast(self, peer: Peer, bye: bool) -> None:
        now, carried = self.now, peer.carrier and peer.carrier.link
        main = carried if peer.path == "member" else peer.link
        if peer.path == "relay":  # With no relays, a path that may not work is better than none.
            main = None if self.relays.relays else peer.link or carried
        probing = now >= peer.probe_due
        if probing:
            peer.probe_due = now + BEAT
            for link in (peer.link, carried):
                if link and link != main:
                    self._send_on(link, peer, [self._ping(peer)])
        if main and (peer.queue or probing or now >= peer.beat_due):
            self._send_on(main, peer, self._lines(peer, probing or now >= peer.beat_due, bye))
        elif not (main or self.relays.relays):
            peer.queue = []

    def _flush_slow(self, peers: list[Peer], bye: bool) -> None:
        now = self.now
        urgent = any(now >= min(peer.due, peer.beat_due) for peer in peers)
        oldest = min((peer.beaten for peer in peers), default=self._posted if self.seeking else inf)
        if not (urgent or now - oldest >= RELAY_BEAT) or not self.relays.has_room(now):
            return
        self._posted = now
        parcels: list[list[tuple[Peer, Packet]]] = [[]]
        for peer in peers:
            beats = bye or peer.beat_due < inf or now - peer.beaten >= RELAY_BEAT / 4
            if beats or peer.queue:
                peer.beaten = now if beats else peer.beaten
                text = "\n".join(self._lines(peer, beats, bye))
                for packet in peer.cipher.seal(text, self._counters):
                    if sum(each.size for _, each in parcels[-1]) + packet.size > LARGEST_PARCEL:
                        parcels.append([])
                    parcels[-1].append((peer, packet))
        for parts in parcels:
            parcel = self._header._replace(packets=tuple(packet for _, packet in parts))
            audiences = [Audience(peer.ping.relays) for peer, _ in parts]
            self.relays.post(parcel.write(), audiences, urgent, now)

    def _lines(self, peer: Peer, beats: bool, bye: bool) -> list[str]:
        """Empty a peer's queue. A heartbeat goes last, so that it tells of what went with it."""
        lines, peer.queue, peer.due = peer.queue, [], inf
        if not (beats or bye):
            return ["", *lines]
        ping = self._ping(peer, answer=peer.wants_answer, bye=bye)
        peer.beat_due, peer.wants_answer = inf, False
        return [ping, *lines, self._heartbeat(peer.device)]

    def _ping(self, peer: Peer, answer: bool = False, bye: bool = False) -> str:
        near = self._near() if peer.path == "direct" else []
        return Ping.model_construct(
            hears=peer.hears(self.now),
            deaf=peer.is_deaf_to_it(self.now),
            slow=peer.path == "relay" and bool(self.relays.relays),
            near=tuple((each.device, each.run) for each in near[:32] if each is not peer),
            relays=tuple(self.relays.heard_on()[:16]),
            answer=answer,
            bye=bye,
        ).model_dump_json(exclude_defaults=True)

    def _send_on(self, link: str, peer: Peer, lines: list[str]) -> None:
        for packet in peer.cipher.seal("\n".join(lines), self._counters):
            self._frame(link, self._header._replace(packets=(packet,)))

    def _frame(self, link: str, parcel: Parcel) -> None:
        self.frames.append((link, b64encode(parcel.write()).decode()))
