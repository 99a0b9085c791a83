"""Jackaroo's helps at the table: undo, a hint, and a review of the game."""

from random import Random
from typing import TYPE_CHECKING

from htpy import Node

from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jackaroo.rules.state import Played
from algarabia.games.jackaroo.ui.scene import JackarooScene
from algarabia.match.seats import person_at
from algarabia.shell.display import Display
from algarabia.shell.pace import TEMPOS, think
from algarabia.shell.play.addon import TableAddon
from algarabia.shell.play.gameplay import Gameplay
from algarabia.ui.i18n import _
from algarabia.ui.parts import button, cached_html, do, note, panel, tool
from algarabia.ui.verbs import verb

if TYPE_CHECKING:
    from algarabia.games.jackaroo.coach.advice import Mistake, Turn


class Coaching(TableAddon):
    """Jackaroo's `TableAddon`: undo, hints and the review."""

    def __init__(self, game: Jackaroo, hints: bool, gameplay: Gameplay, display: Display) -> None:
        self._game, self._hints = game, hints
        self._play, self._table, self._display = gameplay, gameplay.table, display
        self._reviews: dict[int, list[Mistake]] | None = None
        """The mistakes by person, once a review has been asked for."""
        self._reviewing = False

    def _undo_depth(self) -> int | None:
        return self._table.undo_depth(self._play.scene.allows_undo)

    def _hints_allowed(self) -> bool:
        return bool(self._table.mine) and (self._hints or not self._table.has_guests)

    def tools(self) -> Node:
        depth = self._undo_depth() if self._table.mine else None
        hint = self._play.frame().actor is not None if self._hints_allowed() else None
        return _tools(hint, None if depth is None else bool(depth))

    @verb("undo")
    async def undo(self) -> None:
        if depth := self._undo_depth():
            self._play.undone = True
            await self._table.undo(depth)

    @verb("hint")
    async def give_hint(self) -> None:
        from algarabia.games.jackaroo.coach.advice import hint
        from algarabia.games.jackaroo.ui.coach import hint_words

        scene = self._play.scene
        seat, update = self._play.frame().actor, scene.update
        if seat is None or not self._hints_allowed():
            return
        view = update.views[seat]
        thoughts = hint(self._game, view, update.actions[seat], Random(update.plays))
        found = await think(thoughts, TEMPOS["relaxed"].thought)
        if found and self._play.scene.update is update and self._play.frame().actor == seat:
            assert isinstance(scene, JackarooScene)
            words = hint_words(view, found.play, found.why)
            scene.advise(self._play.frame(), found.play, words)
            self._display.announce(words)

    def _turns(self, seats: list[int]) -> "list[Turn]":
        """List each choice that these seats made, with only what they could see."""
        from algarabia.games.jackaroo.coach.advice import Turn

        turns, before = [], None
        for update in self._table.journal.updates(seats):
            played = update.events[0] if update.events else None
            if before and isinstance(played, Played) and played.seat in seats:
                offered = before.actions.get(played.seat, ())
                if update.plays == before.plays + 1 and played.play in offered:
                    turns.append(Turn(before.views[played.seat], offered, played.play))
            before = update
        return turns

    @verb("review")
    async def review_game(self) -> None:
        from algarabia.games.jackaroo.coach.advice import review

        table, self._reviewing = self._table, True
        self._display.draw()
        seats, reviews = table.config.seats, {}
        for person in dict.fromkeys(person_at(seats, seat) for seat in table.mine):
            turns = self._turns([seat for seat in table.mine if person_at(seats, seat) == person])
            reviews[person] = await think(review(self._game, turns, Random(0))) or []
        self._reviews = reviews

    def afterword(self) -> Node:
        if not self._table.mine:
            return None
        if self._reviews is not None:
            from algarabia.games.jackaroo.ui.coach import review_panels

            return review_panels(self._reviews, self._game.settings, self._play.frame())
        asking = button(_("Show my costliest plays"), do("review"), picture="lightbulb")
        return panel(
            _("The coach"), note(_("Looking over your plays…")) if self._reviewing else asking
        )


@cached_html
def _tools(hint: bool | None, undo: bool | None) -> Node:
    """Draw the two buttons. Each is absent if None, and disabled if False."""
    return [
        undo is not None and tool("undo-2", _("Undo"), do("undo") | {"disabled": not undo}),
        hint is not None and tool("lightbulb", _("Hint"), do("hint") | {"disabled": not hint}),
    ]
