"""Acts out a table's updates in order, one cue at a time."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any

from algarabia.match.update import AnyUpdate
from algarabia.shell.display import Display
from algarabia.shell.effects import Effects
from algarabia.shell.pace import wait
from algarabia.ui.scene import AnyScene, Cue, Frame

BEHIND = 3
"""The most updates that may wait. With more, the animator stops animating until it has caught
up. A staged cue lets four times as many wait, as everyone else plays on during it."""


class Animator:
    """Queues updates, and plays each of their events as the scene's cues."""

    def __init__(
        self,
        scene: AnyScene,
        story: list[Any],
        frame: Callable[[], Frame],
        display: Display,
        effects: Effects,
    ) -> None:
        self.scene = scene
        self.story = story
        """The events shown so far."""
        self.acting = False
        self.waits = False
        self.patience: float | None = None
        """How long a cue waits for "continue", if not for ever."""
        self.on_remark: Callable[[int, int], None] = lambda seat, phrase: None
        self._display, self._effects = display, effects
        self._frame = frame
        self._queue: deque[AnyUpdate] = deque()
        self._hurry = asyncio.Event()
        self._go_on = asyncio.Event()

    @property
    def busy(self) -> bool:
        return self.acting or bool(self._queue)

    def add(self, update: AnyUpdate) -> None:
        self._queue.append(update)

    def note(self, update: AnyUpdate) -> None:
        """Show an update with no acting."""
        for event in update.events:
            self._tell(event)
        self.scene.settle(update)

    def hurry(self) -> None:
        """Skip to the end of what is moving."""
        if self.acting:
            self._hurry.set()
        self._effects.finish_animations()

    def go_on(self) -> None:
        self._go_on.set()

    async def act_out(self) -> None:
        """Act out everything that is waiting. The caller draws the scene as it is left."""
        self.acting = True
        while self._queue:
            update = self._queue.popleft()
            for event in update.events:
                await self._act(event, update)
            self.scene.settle(update)
        if self.scene.update.winners:
            await self.perform(Cue(0.5, sound="win"))
        self.acting = False
        self._hurry.clear()

    async def _act(self, event: Any, update: AnyUpdate) -> None:
        self._tell(event)
        for cue in self.scene.cues(event, update, self._frame()):
            await self.perform(cue)

    def _tell(self, event: Any) -> None:
        self.story.append(event)
        self._display.announce(self.scene.tell(event, self._frame()))

    async def perform(self, cue: Cue) -> None:
        slowness = self.show(cue)
        await wait(self._hurry, cue.hold * slowness)
        if cue.waits:
            is_far_behind = self.patience and len(self._queue) > 4 * BEHIND
            await wait(self._go_on, 0 if is_far_behind else self.patience)
            self.waits = False
        if cue.waits or cue.staged:
            self._hurry.clear()

    def show(self, cue: Cue) -> float:
        """Draw the cue and set it moving. Returns how slowly it goes."""
        hurried = self._hurry.is_set() or len(self._queue) > BEHIND * (4 if cue.staged else 1)
        slowness = 0 if hurried and not cue.waits else self._effects.tempo.slowness
        if cue.waits:
            self.waits = True
            self._go_on.clear()
        if slowness and cue.remark:
            self.on_remark(*cue.remark)
        if slowness or cue.waits:
            self._display.draw()
        if slowness:
            self._effects.animate(cue.motions, slowness)
            self._effects.sound(cue.sound)
        return slowness
