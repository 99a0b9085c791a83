"""The table's menu, and the dialogs that it leads to."""

from collections.abc import Callable

from htpy import Node

from algarabia.core.game import TABLE
from algarabia.shell.display import Display
from algarabia.shell.game_module import AnyModule
from algarabia.shell.play.gameplay import Gameplay
from algarabia.shell.tasks import Work
from algarabia.ui import table as ui
from algarabia.ui.i18n import _
from algarabia.ui.parts import dialog
from algarabia.ui.verbs import HasVerbs, verb

LONG_LOG = 200


class TableMenu(HasVerbs):
    """Opens the menu's dialogs, each of which follows the game while it is open."""

    def __init__(
        self,
        gameplay: Gameplay,
        game: AnyModule,
        display: Display,
        more: Callable[[], Node] = lambda: None,
    ) -> None:
        self._gameplay, self._table, self._game = gameplay, gameplay.table, game
        self._ask, self._more = display.ask, more

    @verb("menu")
    def show_menu(self) -> None:
        self._ask(self._menu)

    def _menu(self) -> Node:
        from algarabia.shell.ui.setup import in_force

        return ui.menu(
            in_force(self._game, self._table.config, self._gameplay.frame().names),
            can_list=bool(self._named_actions()),
            can_call=TABLE in self._table.latest().actions,
            more=self._more(),
        )

    @verb("guide")
    def show_guide(self) -> None:
        self._ask(lambda: dialog(_("Card guide"), self._gameplay.scene.guide()))

    @verb("log")
    def show_log(self) -> None:
        play = self._gameplay
        self._ask(lambda: dialog(_("What has happened"), ui.log(play.log(play.frame(), LONG_LOG))))

    @verb("read_out")
    def read_out(self) -> None:
        play = self._gameplay
        self._ask(lambda: dialog(_("The table in words"), play.scene.read_out(play.frame())))

    @verb("plays")
    def list_plays(self) -> None:
        self._ask(lambda: ui.plays(self._named_actions()))

    def _named_actions(self) -> list[str]:
        frame = self._gameplay.frame()
        return [] if frame.actor is None else list(self._gameplay.scene.named_actions(frame))

    @verb("play")
    def play_listed(self, number: str) -> Work | None:
        self._ask(None)
        scene, actor = self._gameplay.scene, self._gameplay.frame().actor
        if actor is None:
            return None
        scene.settle(scene.update)
        return self._gameplay.submit(actor, scene.update.actions[actor][int(number)])

    @verb("last_round")
    async def call_last_round(self) -> None:
        self._ask(None)
        for action in self._table.latest().actions.get(TABLE, ()):
            await self._table.submit(TABLE, action)
