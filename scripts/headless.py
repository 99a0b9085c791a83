"""The app with no browser: ports in memory, and a clock that jumps over every wait."""

import asyncio
import re
import selectors
from collections.abc import Callable, Coroutine, Mapping, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any, TypeVar

from selectolax.lexbor import LexborHTMLParser, LexborNode

from algarabia.decks.builtin import SOURCES, TITLES, built_in
from algarabia.games.registry import GAMES
from algarabia.net.servers import Servers
from algarabia.shell.app import App
from algarabia.shell.game_list import GameList
from algarabia.shell.ports import Erased, Network, Overtaken, Ports, StorageFailed, Unreachable
from algarabia.ui.i18n import Language
from algarabia.ui.picture import Picture
from algarabia.ui.scene import Motion
from sitebuild import catalogues, page

T = TypeVar("T")
_VERBS = re.compile(r'data-(?:do|enter)="(\w+)')


class _Hasty(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout: float | None = None) -> list[Any]:
        if timeout is None:
            raise RuntimeError("everything is waiting, for ever")
        self.now += timeout
        return []


def run(work: Coroutine[Any, Any, T]) -> T:
    selector = _Hasty()

    class Loop(asyncio.SelectorEventLoop):
        """An event loop whose clock jumps over every wait."""

        def time(self) -> float:
            return selector.now

    with asyncio.Runner(loop_factory=lambda: Loop(selector)) as runner:
        return runner.run(work)


class Page:
    """The `Page` port, in memory."""

    def __init__(self) -> None:
        self.html = self.address = self.picture = ""
        self.dialog: str | None = None
        self.marks: Mapping[str, str] = {}
        self.said: list[str] = []
        self.private: list[str] = []
        """The private lines that a screen reader could still find."""
        self.moved: list[Motion] = []
        self.watch: Callable[[], object] = lambda: None
        """The callback that follows each drawing."""
        self.drafts: dict[str, str] = {}
        self.check: Callable[[str], None] = lambda html: None

    def draw(self, html: str, marks: Mapping[str, str], title: str) -> None:
        self.html, self.marks = html, marks
        self.check(html)
        self.watch()

    def draw_dialog(self, html: str | None) -> None:
        self.dialog = html
        self.check(html or "")

    def dress(self, language: Language, theme: str, pace: str, text_size: str) -> None:
        self.dressed, self.text_size = (language, theme, pace), text_size

    def announce(self, text: str, private: bool) -> None:
        self.said.append(text)
        self.private += [text] * private

    def forget_private(self) -> None:
        self.private.clear()

    def animate(self, motions: Sequence[Motion], slowness: float) -> None:
        self.moved += motions

    def finish_animations(self) -> None:
        self.moved.clear()

    def show_address(self, fragment: str, replace: bool) -> None:
        self.address = fragment

    def cache_preview(self, fragment: str, html: str) -> None:
        self.picture = html

    def keep_draft(self, key: str, text: str | None) -> None:
        self.drafts[key] = text or ""

    def draft(self, key: str) -> str | None:
        return self.drafts.get(key)


class Store:
    """The `Store` port, in memory. It is one browser's, which its tabs share."""

    def __init__(self) -> None:
        self.records: dict[str, str] = {}
        self.settings: str | None = None
        self.full = self.blocked = False
        self._locks: dict[str, Callable[[], None]] = {}

    async def get(self, key: str) -> str | None:
        return (await self.scan(key)).get(key)

    async def scan(self, prefix: str) -> dict[str, str]:
        await asyncio.sleep(0.001)
        if self.blocked:
            raise StorageFailed
        return {key: text for key, text in sorted(self.records.items()) if key.startswith(prefix)}

    async def scan_without(self, prefix: str) -> dict[str, str]:
        return {k: text for k, text in (await self.scan("")).items() if not k.startswith(prefix)}

    async def write(
        self, changes: Mapping[str, str | None], expect: tuple[str, str | None] | None = None
    ) -> None:
        if self.full or self.blocked:
            raise StorageFailed
        if expect and self.records.get(expect[0]) != expect[1]:
            raise Overtaken if expect[0] in self.records else Erased
        for key, text in changes.items():
            if text is None:
                self.records.pop(key, None)
            else:
                self.records[key] = text
        await asyncio.sleep(0.001)  # As in a browser, a write that has begun is not called off.

    def read_settings(self) -> str | None:
        if self.blocked:
            raise StorageFailed
        return self.settings

    def write_settings(self, text: str) -> None:
        if self.full or self.blocked:
            raise StorageFailed
        self.settings = text

    async def hold(self, name: str, lost: Callable[[], None]) -> Callable[[], None]:
        self._locks.pop(name, lambda: None)()
        self._locks[name] = lost

        def release() -> None:
            if self._locks.get(name) == lost:
                del self._locks[name]

        return release

    async def is_held(self, name: str) -> bool:
        return name in self._locks


@cache
def _files() -> dict[str, bytes]:
    files = {f"words-{c}.mo": catalogues.compiled(e) for c, e in catalogues.catalogues().items()}
    for name in TITLES:
        files[f"deck-{name}.json"] = built_in(name).model_dump_json().encode()
        files[f"daily-{name}.txt"] = (SOURCES / name / "daily.txt").read_bytes()
    return files


