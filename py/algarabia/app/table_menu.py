"""The table's menu, and the dialogs that it leads to."""

from typing import TYPE_CHECKING

from htpy import Node

from algarabia.app.tasks import Work
from algarabia.game import TABLE
from algarabia.ui import table as ui
from algarabia.ui.i18n import _
from algarabia.ui.parts import dialog

if TYPE_CHECKING:
    from algarabia.app.sitting import Sitting

LONG_LOG = 200


class TableMenu:
    """Its `do_` methods are reached through the screen. An open dialog follows the game."""

    def __init__(self, sitting: "Sitting") -> None:
        self._sitting, self._table, self._ask = sitting, sitting.table, sitting.app.ask

    def do_menu(self) -> None:
        self._ask(self._menu)

    def _menu(self) -> Node:
        from algarabia.ui.setup import in_force

        return ui.menu(
            in_force(self._table.save.summary.plan, list(self._sitting.frame().names)),
            can_list=bool(self._named_actions()),
            can_call=TABLE in self._table.latest().actions,
            more=self._table.menu(),
        )

    def do_guide(self) -> None:
        self._ask(lambda: dialog(_("Card guide"), self._sitting.scene.guide()))

    def do_log(self) -> None:
        sitting = self._sitting
        self._ask(
            lambda: dialog(_("What has happened"), ui.log(sitting.log(sitting.frame(), LONG_LOG)))
        )

    def do_read_out(self) -> None:
        sitting = self._sitting
        self._ask(lambda: dialog(_("The table in words"), sitting.scene.read_out(sitting.frame())))

    def do_plays(self) -> None:
        self._ask(lambda: ui.plays(self._named_actions()))

    def _named_actions(self) -> list[str]:
        frame = self._sitting.frame()
        return [] if frame.actor is None else list(self._sitting.scene.named_actions(frame))

    def do_play(self, number: str) -> Work | None:
        self._ask(None)
        scene, actor = self._sitting.scene, self._sitting.frame().actor
        if actor is None:
            return None
        scene.settle(scene.update)
        return self._sitting.submit(actor, scene.update.actions[actor][int(number)])

    async def do_last_round(self) -> None:
        self._ask(None)
        for action in self._table.latest().actions.get(TABLE, ()):
            await self._table.submit(TABLE, action)
