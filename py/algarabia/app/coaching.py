"""Jackaroo's helps at the table: undo, a hint, and a review of the game."""

from random import Random
from typing import TYPE_CHECKING

from htpy import Node

from algarabia.app.extras import Extras
from algarabia.app.pace import TEMPOS, think
from algarabia.jackaroo.game import Jackaroo
from algarabia.jackaroo.state import Played
from algarabia.table.seats import person_at
from algarabia.ui.i18n import _
from algarabia.ui.jackaroo.scene import JackarooScene
from algarabia.ui.parts import button, do, note, panel
from algarabia.ui.table import coach_tools

if TYPE_CHECKING:
    from algarabia.app.sitting import Sitting
    from algarabia.jackaroo.coach import Mistake, Turn


class Coaching(Extras):
    def __init__(self, sitting: "Sitting") -> None:
        super().__init__(sitting)
        game = sitting.table.journal.game
        assert isinstance(game, Jackaroo)
        self._game = game
        self._reviews: dict[int, list[Mistake]] | None = None
        """By person, once it has been asked for."""
        self._reviewing = False

    def _undo_depth(self) -> int | None:
        return self.sitting.table.undo_depth(self.sitting.scene.allows_undo)

    def _hints_allowed(self) -> bool:
        table = self.sitting.table
        return bool(table.mine) and (table.save.summary.plan.hints or not table.has_guests)

    def tools(self) -> Node:
        depth = self._undo_depth() if self.sitting.table.mine else None
        hint = self.sitting.frame().actor is not None if self._hints_allowed() else None
        return coach_tools(hint, None if depth is None else bool(depth))

    async def do_undo(self) -> None:
        if depth := self._undo_depth():
            self.sitting.undone = True
            await self.sitting.table.undo(depth)

    async def do_hint(self) -> None:
        from algarabia.jackaroo.coach import hint
        from algarabia.ui.jackaroo.coach import hint_words

        sitting, scene = self.sitting, self.sitting.scene
        seat, update = sitting.frame().actor, scene.update
        if seat is None or not self._hints_allowed():
            return
        view = update.views[seat]
        thoughts = hint(self._game, view, update.actions[seat], Random(update.plays))
        found = await think(thoughts, TEMPOS["relaxed"].thought)
        if found and sitting.scene.update is update and sitting.frame().actor == seat:
            assert isinstance(scene, JackarooScene)
            words = hint_words(view, found.play, found.why)
            scene.advise(sitting.frame(), found.play, words)
            sitting.app.page.announce(words)

    def _turns(self, seats: list[int]) -> "list[Turn]":
        """Each choice that these seats made, with only what they could see."""
        from algarabia.jackaroo.coach import Turn

        turns, before = [], None
        for update in self.sitting.table.journal.updates(seats):
            played = update.events[0] if update.events else None
            if before and isinstance(played, Played) and played.seat in seats:
                offered = before.actions.get(played.seat, ())
                if update.plays == before.plays + 1 and played.play in offered:
                    turns.append(Turn(before.views[played.seat], offered, played.play))
            before = update
        return turns

    async def do_review(self) -> None:
        from algarabia.jackaroo.coach import review

        table, self._reviewing = self.sitting.table, True
        self.sitting.app.draw()
        seats, reviews = table.save.summary.plan.seats, {}
        for person in dict.fromkeys(person_at(seats, seat) for seat in table.mine):
            turns = self._turns([seat for seat in table.mine if person_at(seats, seat) == person])
            reviews[person] = await think(review(self._game, turns, Random(0))) or []
        self._reviews = reviews

    def afterword(self) -> Node:
        if not self.sitting.table.mine:
            return None
        if self._reviews is not None:
            from algarabia.ui.jackaroo.coach import review_panels

            return review_panels(self._reviews, self._game.settings, self.sitting.frame())
        asking = button(_("Show my costliest plays"), do("review"), picture="lightbulb")
        return panel(
            _("The coach"), note(_("Looking over your plays…")) if self._reviewing else asking
        )
