"""A device's key in a room, and the cryptography that the network is handed."""

import hmac
from typing import Annotated, Protocol

from pydantic import StringConstraints

Device = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]
"""A device's id in a room, which is its public key."""
Signature = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{128}$")]
Code = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{0,64}$")]
"""An id that may be empty: of a segment, a spell of hosting, or a seat's device."""


class Crypto(Protocol):
    """BIP-340 signatures and ECDH on secp256k1, and ChaCha20-Poly1305."""

    def public_key(self, secret: bytes) -> bytes: ...
    def sign(self, secret: bytes, digest: bytes) -> bytes: ...
    def verify(self, public: bytes, digest: bytes, signature: bytes) -> bool: ...

    def shared_secret(self, secret: bytes, public: bytes) -> bytes:
        """Agree on a secret with another key. Raises ValueError if that is no key."""

    def seal(self, key: bytes, nonce: bytes, data: bytes) -> bytes: ...

    def unseal(self, key: bytes, nonce: bytes, sealed: bytes) -> bytes:
        """Open what `seal` made. Raises ValueError if it was changed, or the key differs."""


def derive(purpose: str, material: bytes) -> bytes:
    """Derive 32 bytes that serve one purpose only."""
    return hmac.digest(f"algarabia/{purpose}".encode(), material, "sha256")


class Identity:
    """This device's key pair in one room."""

    def __init__(self, crypto: Crypto, key: str) -> None:
        self.crypto = crypto
        self._secret = bytes.fromhex(key)
        self.device = crypto.public_key(self._secret).hex()

    def sign(self, statement: str) -> str:
        return self.crypto.sign(self._secret, derive("statement", statement.encode())).hex()

    def verifies(self, device: str, statement: str, signature: str) -> bool:
        digest = derive("statement", statement.encode())
        return self.crypto.verify(bytes.fromhex(device), digest, bytes.fromhex(signature))

    def shared_with(self, device: str) -> bytes:
        return self.crypto.shared_secret(self._secret, bytes.fromhex(device))