class Site:
    """The `Site` port, with no server."""

    url = "https://example.org/games/"
    build = "headless"

    def __init__(self) -> None:
        codes = [name[6:-3] for name in _files() if name.endswith(".mo")]
        self.languages = page.languages(dict.fromkeys(codes, b""))
        self.servers = Servers(relays=("wss://relay.invalid",), ice=("stun:stun.invalid",))
        self.update_waits = self.updated = self.offline = False
        self.time: Callable[[], float | None] = lambda: None
        self.lacks: set[str] = set()
        """The games whose data cannot be fetched."""

    async def fetch(self, name: str) -> bytes:
        if self.offline:
            raise Unreachable(name)
        return _files()[name]

    async def load_game(self, name: str) -> None:
        if name in self.lacks:
            raise Unreachable(name)

    async def load_code(self) -> None:
        """Load nothing: all the code is here."""

    async def load_pages(self) -> None:
        await self.load_code()

    async def load_rest(self) -> None:
        await asyncio.sleep(0)

    async def clock(self) -> float | None:
        await asyncio.sleep(0.01)
        return self.time()

    async def qr(self, text: str) -> list[list[bool]]:
        return [[bool(byte % 2) for byte in text.encode()[:21]]] * 21

    async def look_for_update(self) -> None:
        await asyncio.sleep(0)

    async def update(self) -> bool:
        self.updated = True
        return True


class Device:
    """The `Device` port, in memory."""

    def __init__(self) -> None:
        self.languages = ["en-GB"]
        self.install = self.clipboard = ""
        self.awake = self.keeps_storage = self.printed = self.speaker_open = False
        self.sounds: list[str] = []
        self.errors: list[str] = []
        self.can_download = True
        self.downloads: dict[str, bytes] = {}
        self.time = datetime(2026, 12, 25, 20, tzinfo=UTC)
        self.voices: set[str] = set()
        self.spoken: Sequence[str] = ()

    def now(self) -> datetime:
        return self.time

    def has_voice(self, language: str) -> bool:
        return language in self.voices

    def read_aloud(self, lines: Sequence[str], language: str) -> None:
        self.spoken = lines

    def open_speaker(self) -> None:
        self.speaker_open = True

    def play(self, sound: str) -> None:
        self.sounds.append(sound)

    def keep_awake(self, on: bool) -> None:
        self.awake = on

    def keep_storage(self) -> None:
        self.keeps_storage = True

    def offer_install(self) -> None:
        self.install = ""

    def download(self, name: str, data: bytes) -> bool:
        if self.can_download:
            self.downloads[name] = data
        return self.can_download

    def paint(self, picture: Picture) -> bytes:
        return repr(picture).encode()

    async def share_file(self, name: str, data: bytes, text: str = "") -> bool:
        return False

    def print_page(self) -> None:
        self.printed = True

    def report(self, error: str) -> None:
        self.errors.append(error)

    async def copy(self, text: str) -> bool:
        self.clipboard = text
        return True

    async def share(self, title: str, *, url: str = "", text: str = "") -> bool:
        return False


def _no_network() -> Network:
    raise AssertionError("the network was reached for")


class Tab:
    """One open page, used as a player would use it: only through what is on it."""

    def __init__(
        self,
        store: Store | None = None,
        network: Callable[[], Network] = _no_network,
        games: GameList = GAMES,
    ) -> None:
        self.games = games
        self.store, self.network = store or Store(), network
        self.page, self.site, self.device = Page(), Site(), Device()
        self._parsed = "", LexborHTMLParser("")
        self.page.check = self._check_verbs
        self.app = self._start()

    def _start(self) -> App:
        return App(Ports(self.page, self.store, self.site, self.device, self.network), self.games)

    def _check_verbs(self, html: str) -> None:
        """Report a control that nothing would handle. A doubled verb raises by itself."""
        if unknown := set(_VERBS.findall(html)) - self.app.all_verbs().keys():
            self.device.report(f"no handler for {sorted(unknown)}")

    async def settle(self, seconds: float = 0.05) -> None:
        await asyncio.sleep(seconds)

    async def open(self, address: str) -> None:
        self.page.address = address
        self.app.open(address)
        await self.settle()

    def close(self) -> None:
        self.app.press("leave")
        if self.app.display.screen:
            self.app.display.screen.close()

    async def reload(self) -> None:
        self.close()
        self.app.services.background.cancel()
        self.app = self._start()
        await self.open(self.page.address)

    @property
    def screen(self) -> str:
        return self.page.marks["screen"]

    @property
    def plays(self) -> int:
        return int(self.page.marks["plays"])

    def all(self, selector: str) -> list[LexborNode]:
        """List the nodes that match a selector: in the dialog, while one is open."""
        html = self.page.dialog or self.page.html
        if self._parsed[0] is not html:
            self._parsed = html, LexborHTMLParser(html)
        return list(self._parsed[1].css(selector))

    def text(self, selector: str = "body") -> str:
        return " ".join(" ".join(each.text() for each in self.all(selector)).split())

    def intents(self, selector: str = "[data-act]") -> list[str]:
        return [
            each.attributes["data-do"] or "" for each in self.all(f"{selector}:not([disabled])")
        ]

    async def press(self, intent: str) -> None:
        assert intent in self.intents("[data-do]"), f"{intent!r} is not on the page"
        self.app.press(intent)
        await self.settle()

    async def follow(self, text: str) -> None:
        link = next(each for each in self.all("a") if text in each.text())
        await self.open(link.attributes["href"] or "")

    async def fill(self, name: str, value: str) -> None:
        assert self.all(f'[name="{name}"]'), f"there is no field {name!r}"
        self.app.change(name, value)
        await self.settle()
