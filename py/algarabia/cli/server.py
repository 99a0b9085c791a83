"""A static server for the site, which sends the headers that netlify.toml sets."""

import gzip
import threading
from collections.abc import Callable
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".mo": "application/octet-stream",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
    ".zz": "application/zlib",
}
PACKED = (".png", ".woff2", ".zip", ".zz")
SECURITY = {
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(self), microphone=(), geolocation=()",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
FOR_EVER = "public, max-age=31536000, immutable"
ASK_AGAIN = "public, max-age=0, must-revalidate"

Source = Callable[[str], bytes | None]
"""A function that gives a file of the site by its path, or None."""


def headers_for(name: str) -> dict[str, str]:
    return SECURITY | {
        "Content-Type": TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"),
        "Cache-Control": FOR_EVER if name.startswith("files/") else ASK_AGAIN,
    }


@lru_cache(maxsize=128)
def _gzipped(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=6, mtime=0)


def make_server(source: Source, port: int) -> ThreadingHTTPServer:
    """Make an HTTP server, on loopback only. Port 0 takes any that is free."""
    one_at_a_time = threading.Lock()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            path = unquote(urlsplit(self.path).path)
            name = path.lstrip("/") + ("index.html" if path.endswith("/") else "")
            with one_at_a_time:
                data = source(name)
            if data is None:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            headers = headers_for(name) | {"Vary": "Accept-Encoding"}
            if "gzip" in self.headers.get("Accept-Encoding", "") and not name.endswith(PACKED):
                data, headers["Content-Encoding"] = _gzipped(data), "gzip"
            self.send_response(HTTPStatus.OK)
            for header, value in (headers | {"Content-Length": str(len(data))}).items():
                self.send_header(header, value)
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(data)

        do_HEAD = do_GET

        def handle(self) -> None:
            try:
                super().handle()
            except ConnectionError:
                return  # The browser has moved on.

        def log_message(self, format: str, *args: object) -> None:
            """Log nothing. A game's requests are no news."""

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

    return Server(("127.0.0.1", port), Handler)
