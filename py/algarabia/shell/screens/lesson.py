"""A lesson's screen: a practice table, with a teacher's words above it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from htpy import Node
from pydantic import NonNegativeInt

from algarabia.core.model import Model
from algarabia.match.host import Host
from algarabia.match.journal import Journal
from algarabia.match.saves import Segment
from algarabia.match.seats import Seat
from algarabia.match.summary import Summary
from algarabia.match.update import AnyUpdate
from algarabia.shell.display import Display
from algarabia.shell.game_module import AnyModule
from algarabia.shell.ids import new_seed
from algarabia.shell.lesson import Lesson
from algarabia.shell.play.addon import TableAddon
from algarabia.shell.play.gameplay import Gameplay
from algarabia.shell.play.table import Table
from algarabia.shell.routes import Route
from algarabia.shell.screen import Screen, StaticScreen
from algarabia.shell.services import Services
from algarabia.shell.table.menu import TableMenu
from algarabia.shell.table.screen import gameplay_at
from algarabia.shell.ui import lesson as ui
from algarabia.ui import table
from algarabia.ui.verbs import Verbs, merged, verb

LOG_LINES = 3


class LessonPlace(Model):
    """The step that a reload goes back to."""

    step: NonNegativeInt


class PracticeTable(Table):
    """One step's table, in memory. The learner makes one play, which a bot may answer."""

    def __init__(self, game: AnyModule, lesson: Lesson, step: int) -> None:
        super().__init__()
        played, state = lesson.positions[step]
        start = Segment(state=played.codecs.state.write(state), plays=0, seed=new_seed(), drawn=0)
        self._journal = Journal(played)
        self._journal.begin(Host(played, start))
        seats = (Seat(), *[Seat(bot="normal")] * (played.seats - 1))
        config = game.config(seats, game.usual_rules())
        self._summary = Summary(id="lesson", config=config, mine=(0,))
        self._is_answered = lesson.step_ends == "at a pause"

    @property
    def summary(self) -> Summary:
        return self._summary

    @property
    def journal(self) -> Journal:
        return self._journal

    def latest(self) -> AnyUpdate:
        update = self.journal.latest(self.mine)
        return replace(update, actions={}) if update.plays and not self._is_answered else update

    async def submit(self, seat: int, action: Any) -> None:
        self.journal.act(seat, action)
        self.on_update(self.latest())

    def bot_turn(self) -> tuple[int, str] | None:
        unanswered = self.journal.plays == len(self.journal.story()) == 1
        return super().bot_turn() if self._is_answered and unanswered else None


class LessonScreen(Screen):
    """One step of a lesson."""

    name = "lesson"

    def __init__(
        self,
        game: AnyModule,
        lesson: Lesson,
        step: int,
        play: tuple[Gameplay, TableAddon],
        display: Display,
        following: Callable[[], Screen],
    ) -> None:
        self._game, self._lesson, self._step = game, lesson, step
        self.gameplay, self._addon = play
        self._menu = TableMenu(self.gameplay, game, display)
        self._display, self._following = display, following

    def begin(self) -> None:
        self.gameplay.start(self.spawn)
        self._display.announce(self._lesson.words()[self._step][0])

    def close(self) -> None:
        super().close()
        self.gameplay.stop()

    def title(self) -> str:
        return self._game.title()

    def _is_done(self) -> bool:
        if self._lesson.step_ends == "at a pause" or self.gameplay.animator.waits:
            return self.gameplay.animator.waits
        return self.gameplay.table.journal.plays > 0 and not self.gameplay.animator.busy

    def render(self) -> Node:
        play, frame, done = self.gameplay, self.gameplay.frame(), self._is_done()
        text, steps = self._lesson.words()[self._step][done], len(self._lesson.positions)
        banner = ui.banner(text, self._step + 1, steps, done and not frame.waits)
        log = play.log(frame, LOG_LINES)
        return table.table(self._game, play.scene.render(frame), log, banner=banner)

    def change(self, name: str, value: str) -> None:
        self.gameplay.type(value)

    def evidence(self) -> object:
        return self.gameplay.evidence()

    def verbs(self) -> Verbs:
        parts = (self.gameplay, self._menu, self._addon)
        return merged(super().verbs(), *(part.verbs() for part in parts))

    @verb("next")
    def next_step(self) -> None:
        self._display.show(self._following())

    @verb("continue")
    def go_on(self) -> None:
        self.next_step()

    def skip(self) -> None:
        self.gameplay.animator.hurry()


async def open_lesson(services: Services, route: Route) -> Screen:
    game = services.games.named_by(route)
    lesson = await game.lesson(services.ports)

    slot = services.display.draft(f"lesson/{game.name}", LessonPlace)

    def screen(step: int) -> Screen:
        slot.keep(LessonPlace(step=step) if step < len(lesson.positions) else None)
        if step == len(lesson.positions):
            return StaticScreen("learnt", lambda: ui.learnt(game))
        play = gameplay_at(PracticeTable(game, lesson, step), services)
        return LessonScreen(game, lesson, step, play, services.display, lambda: screen(step + 1))

    reached = None if services.display.started else slot.read()
    return screen(min(reached.step, len(lesson.positions)) if reached else 0)
