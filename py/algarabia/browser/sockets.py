"""A room's WebSockets to its relays."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js

from algarabia.browser.bridge import JsException, listen
from algarabia.shell.ports import SocketListener

OPEN = 1


class BrowserSockets:
    def __init__(self, listener: SocketListener) -> None:
        self._listener = listener
        self._sockets: dict[str, tuple[Any, list[Callable[[], None]]]] = {}

    def open(self, url: str) -> None:
        self.close(url)
        listener = self._listener

        def receive(event: Any) -> None:
            if isinstance(event.data, str):
                listener.from_socket(url, event.data)

        try:
            socket = js.WebSocket.new(url)
        except JsException:  # A plain `ws:` address, on a secure page.
            listener.socket_closed(url)
            return
        self._sockets[url] = (
            socket,
            [
                listen(socket, "open", lambda event: listener.socket_opened(url)),
                listen(socket, "close", lambda event: listener.socket_closed(url)),
                listen(socket, "message", receive),
            ],
        )

    def send(self, url: str, text: str) -> None:
        if url in self._sockets and self._sockets[url][0].readyState == OPEN:
            with suppress(JsException):
                self._sockets[url][0].send(text)

    def close(self, url: str) -> None:
        if url in self._sockets:
            socket, stops = self._sockets.pop(url)
            for stop in stops:
                stop()
            socket.close()
