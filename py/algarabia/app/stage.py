"""Acts out a table's updates in order, one beat at a time."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from algarabia.app.pace import TEMPOS, wait
from algarabia.table.update import Update
from algarabia.ui.i18n import plain
from algarabia.ui.scene import Beat, Frame, Scene

if TYPE_CHECKING:
    from algarabia.app.app import App

BEHIND = 3
"""With more updates than this waiting, the stage stops animating until it has caught up."""


class Stage:
    def __init__(self, app: "App", scene: Scene, story: list[Any], frame: Callable[[], Frame]):
        self.scene = scene
        self.story = story
        """The events shown so far."""
        self.acting = False
        self.waits = False
        self.patience: float | None = None
        """How long a beat waits for "continue", if not for ever."""
        self._app = app
        self._frame = frame
        self._queue: deque[Update] = deque()
        self._hurry = asyncio.Event()
        self._go_on = asyncio.Event()

    @property
    def busy(self) -> bool:
        return self.acting or bool(self._queue)

    def add(self, update: Update) -> None:
        self._queue.append(update)

    def hurry(self) -> None:
        """Skip to the end of what is moving."""
        if self.acting:
            self._hurry.set()
        self._app.page.finish_animations()

    def go_on(self) -> None:
        self._go_on.set()

    async def act_out(self) -> None:
        """Everything that is waiting. The caller draws the scene as it is left."""
        self.acting = True
        while self._queue:
            update = self._queue.popleft()
            for event in update.events:
                await self._act(event, update)
            self.scene.settle(update)
        if self.scene.update.winners:
            await self.perform(Beat(0.5, sound="win"))
        self.acting = False
        self._hurry.clear()

    async def _act(self, event: Any, update: Update) -> None:
        frame = self._frame()
        self.story.append(event)
        self._app.page.announce(plain(self.scene.tell(event, frame)))
        for beat in self.scene.beats(event, update, frame):
            await self.perform(beat)

    async def perform(self, beat: Beat) -> None:
        slowness = self.show(beat)
        await wait(self._hurry, beat.hold * slowness)
        if beat.waits:
            await wait(self._go_on, self.patience)
            self.waits = False
            self._hurry.clear()

    def show(self, beat: Beat) -> float:
        """Draw the beat and set it moving. Returns how slowly it goes."""
        hurried = self._hurry.is_set() or len(self._queue) > BEHIND
        slowness = 0 if hurried and not beat.waits else TEMPOS[self._app.settings.pace].slowness
        if beat.waits:
            self.waits = True
            self._go_on.clear()
        if slowness or beat.waits:
            self._app.draw()
        if slowness:
            self._app.page.animate(beat.motions, slowness)
            self._app.sound(beat.sound)
        return slowness
