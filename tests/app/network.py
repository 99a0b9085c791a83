"""A network in memory, for whole apps to meet over."""

import asyncio
from collections import defaultdict
from itertools import count

from algarabia.net.handshake import IceCandidate, SessionDescription
from simulation.crypto import NativeCrypto
from simulation.relay import Client, StrictRelay
from simulation.world import EPOCH

LAG = 0.01


def later(call, *args):
    asyncio.get_running_loop().call_later(LAG, call, *args)


def true_time():
    return EPOCH + asyncio.get_running_loop().time()


class Air:
    def __init__(self):
        self.relays = defaultdict(StrictRelay)
        self.relays_answer = self.udp = True
        self.contacted = []
        """Every server that a device was told to use."""
        self.halves = {}
        self.numbers = count(1)

    def browser(self):
        """A network for one browser's tabs."""
        network = Network(self)
        return lambda: network

    def events(self, network=None):
        """What the relays were sent, by one device or by all."""
        logs = (each for relay in self.relays.values() for each in relay.log)
        return [each for each in logs if network is None or each.address == network.address]


class Network:
    def __init__(self, air):
        self.air = air
        self.address = f"10.0.0.{next(air.numbers)}"
        self.takers, self.watchers = [], []
        self.camera = None
        self.cut = False
        """Off the network, without its links closing."""
        self.udp = self.is_heard = True
        self.hidden = False
        self.clock_error = 0

    def links(self, listener):
        return Links(self, listener)

    def sockets(self, listener):
        return Sockets(self, listener)

    async def crypto(self):
        return NativeCrypto()

    def wall_clock(self):
        return true_time() + self.clock_error

    def watch(self, changed):
        self.watchers.append(changed)
        return lambda: self.watchers.remove(changed)

    def changed(self, reconnect=True):
        for each in self.watchers:
            each(reconnect)

    def take_links(self, take):
        self.takers.append(take)
        return lambda: self.takers.remove(take)

    async def hand_over(self, address):
        return "".join(take(address) for take in self.takers)

    async def scan(self):
        await asyncio.sleep(0.5)
        return self.camera


class Sockets:
    def __init__(self, network, listener):
        self.network, self.air, self.listener = network, network.air, listener
        self.clients = {}

    def open(self, url):
        self.air.contacted.append(url)
        if self.network.cut or not self.air.relays_answer:
            later(self.listener.socket_closed, url)
            return
        client = Client(self.network.address, lambda frame: inbox.append(frame) or later(deliver))
        inbox = []

        def deliver():
            frame = inbox.pop(0)
            if self.clients.get(url) is client and not self.network.cut:
                self.listener.from_socket(url, frame)

        self.clients[url] = client
        self.air.relays[url].clients.append(client)
        later(self.listener.socket_opened, url)

    def send(self, url, text):
        lost = self.network.cut or (text.startswith('["EVENT"') and not self.network.is_heard)
        if url in self.clients and not lost:
            self.air.relays[url].take(self.clients[url], text, true_time())

    def close(self, url):
        if url in self.clients:
            self.air.relays[url].clients.remove(self.clients.pop(url))


class Links:
    def __init__(self, network, listener):
        self.network, self.air, self.listener = network, network.air, listener
        self.made, self.ends, self.inbox = set(), {}, []

    async def offer(self, ice):
        self.air.contacted += ice
        await asyncio.sleep(0.1)
        number = next(self.air.numbers)
        half = SessionDescription(
            f"uf{number:04}", "p" * 24, bytes(32), (IceCandidate("host", "10.0.0.1", number),)
        )
        self.air.halves[half] = self, f"link {number}"
        self.made.add(f"link {number}")
        return f"link {number}", half

    async def answer(self, ice, offer):
        return await self.offer(ice)

    async def accept(self, link, answer):
        self._connect(link, *self.air.halves[answer])

    def _reaches(self, other):
        ends = self.network, other.network
        return self.air.udp and all(end.udp and not end.cut for end in ends)

    def _connect(self, link, other, its_link):
        if link not in self.made or its_link not in other.made:
            return
        if not self._reaches(other):
            asyncio.get_running_loop().call_later(2, self._connect, link, other, its_link)
            return
        self.ends[link], other.ends[its_link] = (other, its_link), (self, link)
        self.listener.link_up(link)
        other.listener.link_up(its_link)

    def send(self, link, text):
        other, its_link = self.ends.get(link, (None, None))
        if other and self._reaches(other) and self.network.is_heard:
            other.inbox.append((its_link, text))
            later(other._deliver)

    def _deliver(self):
        link, text = self.inbox.pop(0)
        if link in self.made:
            self.listener.from_link(link, text)

    def drop(self, link):
        self.made.discard(link)
        if link in self.ends:
            other, its_link = self.ends.pop(link)
            del other.ends[its_link]
            if self._reaches(other):
                asyncio.get_running_loop().call_later(2 * LAG, other.listener.link_down, its_link)

    def close(self):
        for link in sorted(self.made):
            self.drop(link)
