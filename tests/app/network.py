"""A network in memory, for whole apps to meet over."""

import asyncio
from itertools import count

from algarabia.net.invites import IceCandidate, SessionDescription


class Air:
    def __init__(self):
        self.relays_answer = True
        self.contacted = []
        """Every server that a device was told to use."""
        self.rooms = {}
        self.halves = {}
        self.numbers = count(1)

    def browser(self):
        """A network for one browser's tabs."""
        network = Network(self)
        return lambda: network


class Network:
    def __init__(self, air):
        self.air = air
        self.takers = []
        self.camera = None
        self.cut = False
        """Off the network, without its links closing."""

    def links(self, listener):
        return Links(self, listener)

    def take_links(self, take):
        self.takers.append(take)
        return lambda: self.takers.remove(take)

    async def hand_over(self, address):
        return "".join(take(address) for take in self.takers)

    async def qr(self, text):
        return [[True, False], [False, True]]

    async def scan(self):
        await asyncio.sleep(0.5)
        return self.camera


class Links:
    def __init__(self, network, listener):
        self.network, self.air, self.listener = network, network.air, listener
        self.ends = {}
        self.room = None

    async def _half(self, ice):
        self.air.contacted += ice
        await asyncio.sleep(0.1)
        number = next(self.air.numbers)
        half = SessionDescription(
            f"uf{number:04}", "p" * 24, bytes(32), (IceCandidate("host", "10.0.0.1", number),)
        )
        self.air.halves[half] = self, f"link {number}"
        return f"link {number}", half

    async def offer(self, ice):
        return await self._half(ice)

    async def answer(self, ice, offer):
        return await self._half(ice)

    async def accept(self, link, answer):
        self._join(link, *self.air.halves[answer])

    def _join(self, link, other, its_link):
        self.ends[link], other.ends[its_link] = (other, its_link), (self, link)
        self.listener.link_up(link)
        other.listener.link_up(its_link)

    async def meet(self, relays, ice, room):
        self.air.contacted += [*relays, *ice]
        if self.air.relays_answer:
            self.room = self.air.rooms.setdefault(room, [])
            for other in self.room:
                link = f"link {next(self.air.numbers)}"
                self._join(link, other, link)
            self.room.append(self)

    def relay_answers(self):
        return self.room is not None

    def send(self, link, text):
        if link in self.ends:
            asyncio.get_running_loop().call_later(0.01, self._deliver, link, text)

    def _deliver(self, link, text):
        other, its_link = self.ends.get(link, (None, None))
        if other and not (self.network.cut or other.network.cut):
            other.listener.message(its_link, text)

    def drop(self, link):
        if link in self.ends:
            other, its_link = self.ends.pop(link)
            del other.ends[its_link]
            other.listener.link_down(its_link)

    def close(self):
        for link in list(self.ends):
            self.drop(link)
        if self.room:
            self.room.remove(self)
