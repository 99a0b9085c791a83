"""Links to other devices, and the ways that an invite or a reply gets here."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any

import js
from pyodide.ffi import create_proxy

from algarabia.browser.bridge import JsException, attempt, first_of, listen, plain
from algarabia.browser.site import BrowserSite
from algarabia.browser.webrtc import Channel, rtc_config
from algarabia.net.invites import SessionDescription
from algarabia.net.peers import LONGEST_FROM_HOST
from algarabia.shell.ports import Listener, Unreachable

OPEN = 1
TABS = "algarabia.links"
HAND_OVER = 1.5
LOOK = 0.15
"""Seconds between the camera frames that are read."""


class BrowserLinks:
    def __init__(self, site: BrowserSite, listener: Listener) -> None:
        self._site, self._listener = site, listener
        self._channels: dict[str, Channel] = {}
        self._numbers = count()
        self._trystero: Any = None
        self._room: Any = None
        self._action: Any = None
        self._proxies: list[Any] = []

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

    async def meet(self, relays: Sequence[str], ice: Sequence[str], room: str) -> None:
        """trystero's defaults are public servers, so both lists are always given."""
        self._trystero = await self._site.script("meet.js")
        config = {
            "appId": "algarabia",
            "password": room,
            "relayConfig": {"urls": list(relays), "warnOnRelayFailure": False},
            "rtcConfig": rtc_config(ice),
            "maxReceiveBytes": 4 * LONGEST_FROM_HOST,
        }
        self._room = self._trystero.joinRoom(plain(config), room)
        self._action = self._room.makeAction("table")
        handlers = (self._listener.link_up, self._listener.link_down, self._receive)
        self._proxies = [create_proxy(each) for each in handlers]
        self._room.onPeerJoin, self._room.onPeerLeave, self._action.onMessage = self._proxies

    def _receive(self, data: object, context: Any) -> None:
        if isinstance(data, str):
            self._listener.message(context.peerId, data)

    def relay_answers(self) -> bool:
        sockets = js.Object.values(self._trystero.getRelaySockets()) if self._room else ()
        return any(socket and socket.readyState == OPEN for socket in sockets)

    def send(self, link: str, text: str) -> None:
        if link in self._channels:
            self._channels[link].send(text)
        elif self._room:
            attempt(self._action.send(text, plain({"target": link})))

    def drop(self, link: str) -> None:
        if channel := self._channels.pop(link, None):
            channel.close()

    def close(self) -> None:
        for link in list(self._channels):
            self.drop(link)
        if room := self._room:
            room.onPeerJoin = room.onPeerLeave = self._action.onMessage = self._room = None
            attempt(room.leave())
            for proxy in self._proxies:
                proxy.destroy()


class BrowserNetwork:
    def __init__(self, site: BrowserSite) -> None:
        self._site = site

    def links(self, listener: Listener) -> BrowserLinks:
        return BrowserLinks(self._site, listener)

    def take_links(self, take: Callable[[str], str]) -> Callable[[], None]:
        """web/opening.js hands over a reply in the same way, without waiting for Python."""
        channel = js.BroadcastChannel.new(TABS)

        def receive(event: Any) -> None:
            address = getattr(event.data, "offered", None)
            if isinstance(address, str) and (words := take(address)):
                channel.postMessage(plain({"taken": address, "words": words}))

        stop_listening = listen(channel, "message", receive)

        def stop() -> None:
            stop_listening()
            channel.close()

        return stop

    async def hand_over(self, address: str) -> str:
        channel = js.BroadcastChannel.new(TABS)
        channel.postMessage(plain({"offered": address}))
        try:
            answer = await asyncio.wait_for(first_of(channel, "message"), HAND_OVER)
            return str(getattr(answer.data, "words", ""))
        except TimeoutError:
            return ""
        finally:
            channel.close()

    async def qr(self, text: str) -> list[list[bool]]:
        library = await self._site.script("qr.js")
        rows = library.encode(text, "raw", plain({"ecc": "low", "border": 4})).to_py()
        return [[bool(cell) for cell in row] for row in rows]

    async def scan(self) -> str | None:
        library = await self._site.script("qr.js")
        wanted = plain({"video": {"facingMode": "environment"}})
        asking: asyncio.Future[Any] | None = None
        try:
            asking = asyncio.ensure_future(js.navigator.mediaDevices.getUserMedia(wanted))
            return await _read(await asyncio.shield(asking), library)
        except (JsException, AttributeError):
            return None
        finally:
            if asking:  # Even if permission comes after the player has given up.
                attempt(_switch_off(asking))


async def _switch_off(asking: "asyncio.Future[Any]") -> None:
    for track in (await asking).getTracks():
        track.stop()


async def _read(stream: Any, library: Any) -> str:
    video, canvas = js.document.querySelector("dialog video"), js.document.createElement("canvas")
    video.muted, video.srcObject = True, stream
    await video.play()
    context = canvas.getContext("2d", plain({"willReadFrequently": True}))
    while True:
        await asyncio.sleep(LOOK)
        canvas.width, canvas.height = video.videoWidth, video.videoHeight
        try:
            context.drawImage(video, 0, 0)
            return str(library.decode(context.getImageData(0, 0, canvas.width, canvas.height)))
        except JsException:
            continue  # No code in this frame.
