"""Joins a node to the device's WebRTC links and WebSockets."""

import asyncio
from collections.abc import Callable

from algarabia.net.node import Node
from algarabia.net.relays import SocketOrder
from algarabia.shell.ports import Network

Output = tuple[list[tuple[str, str]], list[SocketOrder]]


def now() -> float:
    return asyncio.get_event_loop().time()


class Wires:
    """Passes on what arrives, and calls `wake` after each."""

    def __init__(self, node: Node, network: Network, wake: Callable[[], None]) -> None:
        self._node, self._wake = node, wake
        self.links = network.links(self)
        self._sockets = network.sockets(self)
        self.on_link_up: Callable[[str], None] = lambda link: None

    def output(self) -> Output:
        """Take what the node has made, to be sent once it is safe to."""
        transport = self._node.transport
        output = transport.frames, transport.relays.orders
        transport.frames, transport.relays.orders = [], []
        return output

    def send(self, output: Output) -> None:
        for link, frame in output[0]:
            self.links.send(link, frame)
        for what, url, text in output[1]:
            if what == "send":
                self._sockets.send(url, text)
            elif what == "open":
                self._sockets.open(url)
            else:
                self._sockets.close(url)

    def drop(self, link: str) -> None:
        self.links.drop(link)
        self._node.link_down(link, now())

    def close(self) -> None:
        self.links.close()
        for url in self._node.transport.relays.relays:
            self._sockets.close(url)

    def link_up(self, link: str) -> None:
        self.on_link_up(link)
        self._node.link_up(link, now())
        self._wake()

    def link_down(self, link: str) -> None:
        self.drop(link)
        self._wake()

    def from_link(self, link: str, text: str) -> None:
        self._node.from_link(link, text, now())
        self._wake()

    def socket_opened(self, url: str) -> None:
        self._node.relay_opened(url, now())
        self._wake()

    def socket_closed(self, url: str) -> None:
        self._node.relay_closed(url, now())
        self._wake()

    def from_socket(self, url: str, text: str) -> None:
        self._node.from_relay(url, text, now())
        self._wake()
