"""A room's devices, and the links and relays between them, which drop, repeat, delay and break."""

import heapq
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations, count
from random import Random

from algarabia.games.registry import GAMES
from algarabia.match.journal import Journal
from algarabia.net.local import Local, NodeState
from algarabia.net.news import News
from algarabia.net.node import Node
from algarabia.net.relays import SocketOrder
from algarabia.net.transport import NOW
from simulation import secrecy
from simulation.crypto import NativeCrypto
from simulation.relay import Client, Manner, StrictRelay

EPOCH = 1_800_000_000
SECRET = "5e" * 16


@dataclass(eq=False)
class Device:
    name: str
    node: Node
    on: bool = True
    """Off, its tab is closed."""
    frozen: bool = False
    udp: bool = True
    """Whether its direct links carry anything."""
    hears_relays: bool = True
    reaches_relays: bool = True
    island: int = 0
    """Direct links work within an island, and only island 0 has the relays."""
    sockets: dict[str, Client] = field(default_factory=dict)
    news: list[News] = field(default_factory=list)
    said: list[tuple[str, str]] = field(default_factory=list)
    """The last messages that it sent, before they were sealed, each with its receiver's key."""

    @property
    def local(self) -> Local:
        return self.node.local

    @property
    def key(self) -> str:
        return self.node.device


class World:
    def __init__(self, rng: Random, relays: Sequence[Manner] = ("strict",) * 4) -> None:
        self.rng = rng
        self.now = 0.0
        self.devices: list[Device] = []
        self.relays = {f"wss://{n}.invalid": StrictRelay(each) for n, each in enumerate(relays)}
        self.drops = self.repeats = self.delay = 0.0
        self.blocked: set[tuple[Device, Device]] = set()
        """Directions in which a direct link carries nothing."""
        self.links: dict[str, tuple[Device, Device]] = {}
        self._flying: list[tuple[float, int, Device, Node, Callable[[float], None]]] = []
        self._numbers = count()

    def _node(self, state: NodeState, journal: Journal | None, secret: str = SECRET) -> Node:
        return Node(
            state,
            journal,
            secret=secret,
            relays=list(self.relays),
            games=GAMES,
            crypto=NativeCrypto(),
            rng=Random(self.rng.random()),
            now=self.now,
            clock=EPOCH,
        )

    def _overhear(self, device: Device) -> None:
        node, send = device.node, device.node.transport.send

        def checked(receiver: str, text: str, wait: float = NOW) -> None:
            secrecy.check(node.local, receiver, text)
            device.said = [*device.said[-200:], (receiver, text)]
            send(receiver, text, wait)

        setattr(node.transport, "send", checked)  # noqa: B010

    def add(self, name: str, seats: int = 1, udp: bool = True) -> Device:
        state = NodeState(name=name, sitters=(name,) * seats)
        self.devices.append(Device(name, self._node(state, None), udp=udp))
        self._overhear(self.devices[-1])
        return self.devices[-1]

    def close(self, device: Device, noticed: bool = True) -> None:
        """Close a tab. A killed one says no goodbye: the others just stop hearing it."""
        if noticed and device in self.awake():
            device.node.say_goodbye(gives_up_seat=False)
            self._send(device)
            self.deliver()
        device.on = device.frozen = False
        for url in list(device.sockets):
            self.relays[url].clients.remove(device.sockets.pop(url))
        for link, ends in list(self.links.items()):
            if device in ends:
                del self.links[link]
                for end in ends if noticed else ():
                    self._fly(end, partial(end.node.link_down, link))

    def reopen(self, device: Device) -> None:
        """Open a tab from what it had stored, and nothing else."""
        if device.on:
            self.close(device)
        old = device.local
        journal = old.journal and Journal.read(old.journal.lines, GAMES)
        state = NodeState.model_validate_json(old.state.model_dump_json())
        device.node, device.on = self._node(state, journal), True
        self._overhear(device)

    def awake(self) -> list[Device]:
        return [device for device in self.devices if device.on and not device.frozen]

    # Sending.

    def flush(self, device: Device) -> None:
        device.node.flush(self.now)
        device.news += device.local.news
        device.local.news = []
        self._send(device)

    def _send(self, device: Device) -> None:
        transport, rng = device.node.transport, self.rng
        frames, transport.frames = transport.frames, []
        orders, transport.relays.orders = transport.relays.orders, []
        for link, frame in frames:
            for other in self.links.get(link, ()):
                if other is not device and self._carries(device, other):
                    lost, twice = rng.random() < self.drops, rng.random() < self.repeats
                    for _ in range(0 if lost else 1 + twice):
                        arrive = partial(other.node.from_link, link, frame)
                        self._fly(other, arrive, self.delay * rng.random() ** 6)
        for order in orders:
            self._on_socket(device, order)

    def _carries(self, sender: Device, receiver: Device) -> bool:
        near = sender.island == receiver.island and (sender, receiver) not in self.blocked
        return near and sender.udp and receiver.udp

    def _on_socket(self, device: Device, order: SocketOrder) -> None:
        (what, url, text), node = order, device.node
        relay = self.relays[url]

        def answer(frame: str) -> None:
            if device.hears_relays and not device.island:
                self._fly(device, partial(node.from_relay, url, frame))

        if what != "send" and url in device.sockets:
            relay.clients.remove(device.sockets.pop(url))
        if device.island or (text.startswith('["EVENT"') and not device.reaches_relays):
            return
        if what == "open":
            device.sockets[url] = Client(device.name, answer)
            relay.clients.append(device.sockets[url])
            self._fly(device, partial(node.relay_opened, url))
        elif url in device.sockets:
            relay.take(device.sockets[url], text, EPOCH + self.now)

    def _fly(self, to: Device, arrive: Callable[[float], None], delay: float = 0) -> None:
        heapq.heappush(self._flying, (self.now + delay, next(self._numbers), to, to.node, arrive))

    # Time.

    def deliver(self) -> None:
        held = []
        while self._flying and self._flying[0][0] <= self.now:
            woken: dict[Device, None] = {}
            while self._flying and self._flying[0][0] <= self.now:
                flight = _, _, device, node, arrive = heapq.heappop(self._flying)
                if device.frozen:
                    held.append(flight)
                elif device.on and device.node is node:
                    arrive(self.now)
                    woken[device] = None
            for device in woken:
                self.flush(device)
        for flight in held:
            heapq.heappush(self._flying, flight)

    def step(self, seconds: float = 0.5) -> None:
        self.now += seconds
        linked = {frozenset(ends) for ends in self.links.values()}
        for one, other in combinations(self.awake(), 2):
            if frozenset((one, other)) not in linked and self._can_link(one, other):
                link = f"link {next(self._numbers)}"
                self.links[link] = one, other
                for end in (one, other):
                    end.node.link_up(link, self.now)
        for device in self.awake():
            self.flush(device)
        self.deliver()

    def _can_link(self, one: Device, other: Device) -> bool:
        """Say whether a handshake could be made: over the relays, or by hand where none is."""
        met = not self.relays or any(p.device == other.key for p in one.node.transport.present())
        return met and self._carries(one, other) and self._carries(other, one)

    def run(self, seconds: float) -> None:
        for _ in range(round(2 * seconds)):
            self.step()
