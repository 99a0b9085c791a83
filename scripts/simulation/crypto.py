"""The network's cryptography outside a browser, from libsecp256k1 and OpenSSL."""

from coincurve import PrivateKey, PublicKey, PublicKeyXOnly
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305


class NativeCrypto:
    def public_key(self, secret: bytes) -> bytes:
        return PublicKeyXOnly.from_secret(secret).format()

    def sign(self, secret: bytes, digest: bytes) -> bytes:
        return PrivateKey(secret).sign_schnorr(digest, bytes(32))

    def verify(self, public: bytes, digest: bytes, signature: bytes) -> bool:
        try:
            return PublicKeyXOnly(public).verify(signature, digest)
        except ValueError:
            return False

    def shared_secret(self, secret: bytes, public: bytes) -> bytes:
        return PublicKey(b"\2" + public).multiply(secret).format()[1:]

    def seal(self, key: bytes, nonce: bytes, data: bytes) -> bytes:
        return ChaCha20Poly1305(key).encrypt(nonce, data, None)

    def unseal(self, key: bytes, nonce: bytes, sealed: bytes) -> bytes:
        try:
            return ChaCha20Poly1305(key).decrypt(nonce, sealed, None)
        except InvalidTag:
            raise ValueError("it is forged, or was changed on the way") from None
