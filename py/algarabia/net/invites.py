"""Invites and replies, as the codes in their links. They name no server.

    code = base64(protocol | via | secret (16) | root | host | room | game | handshake) + checksum

Each field from `root` to `game` has its length first. A group keeps its link for years, so every
later protocol must read the group links of every earlier one. Protocol 1's ended at the secret.
"""

import struct
import zlib
from base64 import b64decode, urlsafe_b64encode
from typing import Literal, NamedTuple, get_args

from algarabia.match.seats import LONGEST_NAME
from algarabia.net.handshake import SessionDescription
from algarabia.net.parcels import PROTOCOL, OtherProtocol
from algarabia.net.results import LONGEST_TITLE

Via = Literal["direct", "stun", "relay"]
VIAS: tuple[Via, ...] = get_args(Via)
LONGEST_CODE = 2000
_START = struct.Struct(">BB16s")


class BadCode(ValueError):
    """A code that is cut short, or was changed on the way."""


class Ticket(NamedTuple):
    """An invite, or the reply to one."""

    via: Via
    secret: str
    """32 hex digits, from which the room's address and key on the relays come."""
    root: str = ""
    """Names the room that a new link carries on, so that its members keep their places."""
    host: str = ""
    """With `title` and `game`, what the invite page shows before anything is contacted."""
    title: str = ""
    game: str = ""
    number: int = 0
    """Which of a device's reply-link invites this is."""
    description: SessionDescription | None = None
    edition: int = 0
    """How many links the room had before this one. It is written after `root`."""

    def code(self) -> str:
        data = _START.pack(PROTOCOL, VIAS.index(self.via), bytes.fromhex(self.secret))
        texts = (text.encode() for text in (self.host, self.title, self.game))
        root = bytes.fromhex(self.root) + self.edition.to_bytes(2) if self.root else b""
        data += b"".join(bytes([len(each)]) + each for each in (root, *texts))
        if self.description:
            data += self.number.to_bytes(4) + self.description.pack()
        # The sum goes last, in hex: a chat app would leave a final "-" or "_" out of the link.
        text = urlsafe_b64encode(data).decode().rstrip("=")
        return f"{text}{zlib.crc32(text.encode()):08x}"

    @classmethod
    def read(cls, code: str) -> "Ticket":
        """Parse a code. Raises BadCode, or OtherProtocol."""
        text = code[:-8]
        if not (code.isascii() and 8 < len(code) <= LONGEST_CODE):
            raise BadCode("its length is wrong")
        if code[-8:] != f"{zlib.crc32(text.encode()):08x}":
            raise BadCode("its sum is wrong")
        try:
            data = b64decode(text + "=" * (-len(text) % 4), b"-_", validate=True)
            protocol = data[0]
            if protocol == 1 and len(data) == _START.size:
                return _unpack(data + bytes(4))
            if protocol == PROTOCOL:
                return _unpack(data)
        except (ValueError, IndexError, struct.error) as error:
            raise BadCode("it is not an invite") from error
        raise OtherProtocol(protocol)


def _unpack(data: bytes) -> Ticket:
    _, via, secret = _START.unpack_from(data)
    rest, fields = data[_START.size :], []
    for _ in range(4):
        fields.append(rest[1 : 1 + rest[0]])
        rest = rest[1 + rest[0] :]
    host, title, game = (each.decode() for each in fields[1:])
    if len(fields[0]) not in (0, 10) or len(host) > LONGEST_NAME or len(title) > LONGEST_TITLE:
        raise ValueError("a field is too long")
    description = SessionDescription.unpack(rest[4:]) if rest else None
    number = int.from_bytes(rest[:4])
    root, edition = fields[0][:8].hex(), int.from_bytes(fields[0][8:])
    return Ticket(VIAS[via], secret.hex(), root, host, title, game, number, description, edition)
