"""All that the app needs from outside. `browser` provides it, and tests fake it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple, Protocol

from algarabia.net.servers import Servers
from algarabia.ui.i18n import Language
from algarabia.ui.scene import Motion

if TYPE_CHECKING:
    from algarabia.net.handshake import SessionDescription
    from algarabia.net.identity import Crypto
    from algarabia.ui.picture import Picture


class StorageFailed(Exception):
    """The error for when the device's storage is full, or blocked."""


class Overtaken(Exception):
    """The error for when another tab has changed what was about to be written over."""


class Erased(Overtaken):
    """The error for when what was about to be written over is gone."""


class Unreachable(Exception):
    """The error for when one of the site's own files could not be fetched."""


class Upload(NamedTuple):
    """A file that the player chose or dropped."""

    name: str
    size: int
    read_part: Callable[[int, int], Awaitable[bytes]]
    """Reads the bytes from one offset up to another."""

    def read(self) -> Awaitable[bytes]:
        return self.read_part(0, self.size)


class Page(Protocol):
    """The port for drawing on the page."""

    def draw(self, html: str, marks: Mapping[str, str], title: str) -> None:
        """Draw a screen. `marks` are `<main>`'s data attributes."""

    def draw_dialog(self, html: str | None) -> None: ...
    def dress(self, language: Language, theme: str, pace: str, text_size: str) -> None: ...
    def announce(self, text: str, private: bool) -> None: ...
    def forget_private(self) -> None: ...
    def animate(self, motions: Sequence[Motion], slowness: float) -> None: ...
    def finish_animations(self) -> None: ...

    def show_address(self, fragment: str, replace: bool) -> None:
        """Change the address shown, without the app being told of a change."""

    def cache_preview(self, fragment: str, html: str) -> None:
        """Store HTML to show at this address next time, while Python starts."""

    def keep_draft(self, key: str, text: str | None) -> None:
        """Store text for this tab alone, to outlast a reload. None deletes it."""

    def draft(self, key: str) -> str | None: ...


class Store(Protocol):
    """The port for storage: text by key. Each method raises StorageFailed."""

    async def get(self, key: str) -> str | None: ...

    async def scan(self, prefix: str) -> dict[str, str]:
        """Read the records whose keys have this prefix, in the order of the keys."""

    async def scan_without(self, prefix: str) -> dict[str, str]:
        """Read every record whose key lacks this prefix."""

    async def write(
        self, changes: Mapping[str, str | None], expect: tuple[str, str | None] | None = None
    ) -> None:
        """Write changes, all or nothing; None deletes. Raises Overtaken unless the expected key has
        its value, and Erased if it has none."""

    def read_settings(self) -> str | None:
        """Read the settings. They are kept where the page can read them before Python starts."""

    def write_settings(self, text: str) -> None: ...

    async def hold(self, name: str, lost: Callable[[], None]) -> Callable[[], None]:
        """Take a lock from whichever tab has it, and return its release."""

    async def is_held(self, name: str) -> bool: ...


class Site(Protocol):
    """The port for the site's own files and updates."""

    url: str
    build: str
    languages: list[Language]

    @property
    def servers(self) -> Servers: ...

    @property
    def update_waits(self) -> bool: ...

    async def fetch(self, name: str) -> bytes:
        """Fetch one of the site's files. Raises Unreachable."""

    async def load_game(self, name: str) -> None:
        """Load one game's code and data, if there is such a game. Raises Unreachable."""

    async def load_code(self) -> None:
        """Load the code of the shell and of every game, without their data. Raises Unreachable."""

    async def load_pages(self) -> None:
        """Load that, and the code of the pages that games add. Raises Unreachable."""

    async def load_rest(self) -> None:
        """Load the libraries that no game needs. Raises Unreachable."""

    async def clock(self) -> float | None:
        """Ask the site's server for the seconds since 1970, which are None if it does not say."""

    async def qr(self, text: str) -> list[list[bool]]:
        """Make a QR code. Raises Unreachable."""

    async def look_for_update(self) -> None: ...

    async def update(self) -> bool:
        """Reload with the waiting version. Returns False if another tab still uses this one."""


