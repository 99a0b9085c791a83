"""A saved game, step by step, as this device's seats saw it."""

import asyncio
from typing import TYPE_CHECKING, Any

from htpy import Node

from algarabia.app.extras import scene_for
from algarabia.app.local import open_save
from algarabia.app.routes import Route
from algarabia.app.saved import Save
from algarabia.app.screen import Screen
from algarabia.app.stage import Stage
from algarabia.game import TABLE
from algarabia.ui import games as ui
from algarabia.ui import table
from algarabia.ui.i18n import plain
from algarabia.ui.names import game_name, seat_names
from algarabia.ui.scene import Frame

if TYPE_CHECKING:
    from algarabia.app.app import App

BETWEEN = 0.5
READING = 3.0
LOG_LINES = 8


class Replay(Screen):
    name = "replay"

    def __init__(self, app: "App", save: Save) -> None:
        super().__init__(app)
        self._journal, self._summary = save.journal, save.summary
        # The hands of a game that could still go on stay hidden.
        self._seats = save.summary.mine if save.journal.winners else ()
        self._updates = list(save.journal.updates(self._seats))
        self._running: asyncio.Task[None] | None = None
        self._stepping: asyncio.Task[None] | None = None
        self._at = 0
        self._stage = self._stage_at(0)

    def _story(self, at: int) -> list[Any]:
        return [event for update in self._updates[: at + 1] for event in update.events]

    def _stage_at(self, at: int) -> Stage:
        story = self._story(at)
        return Stage(
            self.app, scene_for(self._journal, self._updates[at], story), story, self._frame
        )

    def _frame(self) -> Frame:
        update, seats = self._stage.scene.update, self._summary.plan.seats
        known = [
            seat
            for seat in (*update.awaited, *self._seats)
            if seat in self._seats and seat in update.views
        ]
        return Frame(
            seats,
            seat_names(seats, self._summary.mine),
            you=tuple(range(len(seats))),
            viewer=next(iter(known), TABLE),
            nearest=next(iter(self._summary.mine), 0),
        )

    def title(self) -> str:
        return game_name(self._summary.plan.game)

    def marks(self) -> dict[str, str]:
        return {"screen": self.name, "plays": str(self._updates[self._at].plays)}

    def render(self) -> Node:
        frame, scene = self._frame(), self._stage.scene
        log = table.log([scene.tell(event, frame) for event in self._stage.story[-LOG_LINES:]])
        last, running = len(self._updates) - 1, self._running is not None
        return ui.replay(self._summary.plan.game, scene.render(frame), log, self._at, last, running)

    async def _go(self, to: int, animated: bool = True) -> bool:
        """Whether it stops on something to read. Only a step forward is acted out."""
        self._at = to
        stage = self._stage = self._stage_at(max(0, to - 1))
        update, stays = self._updates[to], False
        for event in update.events if to else ():
            stage.story.append(event)
            self.app.page.announce(plain(stage.scene.tell(event, self._frame())))
            for beat in stage.scene.beats(event, update, self._frame()):
                stays = beat.waits
                if animated:
                    await stage.perform(beat._replace(waits=False))
        if not stays:
            stage.scene.settle(update)
        self.app.draw()
        return stays

    def _stop(self) -> None:
        for task in (self._running, self._stepping):
            if task:
                task.cancel()
        self._running = None

    def do_to(self, to: str) -> None:
        self._stop()
        self._stepping = self.spawn(self._go(int(to), animated=int(to) == self._at + 1))
        self._at = int(to)

    def change(self, name: str, value: str) -> None:
        self.do_to(value)

    def do_run(self) -> None:
        if self._running:
            self.do_to(str(self._at))
        else:
            self._stop()
            self._running = self.spawn(self._run())

    async def _run(self) -> None:
        last = len(self._updates) - 1
        for to in range(self._at + 1 if self._at < last else 0, last + 1):
            await asyncio.sleep(READING if await self._go(to) else BETWEEN)
        self._running = None
        self.app.draw()


async def open_replay(app: "App", route: Route) -> Screen:
    return Replay(app, await open_save(app, route.subject))
