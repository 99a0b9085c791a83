"""The phone or computer itself: its screen, clipboard, share sheet and files."""

import asyncio
import re
from collections.abc import Sequence
from datetime import datetime, timedelta, timezone
from typing import TYPE_CHECKING, Any

import js

from algarabia.browser.bridge import JsException, after_paint, attempt, has, listen, plain
from algarabia.browser.sound import Speaker
from algarabia.browser.voice import Voices

if TYPE_CHECKING:
    from algarabia.ui.picture import Picture

EMBEDDED = re.compile(
    r"FBAN|FBAV|Instagram|WAiOS|WA4A|Telegram|Line/|MicroMessenger|Snapchat|musical_ly|; wv\)"
)
"""Matches the browsers inside other apps, which drop a page's own download without a word."""
TELEGRAM = ("TelegramWebview", "TelegramWebviewProxy")
"""What Telegram adds to a page. On an iPhone its browser gives Safari's name."""


class BrowserDevice:
    """The `Device` port, on the browser's APIs."""

    def __init__(self) -> None:
        self.languages = list(js.navigator.languages)
        self._speaker, self._voices = Speaker(), Voices()
        self._awake = False
        self._wake_lock: Any = None
        # The browser drops a wake lock whenever the page is hidden.
        listen(js.document, "visibilitychange", lambda event: self.keep_awake(self._awake))
        listen(js.document, "click", self._ask_again)

    def _ask_again(self, event: Any) -> None:
        """Ask for what an iPhone grants only during a tap."""
        self._speaker.wake()
        if self._awake and not self._holds_lock():
            self.keep_awake(True)

    @property
    def install(self) -> str:
        # Only Apple's phones and tablets have `standalone` as well as a touch screen.
        if getattr(js.navigator, "standalone", None) is False and js.navigator.maxTouchPoints:
            return "iphone"
        return "prompt" if has(js.window, "installPrompt") else ""

    def offer_install(self) -> None:
        prompt, js.window.installPrompt = js.window.installPrompt, None
        attempt(prompt.prompt())

    def now(self) -> datetime:
        now = js.Date.new()
        zone = timezone(timedelta(minutes=-now.getTimezoneOffset()))
        return datetime.fromtimestamp(now.getTime() / 1000, zone)

    def has_voice(self, language: str) -> bool:
        return bool(self._voices.find(language))

    def read_aloud(self, lines: Sequence[str], language: str) -> None:
        self._voices.read(lines, language)

    def open_speaker(self) -> None:
        after_paint(self._speaker.open)

    def play(self, sound: str) -> None:
        self._speaker.play(sound)

    def keep_awake(self, on: bool) -> None:
        self._awake = on
        if has(js.navigator, "wakeLock"):
            wants = on and not self._holds_lock() and not js.document.hidden
            # The request is made at once, while the tap that allows it lasts.
            attempt(self._follow_wish(js.navigator.wakeLock.request("screen") if wants else None))

    def _holds_lock(self) -> bool:
        return bool(self._wake_lock and not self._wake_lock.released)

    async def _follow_wish(self, request: Any) -> None:
        if request is not None:
            lock = await request
            lock, self._wake_lock = self._wake_lock, lock
            if lock:
                await lock.release()
        if self._wake_lock and not self._awake:
            await self._wake_lock.release()

    def keep_storage(self) -> None:
        if has(js.navigator, "storage") and has(js.navigator.storage, "persist"):
            attempt(js.navigator.storage.persist())

    def download(self, name: str, data: bytes) -> bool:
        if EMBEDDED.search(js.navigator.userAgent) or any(has(js, name) for name in TELEGRAM):
            return False
        link = js.document.createElement("a")
        link.href, link.download = js.URL.createObjectURL(js.Blob.new(plain([data]))), name
        link.click()
        asyncio.get_running_loop().call_later(60, js.URL.revokeObjectURL, link.href)
        return True

    def paint(self, picture: "Picture") -> bytes:
        from algarabia.browser.painter import paint

        return paint(picture)

    async def share_file(self, name: str, data: bytes, text: str = "") -> bool:
        kinds = {"png": "image/png", "csv": "text/csv", "gz": "application/gzip"}
        kind = kinds.get(name.rpartition(".")[2], "text/plain")
        file = js.File.new(plain([data]), name, plain({"type": kind}))
        shared = plain({"files": [file]} | ({"text": text} if text else {}))
        return (
            has(js.navigator, "canShare") and js.navigator.canShare(shared) and await _share(shared)
        )

    def print_page(self) -> None:
        js.print()

    def report(self, error: str) -> None:
        js.console.error(error)

    async def copy(self, text: str) -> bool:
        try:
            await js.navigator.clipboard.writeText(text)
        except (JsException, AttributeError):
            return False
        return True

    async def share(self, title: str, *, url: str = "", text: str = "") -> bool:
        shared = plain({"title": title} | ({"url": url} if url else {"text": text}))
        return has(js.navigator, "share") and await _share(shared)


async def _share(shared: Any) -> bool:
    """Open the share sheet. One that is closed again has done its job."""
    try:
        await js.navigator.share(shared)
    except JsException as error:
        return bool(error.name == "AbortError")
    return True
