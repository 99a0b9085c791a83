"""The app: it opens the screen that an address names, and passes it what the player does."""

import asyncio
import json
from collections.abc import Callable

from algarabia.shell.display import Display
from algarabia.shell.effects import Effects
from algarabia.shell.game_list import GameList
from algarabia.shell.ports import Ports, StorageFailed, Unreachable, Upload
from algarabia.shell.preferences import Preferences
from algarabia.shell.router import load_for, opener_for
from algarabia.shell.routes import Route, UserError
from algarabia.shell.saved import SavedGames
from algarabia.shell.screen import StaticScreen
from algarabia.shell.services import Services, SessionSlot
from algarabia.shell.sharing import Sharing
from algarabia.shell.tasks import Task, Tasks, Work
from algarabia.shell.updates import apply_update, update_for_invite
from algarabia.ui import pages
from algarabia.ui.i18n import _
from algarabia.ui.verbs import HasVerbs, VerbError, Verbs, merged, verb

EXPECTED = (UserError, Unreachable, StorageFailed)
"""The errors that are told to the player in words. Any other is a fault in the code."""


class App(HasVerbs):
    """Builds the services, and stands between them and the page. Only entry points hold it."""

    def __init__(self, ports: Ports, games: GameList) -> None:
        self._ports = ports
        self._background = Tasks(lambda work: asyncio.ensure_future(self._guarded(work)))
        self.display = Display(ports.page, self._background)
        self.preferences = Preferences(ports)
        self._session = SessionSlot()
        self.services = Services(
            ports=ports,
            display=self.display,
            preferences=self.preferences,
            sharing=Sharing(ports.device, self.display),
            background=self._background,
            games=games,
            navigator=self,
            effects=Effects(ports.page, ports.device, self.preferences),
            saved=SavedGames(ports, games, self.display, self._background),
            session=self._session,
        )
        self._report = ""
        self._working: dict[str, Task] = {}
        self._opening: Task | None = None

    # What the page tells us.

    def open(self, address: str) -> None:
        if self._session.current and self._session.current.takes(address):
            return
        if self._opening and self._opening is not asyncio.current_task():
            self._opening.cancel()
        self.display.clear(address)
        self.display.presses.clear()
        self._opening = self._background.spawn(self._open(address))

    def go(self, address: str, replace: bool = False) -> None:
        self._ports.page.show_address(address, replace)
        self.open(address)

    def all_verbs(self) -> Verbs:
        """Give the verbs that work now: the screen's, and those that every screen has."""
        screen = self.display.screen
        return merged(self.verbs(), screen.verbs() if screen else {})

    def press(self, intent: str) -> None:
        """Run a control's `data-do`, unless its last press is still at work."""
        if intent in self._working and not self._working[intent].done():
            return  # A second tap would start a second game, say.
        self.display.presses.append(intent)
        self._working = {each: task for each, task in self._working.items() if not task.done()}
        if task := self._handle(lambda: self._run_verb(*intent.split(" "))):
            self._working[intent] = task

    def _run_verb(self, name: str, *args: str) -> Work | None:
        handler = self.all_verbs().get(name)
        if handler is None and self.display.screen:  # Between screens, the last one is still seen.
            raise VerbError(f"{type(self.display.screen).__name__} has no verb {name!r}")
        return handler(*args) if handler else None

    def change(self, name: str, value: str) -> None:
        if name.startswith("setting."):
            self._handle(lambda: self._change_setting(name.removeprefix("setting."), value))
        elif screen := self.display.screen:
            self._handle(lambda: screen.change(name, value))

    def receive(self, upload: Upload) -> None:
        if screen := self.display.screen:
            self._handle(lambda: screen.receive(upload))

    # The verbs that every screen has.

    @verb("settings")
    def show_settings(self) -> None:
        from algarabia.shell.ui.settings import settings_dialog

        own, languages = self.preferences, self._ports.site.languages
        self.display.ask(
            lambda: settings_dialog(own.settings, languages, own.ice_text, own.ice_fault)
        )

    @verb("close")
    def close_dialog(self) -> None:
        self.display.dismiss()

    @verb("refresh")
    def refresh(self) -> None:
        """Draw again, after something outside has changed that a screen may show."""

    @verb("leave")
    def leave(self) -> None:
        self._session.leave()

    @verb("reopen")
    def reopen(self) -> None:
        self.open(self.display.address)

    @verb("copy_report")
    async def copy_report(self) -> None:
        await self.services.sharing.copy(self._report)

    @verb("update")
    async def update(self) -> None:
        await apply_update(self._ports.site, self.display)

    @verb("newer_version")
    async def fetch_newer_version(self) -> None:
        await update_for_invite(self._ports.site, self.display)

    # The works.

    async def _open(self, address: str) -> None:
        route = Route.parse(address)
        try:
            try:
                await self._apply_settings()
                self.preferences.take_from(route)
            finally:
                await self._apply_settings()
            await load_for(route, self._ports.site)
            opened = await opener_for(route.screen, self.services.games)(self.services, route)
        except EXPECTED as error:
            text, may_pass = _explain(error), not isinstance(error, UserError)
            opened = StaticScreen("error", lambda: pages.problem(text, may_pass))
        if isinstance(opened, str):
            self.go(opened, replace=True)
        elif opened:
            self.display.show(opened)

    def _change_setting(self, name: str, value: str) -> Work:
        self.preferences.change_field(name, value)
        return self._apply_settings()

    async def _apply_settings(self) -> None:
        if not await self.preferences.apply():
            self.display.notify(_explain(Unreachable()))

    def _handle(self, handler: Callable[[], Work | None]) -> Task | None:
        """Call a handler, and draw when it is done. Gives its task, if it has one."""

        async def finish(work: Work) -> None:
            await work
            self.display.draw()

        try:
            work = handler()
            if work is None:
                self.display.draw()
            else:
                task = (self.display.screen or self._background).spawn(finish(work))
                task.add_done_callback(lambda _task: work.close())
                return task
        except Exception as error:
            self._report_error(error)
        return None

    async def _guarded(self, work: Work) -> None:
        try:
            await work
        except Exception as error:
            self._report_error(error)

    def _report_error(self, error: Exception) -> None:
        if isinstance(error, EXPECTED):
            self.display.notify(_explain(error))
            self.display.draw()
        else:
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        """Stop the screen after an unexpected error, and offer to open it again from its save."""
        import traceback

        told = "".join(traceback.format_exception(error))
        self._ports.device.report(told)
        display, session, settings = self.display, self._session.current, self.preferences.settings
        report = {
            "build": self._ports.site.build,
            "error": told,
            "screen": Route.parse(display.address).screen,
            "settings": settings.model_dump(include={"language", "pace", "forced_plays"}),
            "presses": list(display.presses),
            "refused": list(session.refusals()) if session else [],
            "evidence": display.screen and display.screen.evidence(),
        }
        self._report = json.dumps(report, ensure_ascii=False)
        self.leave()
        display.show(StaticScreen("error", lambda: pages.crash(self._report)))


def _explain(error: Exception) -> str:
    if isinstance(error, Unreachable):
        return _("Part of the site has not been fetched yet. Go online, and try again.")
    if isinstance(error, StorageFailed):
        return _("This device’s storage is full or blocked, so nothing can be saved or read.")
    return str(error)
