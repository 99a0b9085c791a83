"""The network's cryptography, from the noble libraries in web/libraries/crypto.js."""

from typing import Any

from pyodide.ffi import to_js

from algarabia.browser.bridge import JsException


class BrowserCrypto:
    def __init__(self, library: Any) -> None:
        self._library = library

    def _call(self, function: Any, *args: bytes) -> bytes:
        try:
            return bytes(function(*map(to_js, args)).to_bytes())
        except JsException as error:
            raise ValueError("it is forged, or was changed on the way") from error

    def public_key(self, secret: bytes) -> bytes:
        return self._call(self._library.publicKey, secret)

    def sign(self, secret: bytes, digest: bytes) -> bytes:
        return self._call(self._library.sign, secret, digest)

    def verify(self, public: bytes, digest: bytes, signature: bytes) -> bool:
        return bool(self._library.verify(*map(to_js, (public, digest, signature))))

    def shared_secret(self, secret: bytes, public: bytes) -> bytes:
        return self._call(self._library.sharedSecret, secret, public)

    def seal(self, key: bytes, nonce: bytes, data: bytes) -> bytes:
        return self._call(self._library.seal, key, nonce, data)

    def unseal(self, key: bytes, nonce: bytes, sealed: bytes) -> bytes:
        return self._call(self._library.unseal, key, nonce, sealed)