class Device(Protocol):
    """The port for the device: its sound, screen, clipboard, share sheet and files."""

    languages: list[str]

    @property
    def install(self) -> str:
        """How the site can be put on the home screen: `prompt`, `iphone`, or empty for no way."""

    def now(self) -> datetime:
        """Give the time by the device's clock, in its time zone."""

    def has_voice(self, language: str) -> bool:
        """Say whether it can read this language aloud without a server."""

    def read_aloud(self, lines: Sequence[str], language: str) -> None:
        """Speak these lines, in place of whatever is being spoken."""

    def open_speaker(self) -> None:
        """Prepare to play sound. This holds up the page for a few frames, which would otherwise
        fall on the first play."""

    def play(self, sound: str) -> None: ...
    def keep_awake(self, on: bool) -> None: ...
    def keep_storage(self) -> None: ...
    def offer_install(self) -> None: ...
    def download(self, name: str, data: bytes) -> bool:
        """Save a file. Returns False in a browser that is known not to, such as a chat app's."""

    def paint(self, picture: "Picture") -> bytes:
        """Draw a picture as a PNG file."""

    async def share_file(self, name: str, data: bytes, text: str = "") -> bool:
        """Offer a file to the share sheet. Returns False if the device can't."""

    def print_page(self) -> None: ...
    def report(self, error: str) -> None: ...
    async def copy(self, text: str) -> bool: ...

    async def share(self, title: str, *, url: str = "", text: str = "") -> bool:
        """Offer a link or a text to the share sheet. Returns False if the device has none."""


class LinkListener(Protocol):
    """Hears what happens on WebRTC links, each of which goes by a name."""

    def link_up(self, link: str) -> None: ...
    def link_down(self, link: str) -> None: ...
    def from_link(self, link: str, text: str) -> None: ...


class SocketListener(Protocol):
    """Hears what happens on WebSockets, but for those that were closed from this side."""

    def socket_opened(self, url: str) -> None: ...
    def socket_closed(self, url: str) -> None: ...
    def from_socket(self, url: str, text: str) -> None: ...


class Sockets(Protocol):
    """One room's WebSockets, by address."""

    def open(self, url: str) -> None: ...
    def send(self, url: str, text: str) -> None: ...
    def close(self, url: str) -> None: ...


class Links(Protocol):
    """One table's links to other devices. A handshake raises Unreachable if it cannot be made."""

    async def offer(self, ice: Sequence[str]) -> tuple[str, "SessionDescription"]: ...
    async def answer(
        self, ice: Sequence[str], offer: "SessionDescription"
    ) -> tuple[str, "SessionDescription"]: ...
    async def accept(self, link: str, answer: "SessionDescription") -> None: ...

    def send(self, link: str, text: str) -> None: ...
    def drop(self, link: str) -> None: ...
    def close(self) -> None: ...


class Network(Protocol):
    """The port for reaching other devices and tabs, and for the camera."""

    @property
    def hidden(self) -> bool:
        """Whether the page is in the background, where its timers crawl."""

    def links(self, listener: LinkListener) -> Links: ...
    def sockets(self, listener: SocketListener) -> Sockets: ...

    async def crypto(self) -> "Crypto":
        """Load the cryptography. Raises Unreachable."""

    def wall_clock(self) -> float:
        """Give the device's own idea of the seconds since 1970."""

    def watch(self, changed: Callable[[bool], None]) -> Callable[[], None]:
        """Report when the page is hidden or shown, and with True when connections may have
        died: after a change of network, or a long time hidden. Returns what stops it."""

    def take_links(self, take: Callable[[str], str]) -> Callable[[], None]:
        """Listen for invites and replies opened in other tabs, and return a function that stops it.
        `take` gets the address, and gives what that tab should say, or nothing if it is not for
        this table."""

    async def hand_over(self, address: str) -> str:
        """Offer an address to other tabs, and return what its taker says, or nothing if none took
        it."""

    async def scan(self) -> str | None:
        """Read the first QR code that the camera sees. Returns None if there is no camera to be
        had."""


class Ports(NamedTuple):
    """All the app's ports to the outside."""

    page: Page
    store: Store
    site: Site
    device: Device
    network: Callable[[], Network]
    """A factory for the network, which is made when it is first wanted."""
