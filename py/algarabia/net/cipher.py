"""Seals texts for one peer and opens its own, whatever path they take.

The keys come from both devices' keys and both runs. So a packet proves who sent it, and is void
once either page has been reloaded. Within a run, each counter is taken once.
"""

import zlib
from collections.abc import Iterator

from algarabia.net.identity import Identity, derive
from algarabia.net.parcels import Packet

PIECE = 24_000
"""Bytes of a compressed text in one packet, so that a relay's event stays under 48 kB."""
LONGEST = 2 * 1024 * 1024
"""Bytes of a text. A host sends the table's words."""
WINDOW = 512
"""How many counters are remembered. A packet that so many later ones have overtaken is lost."""
MOST_UNFINISHED = 4


class Cipher:
    """The two directions between this run and one run of another device."""

    def __init__(self, identity: Identity, own_run: str, device: str, run: str) -> None:
        """Raises ValueError if the device's id is no key."""
        shared, self._crypto, self._to = identity.shared_with(device), identity.crypto, run
        self._sealing = derive(f"packet/{identity.device}/{own_run}/{run}", shared)
        self._opening = derive(f"packet/{device}/{run}/{own_run}", shared)
        self.newest = 0
        """The highest counter that has been taken."""
        self._floor = 0
        self._taken: set[int] = set()
        self._unfinished: dict[int, dict[int, bytes]] = {}

    def seal(self, text: str, counters: Iterator[int]) -> list[Packet]:
        """Compress a text and seal it, in as many packets as it needs."""
        data = zlib.compress(text.encode())
        pieces = [data[at : at + PIECE] for at in range(0, len(data), PIECE)]
        packets = []
        for (number, piece), counter in zip(enumerate(pieces), counters, strict=False):
            plain = bytes([number, len(pieces)]) + piece
            sealed = self._crypto.seal(self._sealing, counter.to_bytes(12), plain)
            packets.append(Packet(self._to, counter, sealed))
        return packets

    def open(self, packet: Packet) -> str | None:
        """Give a packet's text, or None while pieces of it are still to come. Raises ValueError
        for a packet that is forged, changed or repeated."""
        counter = packet.counter
        if counter <= self._floor or counter in self._taken:
            raise ValueError("a repeat")
        plain = self._crypto.unseal(self._opening, counter.to_bytes(12), packet.sealed)
        self._take(counter)
        if len(plain) < 2 or not plain[0] < plain[1] <= LONGEST // PIECE + 1:
            raise ValueError("a piece of no text")
        number, count = plain[:2]
        pieces = self._unfinished.pop(counter - number, {}) | {number: plain[2:]}
        if len(pieces) == count:
            return _inflated(b"".join(pieces[each] for each in sorted(pieces)))
        self._unfinished[counter - number] = pieces
        if len(self._unfinished) > MOST_UNFINISHED:
            del self._unfinished[min(self._unfinished)]
        return None

    def _take(self, counter: int) -> None:
        self._taken.add(counter)
        self.newest = max(self.newest, counter)
        if len(self._taken) > 2 * WINDOW:
            self.refuse_up_to(sorted(self._taken)[WINDOW])

    def refuse_up_to(self, counter: int) -> None:
        self._floor = counter
        self._taken = {each for each in self._taken if each > counter}


def _inflated(data: bytes) -> str:
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(data, LONGEST)
    except zlib.error:
        raise ValueError("it is not compressed text") from None
    if not inflater.eof:
        raise ValueError("over the limit of size")
    return text.decode()
