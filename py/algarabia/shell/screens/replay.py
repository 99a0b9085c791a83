"""A saved game, step by step, as this device's seats saw it."""

import asyncio
from typing import Any

from htpy import Node

from algarabia.core.game import TABLE
from algarabia.shell.display import Display
from algarabia.shell.effects import Effects
from algarabia.shell.game_module import AnyModule
from algarabia.shell.play.animator import Animator
from algarabia.shell.routes import Route
from algarabia.shell.save import Save
from algarabia.shell.screen import Screen
from algarabia.shell.services import Services
from algarabia.shell.table.local import open_save
from algarabia.shell.ui import saves as ui
from algarabia.ui import table
from algarabia.ui.names import seat_names
from algarabia.ui.scene import Frame
from algarabia.ui.verbs import verb

BETWEEN = 0.5
READING = 3.0
LOG_LINES = 8


class ReplayScreen(Screen):
    """The screen that steps through a saved game."""

    name = "replay"

    def __init__(
        self, save: Save, game: AnyModule, display: Display, effects: Effects, plays: int
    ) -> None:
        self._game, self._display, self._effects = game, display, effects
        self._back = save.summary.address if plays and save.summary.winners else "#/games"
        self._journal, self._summary = save.journal, save.summary
        # The hands of a game that could still go on stay hidden.
        self._seats = save.summary.mine if save.journal.winners else ()
        self._updates = list(save.journal.updates(self._seats))
        self._running: asyncio.Task[None] | None = None
        self._stepping: asyncio.Task[None] | None = None
        self._at = max(0, sum(update.plays <= plays for update in self._updates) - 1)
        self._animator = self._animator_at(self._at)

    def _story(self, at: int) -> list[Any]:
        return [event for update in self._updates[: at + 1] for event in update.events]

    def _animator_at(self, at: int) -> Animator:
        story = self._story(at)
        scene = self._game.scene(self._journal.game, self._updates[at], story)
        return Animator(scene, story, self._frame, self._display, self._effects)

    def _frame(self) -> Frame:
        update, seats = self._animator.scene.update, self._summary.config.seats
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
        return self._game.title()

    def marks(self) -> dict[str, str]:
        return {"screen": self.name, "plays": str(self._updates[self._at].plays)}

    def render(self) -> Node:
        frame, scene = self._frame(), self._animator.scene
        log = table.log([scene.tell(event, frame) for event in self._animator.story[-LOG_LINES:]])
        last, running = len(self._updates) - 1, self._running is not None
        return ui.replay(self._game, scene.render(frame), log, self._at, last, running, self._back)

    async def _go(self, to: int, animated: bool = True) -> bool:
        """Show a play, and say whether it stops on something to read."""
        self._at = to
        animator = self._animator = self._animator_at(max(0, to - 1))
        update, stays = self._updates[to], False
        for event in update.events if to else ():
            animator.story.append(event)
            self._display.announce(animator.scene.tell(event, self._frame()))
            for cue in animator.scene.cues(event, update, self._frame()):
                stays = cue.waits
                if animated:
                    await animator.perform(cue._replace(waits=False))
        if not stays:
            animator.scene.settle(update)
        self._display.draw()
        return stays

    def _stop(self) -> None:
        for task in (self._running, self._stepping):
            if task:
                task.cancel()
        self._running = None

    @verb("to")
    def go_to(self, to: str) -> None:
        self._stop()
        self._stepping = self.spawn(self._go(int(to), animated=int(to) == self._at + 1))
        self._at = int(to)

    def change(self, name: str, value: str) -> None:
        self.go_to(value)

    @verb("run")
    def run_or_pause(self) -> None:
        if self._running:
            self.go_to(str(self._at))
        else:
            self._stop()
            self._running = self.spawn(self._run())

    async def _run(self) -> None:
        last = len(self._updates) - 1
        for to in range(self._at + 1 if self._at < last else 0, last + 1):
            await asyncio.sleep(READING if await self._go(to) else BETWEEN)
        self._running = None
        self._display.draw()


async def open_replay(services: Services, route: Route) -> Screen:
    save = await open_save(services.saved, route.subject)
    game = services.games[save.summary.config.game]
    plays = route.number("at", range(10**9)) or 0
    return ReplayScreen(save, game, services.display, services.effects, plays)
