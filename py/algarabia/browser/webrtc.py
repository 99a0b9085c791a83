"""One WebRTC link, made from a reply link or a neighbour's introduction."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from typing import Any, Literal

import js

from algarabia.browser.bridge import JsException, attempt, first_of, has, listen, plain
from algarabia.net import frames
from algarabia.net.invites import SessionDescription
from algarabia.net.servers import ice_server
from algarabia.shell.ports import Listener, Unreachable

GATHERING = 3.0
AGAIN = 2.0


def rtc_config(ice: Sequence[str]) -> dict[str, object]:
    return {"iceServers": [ice_server(each) for each in ice]}


class Channel:
    def __init__(self, name: str, ice: Sequence[str], listener: Listener) -> None:
        if not has(js, "RTCPeerConnection"):
            raise Unreachable("WebRTC is switched off")
        self._name, self._listener = name, listener
        self._connection = js.RTCPeerConnection.new(plain(rtc_config(ice)))
        self._channel = self._connection.createDataChannel(
            "table", plain({"negotiated": True, "id": 0})
        )
        self._joiner = frames.Joiner()
        self._closed = False
        self._stops = [
            listen(self._channel, "open", lambda event: listener.link_up(name)),
            listen(self._channel, "close", lambda event: listener.link_down(name)),
            listen(self._channel, "message", self._receive),
        ]

    def _receive(self, event: Any) -> None:
        if isinstance(event.data, str) and (text := self._joiner.add(event.data)):
            self._listener.message(self._name, text)

    async def describe(self) -> SessionDescription:
        """This side's offer; or its answer, once it has the other's offer."""
        connection = self._connection
        await connection.setLocalDescription()
        with suppress(TimeoutError):
            async with asyncio.timeout(GATHERING):
                while connection.iceGatheringState != "complete":
                    await first_of(connection, "icegatheringstatechange")
        return SessionDescription.of(connection.localDescription.sdp)

    async def take(self, kind: Literal["offer", "answer"], half: SessionDescription) -> None:
        await self._connection.setRemoteDescription(plain({"type": kind, "sdp": half.sdp(kind)}))
        attempt(self._keep_trying(half))

    async def _keep_trying(self, half: SessionDescription) -> None:
        """People take minutes to send a reply, and a browser gives up on a candidate after
        fifteen seconds. Given again with a new foundation, it is a new candidate; the same
        revives a link after a cut or a freeze."""
        foundations = count(1)
        while not self._closed:
            if self._connection.iceConnectionState not in ("connected", "completed"):
                for candidate in half.candidates:
                    line = {"candidate": candidate.line(next(foundations)), "sdpMid": "0"}
                    attempt(self._connection.addIceCandidate(plain(line)))
            await asyncio.sleep(AGAIN)

    def send(self, text: str) -> None:
        with suppress(JsException):  # Closing, or its buffer is full: the heartbeat will tell.
            for frame in frames.split(text) if self._channel.readyState == "open" else ():
                self._channel.send(frame)

    def close(self) -> None:
        self._closed = True
        for stop in self._stops:
            stop()
        self._connection.close()
