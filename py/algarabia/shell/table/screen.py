"""The table screen, and the result that it turns into."""

import asyncio
from dataclasses import replace

from htpy import Node, fragment

from algarabia.core.game import TABLE
from algarabia.shell.display import Display
from algarabia.shell.effects import Effects
from algarabia.shell.game_module import AnyModule
from algarabia.shell.play.addon import TableAddon
from algarabia.shell.play.gameplay import Gameplay
from algarabia.shell.play.table import SavedTable, Table
from algarabia.shell.screen import Screen
from algarabia.shell.services import Navigator, Services
from algarabia.shell.table.menu import TableMenu
from algarabia.shell.tasks import Tasks, Work
from algarabia.ui import table as ui
from algarabia.ui import talk
from algarabia.ui.i18n import _
from algarabia.ui.parts import cached_html, do, tool
from algarabia.ui.verbs import Verbs, merged, verb

PREVIEW_DELAY = 0.5


class TableScreen(Screen):
    """Frames a saved game's play with its bar, log and menu."""

    def __init__(
        self,
        table: SavedTable,
        game: AnyModule,
        gameplay: Gameplay,
        addon: TableAddon,
        display: Display,
        effects: Effects,
        navigator: Navigator,
        background: Tasks,
    ) -> None:
        self.table, self.gameplay = table, gameplay
        self._game, self._addon = game, addon
        self._display, self._background = display, background
        self._effects, self._navigator = effects, navigator
        self._has_concluded = False
        self._menu = TableMenu(gameplay, game, display, table.menu)
        self._preview: asyncio.TimerHandle | None = None

    def begin(self) -> None:
        self.gameplay.on_settled = self._settled
        self.gameplay.start(self.spawn)

    def close(self) -> None:
        super().close()
        self.gameplay.stop()
        if self._preview:
            self._preview.cancel()

    def _is_over(self) -> bool:
        return bool(self.gameplay.scene.update.winners) and not self.gameplay.animator.busy

    def marks(self) -> dict[str, str]:
        marks = {"screen": "table", "plays": str(self.table.journal.plays)} | self.table.marks()
        if self._is_over():
            winners = self.gameplay.scene.update.winners
            marks |= {"screen": "result", "winners": " ".join(map(str, winners))}
        return marks

    def title(self) -> str:
        return self._game.title()

    def render(self) -> Node:
        table, scene, frame = self.table, self.gameplay.scene, self.gameplay.frame()
        if not self._is_over():
            talks = bool(table.mine) and (table.has_guests or scene.has_talk)
            tools = [self._addon.tools(), table.tools(), talks and _talk_button()]
            log = self.gameplay.log(frame, ui.LOG_LINES)
            parts = [scene.render(frame), frame.is_display and table.invitation()]
            return ui.table(self._game, parts, log, tools, table.banner(), frame.is_display)
        tally, best_of = table.summary.tally(scene.update.winners), table.config.best_of
        rematch = table.rematch_controls(ui.rematch_button(tally, best_of))
        return ui.result(
            self._game,
            frame,
            scene.update.winners,
            outcome=scene.outcome(frame),
            tally=tally,
            best_of=best_of,
            save=table.summary.id,
            rematch=[rematch, self._addon.result_buttons()],
            more=[table.afterword(), self._addon.afterword()],
        )

    async def _conclude(self) -> None:
        for part in (self.table, self._addon):
            await part.conclude()
            self._display.draw()

    def _settled(self) -> None:
        if self._is_over() and not self._has_concluded:
            self._has_concluded = True
            self.spawn(self._conclude())
        if self._preview:
            self._preview.cancel()
        self._preview = asyncio.get_running_loop().call_later(PREVIEW_DELAY, self._cache_preview)

    def _cache_preview(self) -> None:
        """Store the table's HTML, to show during the next start. It has no hand: someone else
        may open it."""
        play = self.gameplay
        frame = replace(
            play.frame(), viewer=TABLE, actor=None, pass_to=None, waits=False, reactions={}
        )
        table = ui.table(self._game, play.scene.render(frame), play.log(frame, ui.LOG_LINES))
        self._display.cache_preview("" if self._is_over() else str(fragment[table]))

    def evidence(self) -> object:
        return self.gameplay.evidence()

    def verbs(self) -> Verbs:
        parts = (self.gameplay, self._menu, self._addon, self.table)
        return merged(super().verbs(), *(part.verbs() for part in parts))

    def change(self, name: str, value: str) -> Work | None:
        if name == "draft":
            self.gameplay.type(value)
            return None
        return self.table.change(name, value)

    @verb("continue")
    def go_on(self) -> None:
        if self.gameplay.animator.waits:
            self.gameplay.animator.go_on()
            self.table.save.note(continued=self.table.journal.plays)
            self._background.spawn(self.table.store())

    @verb("reactions")
    def choose_phrase(self) -> None:
        self._display.ask(lambda: talk.chooser(self._effects.shows_talk))

    @verb("react")
    def say(self, phrase: str) -> None:
        self._display.ask(None)
        frame = self.gameplay.frame()
        if self.table.has_guests:
            self.table.say(int(phrase))
        else:
            self.gameplay.remark(
                frame.nearest if frame.viewer == TABLE else frame.viewer, int(phrase)
            )

    @verb("moment")
    def replay_from(self, plays: str) -> None:
        self._navigator.go(f"#/replay/{self.table.summary.id}?at={plays}")

    def skip(self) -> None:
        self.gameplay.animator.hurry()


@cached_html
def _talk_button() -> Node:
    return tool("message-circle", _("Say something"), do("reactions"))


def gameplay_at(table: Table, services: Services) -> tuple[Gameplay, TableAddon]:
    """Set up play at a table, with its game's add-on."""
    game = services.games[table.config.game]
    gameplay = Gameplay(table, game, services.display, services.effects)
    addon = game.addon(table.journal.game, game.rules_of(table.config), gameplay, services)
    gameplay.on_events = addon.notice
    return gameplay, addon


def table_screen(table: SavedTable, services: Services) -> TableScreen:
    gameplay, addon = gameplay_at(table, services)
    gameplay.makes_forced_plays = lambda: services.preferences.settings.forced_plays
    game = services.games[table.config.game]
    return TableScreen(
        table,
        game,
        gameplay,
        addon,
        services.display,
        services.effects,
        services.navigator,
        services.background,
    )
