"""A lesson: a few stacked deals, played on the table screen with a teacher's words above."""

from dataclasses import replace
from typing import TYPE_CHECKING

from htpy import Node

from algarabia.app.dealing import new_seed
from algarabia.app.lesson_deals import Deal, jackaroo_deals, jerigonza_deals
from algarabia.app.library import Library
from algarabia.app.links import usual_deck
from algarabia.app.local import LocalTable
from algarabia.app.routes import Route
from algarabia.app.saved import Save
from algarabia.app.screen import Screen, Still
from algarabia.app.sitting import Sitting
from algarabia.plan import Plan
from algarabia.summary import Summary
from algarabia.table.host import Host
from algarabia.table.journal import Journal
from algarabia.table.saves import Segment
from algarabia.table.seats import Seat
from algarabia.table.update import Update
from algarabia.ui import lesson as ui
from algarabia.ui import table
from algarabia.ui.scene import Frame

if TYPE_CHECKING:
    from algarabia.app.app import App


class Practice(LocalTable):
    """One step's table. It is never saved, and its bot only answers."""

    def __init__(self, app: "App", deal: Deal) -> None:
        game, state = deal
        journal, written = Journal(game), game.formats.state.write(state)
        journal.begin(Host(game, Segment(state=written, plays=0, seed=new_seed(), drawn=0)))
        seats = (Seat(), *[Seat(bot="normal")] * (game.seats - 1))
        plan = Plan.model_validate({"game": game.name, "seats": seats})
        super().__init__(app, Save(app.store, Summary(id="lesson", plan=plan, mine=(0,)), journal))

    async def store(self) -> None:
        return

    def bot_turn(self) -> tuple[int, str] | None:
        reading = self.journal.plays == 1 and len(self.journal.story()) == 1
        return super().bot_turn() if reading else None

    def latest(self) -> Update:
        """Without the host's own actions: there is no last round to call."""
        return self.journal.latest(self.mine)


class Lesson(Sitting):
    def __init__(self, app: "App", deals: list[Deal], step: int = 0) -> None:
        super().__init__(app, Practice(app, deals[step]))
        self._deals, self._step = deals, step
        self._game = deals[step][0].name

    def begin(self) -> None:
        super().begin()
        self.app.page.announce(ui.words(self._game)[self._step][0])

    def _is_done(self) -> bool:
        if self._game == "jackaroo":
            return self.table.journal.plays > 0 and not self.stage.busy
        return self.stage.waits

    def frame(self) -> Frame:
        frame = super().frame()
        return replace(frame, actor=None) if self._is_done() else frame

    def marks(self) -> dict[str, str]:
        return {"screen": "lesson"}

    def render(self) -> Node:
        frame, done = self.frame(), self._is_done()
        text = ui.words(self._game)[self._step][done]
        banner = ui.banner(text, self._step + 1, len(self._deals), done and not frame.waits)
        return table.table(self._game, self.scene.render(frame), self.log(frame, 3), banner=banner)

    def keep_picture(self) -> None:
        return

    def do_next(self) -> None:
        if self._step + 1 < len(self._deals):
            self.app.show(Lesson(self.app, self._deals, self._step + 1))
        else:
            self.app.show(Still(self.app, "learnt", lambda: ui.learnt(self._game)))

    def do_continue(self) -> None:
        self.do_next()


async def open_lesson(app: "App", route: Route) -> Screen:
    if route.game() == "jackaroo":
        return Lesson(app, jackaroo_deals())
    return Lesson(app, jerigonza_deals(await Library(app.ports).deck(usual_deck())))
