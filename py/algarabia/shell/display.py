"""What is on the page: a screen, perhaps a dialog over it, and a passing notice."""

import asyncio
from collections import deque
from collections.abc import Callable

from htpy import Node, fragment

from algarabia.shell.drafts import DraftSlot, M
from algarabia.shell.ports import Page
from algarabia.shell.screen import Screen
from algarabia.shell.tasks import Tasks
from algarabia.ui import pages
from algarabia.ui.i18n import _, plain

TOAST_SECONDS = 6


class Display:
    """Draws the present screen, its dialog and its notice."""

    def __init__(self, page: Page, background: Tasks) -> None:
        self.screen: Screen | None = None
        """The present screen, or None while an address is being opened."""
        self.dialog: Callable[[], Node] | None = None
        self.ribbon: Callable[[], Node] = lambda: None
        """Draws the way back to a room that is still connected."""
        self.address = ""
        self.started = False
        """Whether a first screen has been shown."""
        self.presses: deque[str] = deque(maxlen=20)
        """The controls used since the screen last settled, for a report."""
        self._page, self._background = page, background
        self._toast = ""
        self._on_close: Callable[[], None] | None = None
        self._progress: tuple[str, float] | None = None
        self.progress_ended = asyncio.Event()

    def clear(self, address: str) -> None:
        """Close the screen, to make way for another address. The page stays as it was drawn."""
        if self.screen:
            self.screen.close()
        self.screen, self.dialog, self.address = None, None, address
        self.forget_private()

    def show(self, screen: Screen, address: str | None = None) -> None:
        """Put up a screen in place of the present one, at a new address if one is given."""
        self.clear(address or self.address)
        if address:
            self._page.show_address(address, replace=True)
        self.screen = screen
        screen.open(self._background)
        self.draw()
        self.started = True

    def stay_at(self, address: str) -> None:
        """Give the present screen this address, without opening it again."""
        self.address = address
        self._page.show_address(address, replace=True)
        self.draw()

    def draw(self) -> None:
        toast = self._toast and pages.toast(self._toast)
        if screen := self.screen:
            title = " · ".join(filter(None, [screen.title(), _("Algarabía")]))
            working = self._progress and pages.progress(*self._progress)
            html = str(fragment[self.ribbon(), screen.render(), working, not self.dialog and toast])
            self._page.draw(html, screen.marks(), title)
        self._page.draw_dialog(self.dialog and str(fragment[self.dialog(), toast]))

    def ask(
        self, dialog: Callable[[], Node] | None, on_close: Callable[[], None] | None = None
    ) -> None:
        """Open a dialog at the next drawing, or close it with None. It is drawn anew each time.
        `on_close` is called if the player closes it, and may open another."""
        self.dialog, self._on_close = dialog, on_close

    def dismiss(self) -> None:
        on_close = self.dialog and self._on_close
        self.ask(None)
        if on_close:
            on_close()

    def announce(self, text: str, private: bool = False) -> None:
        """Tell a screen reader. What tells of a hand is private, and stays only for that turn."""
        self._page.announce(plain(text), private)

    def forget_private(self) -> None:
        self._page.forget_private()

    def notify(self, text: str) -> None:
        """Show a notice for a few seconds, and announce it."""
        self._toast = text
        self.announce(text)
        self._background.spawn(self._hide_toast(text))

    def show_progress(self, progress: tuple[str, float] | None) -> None:
        """Show a label and the share done of some long work, on every screen, until it is None."""
        self._progress = progress
        self.progress_ended.clear() if progress else self.progress_ended.set()
        self.draw()

    @property
    def shows_progress(self) -> bool:
        return self._progress is not None

    def cache_preview(self, html: str) -> None:
        """Store HTML to show at this address during the next start."""
        self._page.cache_preview(self.address, html)

    def draft(self, key: str, model: type[M]) -> DraftSlot[M]:
        return DraftSlot(self._page, key, model)

    async def _hide_toast(self, text: str) -> None:
        await asyncio.sleep(TOAST_SECONDS)
        if self._toast is text:
            self._toast = ""
            self.draw()
