"""The app: it opens the screen that an address names, and passes it what the player does."""

import asyncio
import json
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from htpy import Node, fragment

from algarabia.app.ports import Ports, StorageFailed, Unreachable, Upload
from algarabia.app.preferences import Preferences
from algarabia.app.routes import Problem, Route
from algarabia.app.saved import Saved
from algarabia.app.screen import Screen, Still, handler_in
from algarabia.app.tasks import Task, Tasks, Work
from algarabia.settings import Settings
from algarabia.ui import pages
from algarabia.ui.i18n import _, plain

if TYPE_CHECKING:
    from algarabia.app.net.connection import Connection

TOAST_SECONDS = 6


class App:
    def __init__(self, ports: Ports) -> None:
        self.ports = ports
        self.page, self.store, self.site, self.device = ports[:4]
        self.preferences = Preferences(ports)
        self.saved = Saved(ports.store)
        self.screen: Screen | None = None
        self.connection: Connection | None = None
        """To a table with guests. It lasts from the lobby to the result."""
        self.address = ""
        self.started = False
        """A first screen has been shown."""
        self.presses: deque[str] = deque(maxlen=20)
        """Since the screen last settled, for a report."""
        self._dialog: Callable[[], Node] | None = None
        self._toast = ""
        self._report = ""
        self._working: dict[str, Task] = {}
        self._unsaved = False
        self._opening: Task | None = None
        self._tasks = Tasks(lambda work: asyncio.ensure_future(self._guarded(work)))

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    # What the page tells us.

    def open(self, address: str) -> None:
        if self.connection and self.connection.takes(address):
            self.page.show_address(self.address, replace=True)
            return
        self.do_leave()
        if self._opening and self._opening is not asyncio.current_task():
            self._opening.cancel()
        if self.screen:
            self.screen.close()
        self.screen, self._dialog, self.address = None, None, address
        self.presses.clear()
        self._opening = self.spawn(self._open(address))

    def press(self, intent: str) -> None:
        verb, *args = intent.split(" ")
        handler = (self.screen and self.screen.handler(verb)) or handler_in(verb, self)
        # A second tap on a control whose work is not done would start a second game, say.
        if handler and not (intent in self._working and not self._working[intent].done()):
            self.presses.append(intent)
            self._working = {each: task for each, task in self._working.items() if not task.done()}
            if task := self._handle(lambda: handler(*args)):
                self._working[intent] = task

    def change(self, name: str, value: str) -> None:
        if name.startswith("setting."):
            self._handle(lambda: self._change_setting(name.removeprefix("setting."), value))
        elif screen := self.screen:
            self._handle(lambda: screen.change(name, value))

    def receive(self, upload: Upload) -> None:
        if screen := self.screen:
            self._handle(lambda: screen.receive(upload))

    # What screens ask of us.

    def go(self, address: str, replace: bool = False) -> None:
        self.page.show_address(address, replace)
        self.open(address)

    def show(self, screen: Screen, address: str | None = None) -> None:
        """Put up a screen that is ready, in place of the present one."""
        if self.screen:
            self.screen.close()
        if address:
            self.address = address
            self.page.show_address(address, replace=True)
        self.screen, self._dialog = screen, None
        screen.begin()
        self.draw()
        self.started = True

    def draw(self) -> None:
        toast = self._toast and pages.toast(self._toast)
        if screen := self.screen:
            title = " · ".join(filter(None, [screen.title(), _("Algarabía")]))
            html = str(fragment[screen.render(), not self._dialog and toast])
            self.page.draw(html, screen.marks(), title)
        self.page.draw_dialog(self._dialog and str(fragment[self._dialog(), toast]))

    @property
    def dialog(self) -> Callable[[], Node] | None:
        return self._dialog

    def ask(self, dialog: Callable[[], Node] | None) -> None:
        self._dialog = dialog

    def notify(self, text: str) -> None:
        self._toast = text
        self.page.announce(plain(text))
        self.spawn(self._hide_toast(text))

    def sound(self, name: str) -> None:
        if name and self.settings.sound:
            self.device.play(name)

    async def try_to_store(self, writing: Work) -> None:
        """Play goes on where it cannot be saved, with one warning."""
        try:
            await writing
            self._unsaved = False
        except StorageFailed:
            if not self._unsaved:
                self.notify(
                    _(
                        "Storage is full or blocked. You can play on, but "
                        "the game isn’t being saved."
                    )
                )
            self._unsaved = True

    async def copy(self, text: str) -> None:
        copied = await self.device.copy(text)
        self.notify(
            _("Copied.")
            if copied
            else _("It could not be copied. Select it, and copy it yourself.")
        )

    def spawn(self, work: Work) -> Task:
        return self._tasks.spawn(work)

    # The controls that any screen may have.

    def do_settings(self) -> None:
        from algarabia.ui.settings import settings_dialog

        own = self.preferences
        self.ask(
            lambda: settings_dialog(own.settings, self.site.languages, own.ice_text, own.ice_fault)
        )

    def do_close(self) -> None:
        self.ask(None)

    def do_refresh(self) -> None:
        """Something outside has changed that a screen may show."""

    def do_leave(self) -> None:
        if self.connection:
            self.connection.close()
            self.connection = None

    def do_reopen(self) -> None:
        self.open(self.address)

    async def do_copy_report(self) -> None:
        await self.copy(self._report)

    async def do_update(self) -> None:
        if not await self.site.update():
            self.notify(_("Close Algarabía’s other tabs first, then try again."))

    # The works.

    async def _open(self, address: str) -> None:
        route = Route.parse(address)
        try:
            try:
                await self._apply_settings()
                self.preferences.take_from(route)
            finally:
                await self._apply_settings()
            opened = await route.opener()(self, route)
        except (Problem, Unreachable, StorageFailed) as error:
            text = _explain(error)
            self.do_leave()
            opened = Still(self, "error", lambda: pages.problem(text))
        if isinstance(opened, str):
            self.go(opened, replace=True)
        elif opened:
            self.show(opened)

    def _change_setting(self, name: str, value: str) -> Work:
        self.preferences.change_field(name, value)
        return self._apply_settings()

    async def _apply_settings(self) -> None:
        if not await self.preferences.apply():
            self.notify(_explain(Unreachable()))

    async def _hide_toast(self, text: str) -> None:
        await asyncio.sleep(TOAST_SECONDS)
        if self._toast is text:
            self._toast = ""
            self.draw()

    def _handle(self, handler: Callable[[], Work | None]) -> Task | None:
        async def finish(work: Work) -> None:
            await work
            self.draw()

        try:
            work = handler()
            if work is None:
                self.draw()
            else:
                task = (self.screen or self).spawn(finish(work))
                task.add_done_callback(lambda _task: work.close())
                return task
        except Exception as error:
            self._fail(error)
        return None

    async def _guarded(self, work: Work) -> None:
        try:
            await work
        except (Problem, Unreachable, StorageFailed) as error:
            self.notify(_explain(error))
            self.draw()
        except Exception as error:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        """Nothing expected this. Stop the screen, and offer to open it again from its save."""
        import traceback

        told = "".join(traceback.format_exception(error))
        self.device.report(told)
        report = {
            "build": self.site.build,
            "error": told,
            "screen": Route.parse(self.address).screen,
            "settings": self.settings.model_dump(include={"language", "pace", "forced_plays"}),
            "presses": list(self.presses),
            "evidence": self.screen and self.screen.evidence(),
        }
        self._report = json.dumps(report, ensure_ascii=False)
        self.do_leave()
        self.show(Still(self, "error", lambda: pages.crash(self._report)))


def _explain(error: Exception) -> str:
    if isinstance(error, Unreachable):
        return _("Part of the site has not been fetched yet. Go online, and try again.")
    if isinstance(error, StorageFailed):
        return _("This device’s storage is full or blocked, so nothing can be saved or read.")
    return str(error)
