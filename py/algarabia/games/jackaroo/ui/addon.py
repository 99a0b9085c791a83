"""Jackaroo's helps at the table: undo and hints, and afterwards the story and a review."""

from random import Random
from typing import TYPE_CHECKING

from htpy import Node

from algarabia.core.game import TABLE
from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jackaroo.rules.state import Played
from algarabia.games.jackaroo.ui.scene import JackarooScene
from algarabia.match.seats import person_at
from algarabia.shell.display import Display
from algarabia.shell.pace import TEMPOS, think
from algarabia.shell.play.addon import TableAddon
from algarabia.shell.play.gameplay import Gameplay
from algarabia.shell.sharing import Sharing
from algarabia.ui.i18n import _
from algarabia.ui.parts import cached_html, do, note, panel, share_button, tool
from algarabia.ui.verbs import verb

if TYPE_CHECKING:
    from algarabia.games.jackaroo.coach.advice import Turn
    from algarabia.games.jackaroo.coach.story import Beat
    from algarabia.games.jackaroo.ui.coach import Review


class Coaching(TableAddon):
    """Jackaroo's `TableAddon`: undo, hints, the story and the review."""

    def __init__(
        self,
        game: Jackaroo,
        hints: bool,
        gameplay: Gameplay,
        display: Display,
        sharing: Sharing,
        site_url: str,
    ) -> None:
        self._game, self._hints = game, hints
        self._play, self._table, self._display = gameplay, gameplay.table, display
        self._sharing, self._site_url = sharing, site_url
        self._story: list[Beat] = []
        self._reviews: dict[int, Review] | None = None
        """By person, once the coach has looked over the game."""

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
            shown, words = hint_words(view, found.play, found.why)
            scene.advise(self._play.frame(), found.play, shown)
            self._display.announce(words, private=True)

    def _turns(self, seats: list[int]) -> "list[Turn]":
        """List each choice that these seats made, with only what they could see."""
        from algarabia.games.jackaroo.coach.advice import Turn

        turns, before = [], None
        for update in self._table.journal.updates(seats):
            played = update.events[0] if update.events else None
            if before and isinstance(played, Played) and played.seat in seats:
                offered = before.actions.get(played.seat, ())
                if update.plays == before.plays + 1 and played.play in offered:
                    turns.append(
                        Turn(before.views[played.seat], offered, played.play, update.plays)
                    )
            before = update
        return turns

    async def conclude(self) -> None:
        from algarabia.games.jackaroo.coach.advice import best_play, review
        from algarabia.games.jackaroo.coach.story import beats
        from algarabia.games.jackaroo.ui.coach import Review

        table, game, story = self._table, self._game, list["Beat"]()
        await think(map(story.append, beats(game, table.journal.updates(()))))
        self._story = story
        self._display.draw()
        seats, reviews = table.config.seats, {}
        for person in dict.fromkeys(person_at(seats, seat) for seat in table.mine):
            turns = self._turns([seat for seat in table.mine if person_at(seats, seat) == person])
            best = await think(best_play(game, turns, Random(0)))
            reviews[person] = Review(turns, best, await think(review(game, turns, Random(0))) or [])
        self._reviews = reviews

    def _message(self) -> str:
        from algarabia.games.jackaroo.ui.poster import headline

        words = headline(self._play.scene.update.winners, self._play.frame())
        return "\n".join([" · ".join([_("Jackaroo"), words]), self._site_url])

    def result_buttons(self) -> Node:
        return bool(self._story) and share_button(_("Share as a picture"), self._message())

    @verb("share")
    async def share(self) -> None:
        from algarabia.games.jackaroo.ui.poster import poster

        update, frame = self._play.scene.update, self._play.frame()
        picture = poster(
            update.views[TABLE].board, self._story, update.winners, frame, self._site_url
        )
        await self._sharing.send_picture(picture, self._message())

    def afterword(self) -> Node:
        from algarabia.games.jackaroo.ui.coach import review_panels
        from algarabia.games.jackaroo.ui.story import story_panel

        frame = self._play.frame()
        return [
            len(self._story) > 1 and story_panel(self._story, frame),
            review_panels(self._reviews, self._game.settings, frame)
            if self._reviews is not None
            else bool(self._table.mine)
            and panel(_("The coach"), note(_("Looking over your plays…"))),
        ]


@cached_html
def _tools(hint: bool | None, undo: bool | None) -> Node:
    """Draw the two buttons. Each is absent if None, and disabled if False."""
    return [
        undo is not None and tool("undo-2", _("Undo"), do("undo") | {"disabled": not undo}),
        hint is not None and tool("lightbulb", _("Hint"), do("hint") | {"disabled": not hint}),
    ]
