"""A room's parcels as Nostr events (NIP-01), of which a relay can read nothing."""

import hashlib
import json
from base64 import b64decode, b64encode
from random import Random
from typing import NamedTuple

from algarabia.net.identity import Crypto, derive

KIND = 24_817
"""An ephemeral kind, which relays pass on and need not keep."""
LARGEST_PARCEL = 32_000
"""Bytes. With its padding, seal, base64 and signature, such an event is 43 kB."""
PADDED_TO = 256
_NONCE = 12


class Event(NamedTuple):
    id: str
    created_at: int
    frame: str
    """What is sent to a relay."""


class Envelopes:
    """Seals parcels with the room's secret, and signs them with a key made for this run alone."""

    def __init__(self, crypto: Crypto, secret: str, rng: Random) -> None:
        self._crypto, self._rng = crypto, rng
        self._key = derive("relay/key", bytes.fromhex(secret))
        self._topic = derive("relay/topic", bytes.fromhex(secret)).hex()[:32]
        self._signer = rng.randbytes(32)
        self._author = crypto.public_key(self._signer).hex()

    @property
    def filter(self) -> dict[str, object]:
        """The subscription to the room. It has no `since`, so no clock matters to it."""
        return {"kinds": [KIND], "#x": [self._topic], "limit": 0}

    def event(self, parcel: bytes, created_at: int) -> Event:
        plain, nonce = len(parcel).to_bytes(2) + parcel, self._rng.randbytes(_NONCE)
        sealed = self._crypto.seal(self._key, nonce, plain + bytes(-len(plain) % PADDED_TO))
        fields = {
            "pubkey": self._author,
            "created_at": created_at,
            "kind": KIND,
            "tags": [["x", self._topic]],
            "content": b64encode(nonce + sealed).decode(),
        }
        digest = hashlib.sha256(compact([0, *fields.values()]).encode()).digest()
        fields |= {"id": digest.hex(), "sig": self._crypto.sign(self._signer, digest).hex()}
        return Event(digest.hex(), created_at, compact(["EVENT", fields]))

    def is_own(self, author: object) -> bool:
        return author == self._author

    def parcel_in(self, content: str) -> bytes:
        """Open an event's content. Raises ValueError unless it was sealed for this room. That is
        all the proof that is wanted, so the event's signature is left to the relay."""
        data = b64decode(content, validate=True)
        if len(data) <= _NONCE:
            raise ValueError("the event is empty")
        plain = self._crypto.unseal(self._key, data[:_NONCE], data[_NONCE:])
        return plain[2 : 2 + int.from_bytes(plain[:2])]


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
