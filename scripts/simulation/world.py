"""Devices, and the links between them, which drop, repeat, delay and break."""

import heapq
from dataclasses import dataclass, field
from itertools import combinations, count
from random import Random

from algarabia.games.registry import GAMES
from algarabia.match.journal import Journal
from algarabia.net.news import News
from algarabia.net.node import Node, NodeState
from simulation import secrecy


@dataclass(eq=False)
class Device:
    name: str
    node: Node
    on: bool = True
    """Off, its tab is closed."""
    frozen: bool = False
    island: int = 0
    """Devices on different islands cannot reach each other."""
    news: list[News] = field(default_factory=list)


class World:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.now = 0.0
        self.devices: list[Device] = []
        self.drops = self.repeats = self.delay = 0.0
        self._links: dict[str, tuple[Device, Device]] = {}
        self._flying: list[tuple[float, int, str, Device, str]] = []
        self._numbers = count()

    def _node(self, state: NodeState, journal: Journal | None) -> Node:
        return Node(state, journal, games=GAMES, rng=Random(self.rng.random()), now=self.now)

    def add(self, state: NodeState) -> Device:
        self.devices.append(Device(state.name, self._node(state, None)))
        return self.devices[-1]

    def close(self, device: Device, noticed: bool = True) -> None:
        """A killed tab closes no link: the others just stop hearing it."""
        device.on = device.frozen = False
        for link, ends in list(self._links.items()):
            if device in ends:
                del self._links[link]
                for end in ends:
                    if noticed and end.on and not end.frozen:
                        end.node.link_down(link, self.now)

    def reopen(self, device: Device) -> None:
        """From what it had stored, and nothing else."""
        old = device.node
        journal = old.journal and Journal.read(old.journal.lines, GAMES)
        device.node = self._node(
            NodeState.model_validate_json(old.state.model_dump_json()), journal
        )
        device.on = True

    def awake(self) -> list[Device]:
        return [device for device in self.devices if device.on and not device.frozen]

    def flush(self, device: Device) -> None:
        node, rng = device.node, self.rng
        device.news += node.news
        outbox, node.outbox, node.news = node.outbox, [], []
        for link, text in outbox:
            if link not in self._links:
                continue
            (other,) = (end for end in self._links[link] if end is not device)
            secrecy.check(node, other.node, text)
            copies = 0 if rng.random() < self.drops else 2 if rng.random() < self.repeats else 1
            for _ in range(copies if device.island == other.island else 0):
                due = self.now + self.delay * rng.random() ** 6
                heapq.heappush(self._flying, (due, next(self._numbers), link, other, text))

    def deliver(self) -> None:
        held = []
        while self._flying and self._flying[0][0] <= self.now:
            flight = _, _, link, device, text = heapq.heappop(self._flying)
            if device.frozen:
                held.append(flight)
            elif link in self._links:
                device.node.receive(link, text, self.now)
                self.flush(device)
        for flight in held:
            heapq.heappush(self._flying, flight)

    def step(self, seconds: float = 0.5) -> None:
        self.now += seconds
        linked = {frozenset(ends) for ends in self._links.values()}
        for ends in combinations(self.awake(), 2):
            if frozenset(ends) not in linked and ends[0].island == ends[1].island:
                link = f"link {next(self._numbers)}"
                self._links[link] = ends
                for end in ends:
                    end.node.link_up(link, self.now)
        for device in self.awake():
            device.node.tick(self.now)
            self.flush(device)
        self.deliver()

    def run(self, seconds: float) -> None:
        for _ in range(round(2 * seconds)):
            self.step()
