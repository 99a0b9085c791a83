"""One side of a WebRTC handshake, packed small enough for a link or a QR code."""

import re
import struct
from ipaddress import ip_address
from typing import Literal, NamedTuple
from uuid import UUID

MOST_CANDIDATES = 12

_CANDIDATE = re.compile(
    r"a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ (host|srflx|relay)", re.IGNORECASE
)
_KINDS = ("host", "srflx", "relay")
_PREFERENCES = (126, 100, 2)
_ICE_TEXT = re.compile(r"[A-Za-z0-9+/]{4,255}")


class IceCandidate(NamedTuple):
    kind: str
    address: str
    port: int

    def line(self, foundation: int) -> str:
        preference = _PREFERENCES[_KINDS.index(self.kind)]
        priority = preference << 24 | (0x7E00 if ":" in self.address else 0x7F00) << 8 | 255
        related = "" if self.kind == "host" else " raddr 0.0.0.0 rport 9"
        place = f"{self.address} {self.port} typ {self.kind}{related}"
        return f"candidate:{foundation} 1 udp {priority} {place}"


class SessionDescription(NamedTuple):
    """One side of a WebRTC handshake: all that a session description has to say."""

    ufrag: str
    password: str
    fingerprint: bytes
    candidates: tuple[IceCandidate, ...]

    @classmethod
    def of(cls, sdp: str) -> "SessionDescription":
        ufrag, password, fingerprint = (
            re.findall(rf"a={name}(\S+)", sdp)[0]
            for name in ("ice-ufrag:", "ice-pwd:", "fingerprint:sha-256 ")
        )
        found = (
            IceCandidate(kind.lower(), host, int(port))
            for host, port, kind in _CANDIDATE.findall(sdp)
        )
        # The rarer kinds first: they are the ones that reach another network.
        ordered = sorted(dict.fromkeys(found), key=lambda each: -_KINDS.index(each.kind))
        usable = tuple(each for each in ordered if _pack_address(each.address))
        return cls(
            ufrag, password, bytes.fromhex(fingerprint.replace(":", "")), usable[:MOST_CANDIDATES]
        )

    def sdp(self, kind: Literal["offer", "answer"]) -> str:
        """The offerer is made the active side, so that the answerer waits however long its
        reply takes to arrive. Candidates are added apart, again and again."""
        lines = [
            *("v=0", "o=- 1 2 IN IP4 127.0.0.1", "s=-", "t=0 0", "a=group:BUNDLE 0"),
            *("m=application 9 UDP/DTLS/SCTP webrtc-datachannel", "c=IN IP4 0.0.0.0"),
            f"a=ice-ufrag:{self.ufrag}",
            f"a=ice-pwd:{self.password}",
            "a=ice-options:trickle",
            f"a=fingerprint:sha-256 {self.fingerprint.hex(':').upper()}",
            "a=setup:active" if kind == "offer" else "a=setup:passive",
            *("a=mid:0", "a=sctp-port:5000", "a=max-message-size:262144"),
        ]
        return "\r\n".join(lines) + "\r\n"

    def pack(self) -> bytes:
        texts = (bytes([len(text)]) + text.encode() for text in (self.ufrag, self.password))
        data = self.fingerprint + b"".join(texts)
        for kind, address, port in self.candidates:
            form, packed = _pack_address(address) or (0, b"")
            data += struct.pack(">BH", 3 * _KINDS.index(kind) + form, port) + packed
        return data

    @classmethod
    def unpack(cls, data: bytes) -> "SessionDescription":
        """Read what `pack` wrote. Raises ValueError."""
        fingerprint, rest, texts, candidates = data[:32], data[32:], [], []
        try:
            for _ in range(2):
                texts.append(rest[1 : 1 + rest[0]].decode())
                rest = rest[1 + rest[0] :]
            while rest:
                shape, port = struct.unpack_from(">BH", rest)
                kind, form = divmod(shape, 3)
                packed, rest = rest[3 : 19 if form else 7], rest[19 if form else 7 :]
                address = f"{UUID(bytes=packed)}.local" if form == 2 else str(ip_address(packed))
                candidates.append(IceCandidate(_KINDS[kind], address, port))
        except (IndexError, struct.error) as error:
            raise ValueError("not a handshake") from error
        if not all(map(_ICE_TEXT.fullmatch, texts)) or len(candidates) > MOST_CANDIDATES:
            raise ValueError("not a handshake")
        return cls(texts[0], texts[1], fingerprint, tuple(candidates))


def _pack_address(address: str) -> tuple[int, bytes] | None:
    """IPv4, IPv6, or the random name behind which a browser hides a local address."""
    try:
        if address.endswith(".local"):
            return 2, UUID(address.removesuffix(".local")).bytes
        packed = ip_address(address).packed
    except ValueError:
        return None
    return int(len(packed) == 16), packed
