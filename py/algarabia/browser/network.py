"""Links to other devices, and the ways that an invite or a reply gets here."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

import js

from algarabia.browser.bridge import JsException, attempt, first_of, listen, plain
from algarabia.browser.crypto import BrowserCrypto
from algarabia.browser.site import BrowserSite
from algarabia.browser.sockets import BrowserSockets
from algarabia.browser.webrtc import BrowserLinks
from algarabia.shell.ports import LinkListener, SocketListener

TABS = "algarabia.links"
LONG_HIDDEN = 5
"""Seconds in the background, after which a phone may have cut the page's connections."""
HAND_OVER = 1.5
LOOK = 0.15
"""Seconds between the camera frames that are read."""


class BrowserNetwork:
    def __init__(self, site: BrowserSite) -> None:
        self._site = site

    @property
    def hidden(self) -> bool:
        return bool(js.document.hidden)

    def links(self, listener: LinkListener) -> BrowserLinks:
        return BrowserLinks(listener)

    def sockets(self, listener: SocketListener) -> BrowserSockets:
        return BrowserSockets(listener)

    async def crypto(self) -> BrowserCrypto:
        return BrowserCrypto(await self._site.script("crypto.js"))

    def wall_clock(self) -> float:
        return float(js.Date.now()) / 1000

    def watch(self, changed: Callable[[bool], None]) -> Callable[[], None]:
        connection = getattr(js.navigator, "connection", None)
        hidden_at, kind = time.time(), getattr(connection, "type", "")

        def shown_or_hidden(event: Any) -> None:
            nonlocal hidden_at
            changed(not self.hidden and time.time() - hidden_at > LONG_HIDDEN)
            hidden_at = time.time()

        def connection_changed(event: Any) -> None:
            nonlocal kind
            if kind != (kind := getattr(connection, "type", "")):
                changed(True)

        stops = [
            listen(js.document, "visibilitychange", shown_or_hidden),
            listen(js.window, "online", lambda event: changed(True)),
            *([listen(connection, "change", connection_changed)] if connection else []),
        ]

        def stop() -> None:
            for each in stops:
                each()

        return stop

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
