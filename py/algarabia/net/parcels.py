"""What crosses a link or a relay: a parcel from one device, with a sealed packet for each peer.

    parcel = protocol (1) | forwarded (1) | sender's key (32) | sender's run (8) | packet…
    packet = receiver's run (8) | counter (4) | length (2) | sealed bytes

A run is a random name for one page's stay in a room. The header proves nothing; a packet does.
A parcel with no packet says hello. Every later protocol keeps the first byte.
"""

import struct
from typing import NamedTuple

PROTOCOL = 2
_HEADER = struct.Struct(">B?32s8s")
_PACKET = struct.Struct(">8sIH")
MOST_PACKETS = 64


class OtherProtocol(ValueError):
    """A parcel or an invite from another version."""

    def __init__(self, number: int) -> None:
        super().__init__(f"protocol {number}")
        self.number = number


class Packet(NamedTuple):
    to: str
    counter: int
    sealed: bytes

    @property
    def size(self) -> int:
        return _PACKET.size + len(self.sealed)


class Parcel(NamedTuple):
    device: str
    run: str
    packets: tuple[Packet, ...] = ()
    forwarded: bool = False
    """Whether a member has passed it on, which happens once at most."""

    def write(self) -> bytes:
        device, run = bytes.fromhex(self.device), bytes.fromhex(self.run)
        return _HEADER.pack(PROTOCOL, self.forwarded, device, run) + b"".join(
            _PACKET.pack(bytes.fromhex(to), counter, len(sealed)) + sealed
            for to, counter, sealed in self.packets
        )

    @classmethod
    def read(cls, data: bytes) -> "Parcel":
        """Parse a parcel. Raises OtherProtocol, or another ValueError."""
        if data and data[0] != PROTOCOL:
            raise OtherProtocol(data[0])
        try:
            _, forwarded, device, run = _HEADER.unpack_from(data)
            at, packets = _HEADER.size, list[Packet]()
            while at < len(data) and len(packets) < MOST_PACKETS:
                to, counter, length = _PACKET.unpack_from(data, at)
                at += _PACKET.size + length
                packets.append(Packet(to.hex(), counter, data[at - length : at]))
        except struct.error:
            at = -1
        if at != len(data):
            raise ValueError("the parcel's length is wrong")
        return cls(device.hex(), run.hex(), tuple(packets), forwarded)
