"""One WebRTC link."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from typing import Any, Literal

import js

from algarabia.browser.bridge import JsException, attempt, first_of, has, listen, plain
from algarabia.net.handshake import SessionDescription
from algarabia.net.servers import ice_server
from algarabia.shell.ports import LinkListener, Unreachable

GATHERING = 3.0
AGAIN = 2.0


def rtc_config(ice: Sequence[str]) -> dict[str, object]:
    return {"iceServers": [ice_server(each) for each in ice]}


class Channel:
    def __init__(self, name: str, ice: Sequence[str], listener: LinkListener) -> None:
        if not has(js, "RTCPeerConnection"):
            raise Unreachable("WebRTC is switched off")
        self._name, self._listener = name, listener
        self._connection = js.RTCPeerConnection.new(plain(rtc_config(ice)))
        self._channel = self._connection.createDataChannel(
            "table", plain({"negotiated": True, "id": 0})
        )
        self._closed = False
        self._stops = [
            listen(self._channel, "open", lambda event: listener.link_up(name)),
            listen(self._channel, "close", lambda event: listener.link_down(name)),
            listen(self._channel, "message", self._receive),
        ]

    def _receive(self, event: Any) -> None:
        if isinstance(event.data, str):
            self._listener.from_link(self._name, event.data)

    async def describe(self) -> SessionDescription:
        """This side's offer; or its answer, once it has the other's offer."""
        connection = self._connection
        await connection.setLocalDescription()
        with suppress(TimeoutError):
            async with asyncio.timeout(GATHERING):
                while connection.iceGatheringState != "complete":
                    await first_of(connection, "icegatheringstatechange")
        return SessionDescription.of(connection.localDescription.sdp)

    async def take(self, kind: Literal["offer", "answer"], description: SessionDescription) -> None:
        await self._connection.setRemoteDescription(
            plain({"type": kind, "sdp": description.sdp(kind)})
        )
        attempt(self._keep_trying(description))

    async def _keep_trying(self, description: SessionDescription) -> None:
        """People take minutes to send a reply, and a browser gives up on a candidate after
        fifteen seconds. Given again with a new foundation, it is a new candidate; the same
        revives a link after a cut or a freeze."""
        foundations = count(1)
        while not self._closed:
            if self._connection.iceConnectionState not in ("connected", "completed"):
                for candidate in description.candidates:
                    line = {"candidate": candidate.line(next(foundations)), "sdpMid": "0"}
                    attempt(self._connection.addIceCandidate(plain(line)))
            await asyncio.sleep(AGAIN)

    def send(self, text: str) -> None:
        with suppress(JsException):  # Closing, or its buffer is full: the heartbeat will tell.
            if self._channel.readyState == "open":
                self._channel.send(text)

    def close(self) -> None:
        self._closed = True
        for stop in self._stops:
            stop()
        self._connection.close()


class BrowserLinks:
    def __init__(self, listener: LinkListener) -> None:
        self._listener = listener
        self._channels: dict[str, Channel] = {}
        self._numbers = count()

    @contextmanager
    def _handshake(self, ice: Sequence[str]) -> Iterator[tuple[str, Channel]]:
        name = f"channel {next(self._numbers)}"
        try:
            self._channels[name] = Channel(name, ice, self._listener)
            yield name, self._channels[name]
        except JsException as error:
            self.drop(name)
            raise Unreachable(str(error)) from error

    async def offer(self, ice: Sequence[str]) -> tuple[str, SessionDescription]:
        with self._handshake(ice) as (name, channel):
            return name, await channel.describe()

    async def answer(
        self, ice: Sequence[str], offer: SessionDescription
    ) -> tuple[str, SessionDescription]:
        with self._handshake(ice) as (name, channel):
            await channel.take("offer", offer)
            return name, await channel.describe()

    async def accept(self, link: str, answer: SessionDescription) -> None:
        try:
            await self._channels[link].take("answer", answer)
        except (JsException, KeyError) as error:
            raise Unreachable(str(error)) from error

    def send(self, link: str, text: str) -> None:
        if link in self._channels:
            self._channels[link].send(text)

    def drop(self, link: str) -> None:
        if channel := self._channels.pop(link, None):
            channel.close()

    def close(self) -> None:
        for link in list(self._channels):
            self.drop(link)
