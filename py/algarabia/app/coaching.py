"""Jackaroo's helps at the table: undo, a hint, and a review of the game."""

from htpy import Node

from algarabia.app.extras import Extras
from algarabia.ui.table import coach_tools


class Coaching(Extras):
    def _undo_depth(self) -> int | None:
        return self.sitting.table.undo_depth(self.sitting.scene.allows_undo)

    def tools(self) -> Node:
        depth = self._undo_depth() if self.sitting.table.mine else None
        return coach_tools(None, None if depth is None else bool(depth))

    async def do_undo(self) -> None:
        if depth := self._undo_depth():
            table = self.sitting.table
            table.journal.take_back(depth)
            table.on_rewind()
            await table.store()
