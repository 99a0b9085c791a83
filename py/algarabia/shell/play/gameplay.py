"""A game being played on this device: what the table screen and a lesson have in common."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from algarabia.core.game import Bot
from algarabia.core.model import Model
from algarabia.match.update import AnyUpdate
from algarabia.shell.display import Display
from algarabia.shell.drafts import DraftSlot
from algarabia.shell.effects import Effects
from algarabia.shell.pace import think, wait
from algarabia.shell.play.animator import Animator
from algarabia.shell.play.table import Table
from algarabia.shell.play.turns import Turns
from algarabia.shell.tasks import Task, Tasks, Work
from algarabia.ui import table as ui
from algarabia.ui.i18n import _, say, spoken
from algarabia.ui.scene import AnyScene, Chosen, Cue, Frame
from algarabia.ui.verbs import HasVerbs, Verbs, merged, verb

REMARK_SHOWN = 2.5
LEAST_READING = 3
"""Seconds for which a reveal that closes by itself is shown, even at the instant pace."""


class Playable(Protocol):
    """The part of a `GameModule` that play needs."""

    def scene(self, game: Any, update: AnyUpdate, story: Sequence[Any]) -> AnyScene: ...
    def player(self, game: Any, level: str, seed: int) -> Bot[Any, Any]: ...


class Typed(Model):
    """A seat's unsent text."""

    subject: str
    text: str


class Gameplay(HasVerbs):
    """Shows a table's updates in order, turns taps into actions, and runs this device's bots."""

    def __init__(self, table: Table, game: Playable, display: Display, effects: Effects) -> None:
        self.table = table
        self.undone = False
        """Whether a play has just been taken back, so that a forced one must wait for a tap."""
        self.on_events: Callable[[Sequence[object]], None] = lambda events: None
        self.on_settled: Callable[[], None] = lambda: None
        self.makes_forced_plays: Callable[[], bool] = lambda: False
        self._game, self._display, self._effects = game, display, effects
        self._repeating: set[int] = set()
        """The seats whose plays the scene is making for them."""
        self._typed: dict[int, Typed] = {}
        self._changed = asyncio.Event()
        self._idle = asyncio.Event()

    @property
    def scene(self) -> AnyScene:
        return self.animator.scene

    def start(self, spawn: Callable[[Work], Task]) -> None:
        self._running = Tasks(spawn)
        self.table.on_update, self.table.on_rewind = self._arrive, self._show_afresh
        self._show_afresh()
        self._effects.keep_awake(not self.scene.update.winners)
        self._effects.open_speaker()

    def stop(self) -> None:
        self.table.close()
        self._effects.keep_awake(False)

    def _show_afresh(self) -> None:
        self._running.cancel()
        table, story, update = self.table, self.table.journal.story(), self.table.latest()
        scene = self._game.scene(table.journal.game, update, story)
        self.animator = Animator(scene, story, self.frame, self._display, self._effects)
        self.animator.on_remark = self.remark
        self._remarks: dict[int, tuple[int]] = {}
        self._turns = Turns(table.mine)
        self._sent = False
        self._told: dict[tuple[int, object], str] = {}
        unheard = update.events and scene.waits_for(update.events[-1])
        if unheard and table.summary.continued < update.plays:
            self.animator.add(replace(update, events=[story.pop()]))
        self._changed.set()
        self._idle.clear()
        self._turns.settle(scene, table.config.seats, table.mine)
        self._running.spawn(self._present())
        self._running.spawn(self._run_bots())

    def _arrive(self, update: AnyUpdate) -> None:
        if self.scene.is_aside(update) and not self.animator.busy:
            self.animator.note(update)
            self._display.draw()
        else:
            self.animator.add(update)
            self._idle.clear()
            self._changed.set()
        self.on_events(update.events)
        self.table.woken.set()

    async def _present(self) -> None:
        table = self.table
        while await self._changed.wait():
            self._changed.clear()
            if self.animator.busy:
                unattended = not table.mine or (table.config.timer and table.has_guests)
                least = LEAST_READING * table.has_guests
                self.animator.patience = max(least, self._reading_time()) if unattended else None
                await self.animator.act_out()
                self._sent = False
                self._turns.settle(self.scene, table.config.seats, table.mine)
                self._display.presses.clear()
                self._display.draw()
            self._idle.set()
            await self._after_settling()

    def _reading_time(self) -> float:
        return self.scene.reading_time * self._effects.tempo.slowness

    async def _after_settling(self) -> None:
        frame, update, announce = self._turn(), self.scene.update, self._display.announce
        self.on_settled()
        if update.winners:
            self._effects.keep_awake(False)
            announce(ui.verdict(frame, update.winners))
        elif repeated := self._repeated(frame):
            await self._play_unasked(*repeated)
        elif forced := self._forced(frame):
            await self._play_unasked(*forced)
        elif frame.pass_to is not None:
            self._display.draw()  # Its button was held back, if it had been repeating.
            announce(say(_("Pass to {name}"), name=frame.who(frame.pass_to)))
        elif frame.actor is not None:
            announce(self.scene.prompt(frame), private=True)
            self._effects.sound("turn" if self.table.has_guests else "")

    def _forced(self, frame: Frame) -> tuple[int, object] | None:
        """Give the next seat's only play, if it is to be made for them. On a shared device no
        hand is opened for it, since the next player's button would come up under the finger."""
        seat = frame.pass_to if frame.actor is None else frame.actor
        if seat is None or self.undone or not self.makes_forced_plays():
            return None
        actions = self.scene.update.actions[seat]
        return (seat, actions[0]) if len(actions) == 1 else None

    def _repeated(self, frame: Frame) -> tuple[int, object] | None:
        """Give the play that the scene makes for the next seat here, while it still makes any."""
        seat = frame.pass_to if frame.actor is None else frame.actor
        if self.undone:
            self._repeating.clear()
        if seat is None or seat not in self._repeating:
            return None
        if (action := self.scene.repeated(seat)) is None:
            self._repeating.remove(seat)
            return None
        return seat, action

    async def _play_unasked(self, seat: int, action: object) -> None:
        update = self.scene.update
        await wait(self._changed, 0.35 * self._effects.tempo.slowness)
        frame = self._turn()
        if self.scene.update is update and seat in (frame.actor, frame.pass_to):
            await self.submit(seat, action)

    async def _run_bots(self) -> None:
        table = self.table
        while True:
            table.woken.clear()
            turn, host = table.bot_turn(), table.journal.host
            if turn is None or host is None:
                await table.woken.wait()
                continue
            moment, tempo = host.now, self._effects.tempo
            await asyncio.sleep(0.004)  # Let the last play be painted first.
            action = await think(host.think(*turn, self._game.player), tempo.thought)
            # With guests, a reveal that is still open here must hold up nobody else.
            await wait(self._idle, self._reading_time() if table.has_guests else None)
            await asyncio.sleep(tempo.pause * self.scene.bot_pause)
            if table.journal.host is host and host.now is moment and table.bot_turn() == turn:
                await table.submit(turn[0], action)

    def submit(self, seat: int, action: object) -> Work:
        self._sent, self.undone = True, False
        self._display.forget_private()
        return self.table.submit(seat, action)

    def _turn(self) -> Frame:
        table, busy = self.table, self.animator.busy or self._sent
        return self._turns.frame(self.scene, table.config.seats, table.mine, busy)

    def frame(self) -> Frame:
        table, frame = self.table, self._turn()
        if frame.pass_to is not None and (frame.pass_to in self._repeating or self._forced(frame)):
            frame = replace(frame, pass_to=None)  # The next player's button would replace it.
        said = {seat: phrase for seat, (phrase,) in self._remarks.items()} | {**table.reactions()}
        typed = None
        if frame.actor is not None and self.scene.subject():
            typed = self._typed.get(frame.actor) or self._draft(frame.actor).read()
        return replace(
            frame,
            waits=self.animator.waits,
            away=table.away(),
            reactions=said if self._effects.shows_talk else {},
            series=table.summary.tally(()) if table.config.best_of > 1 else (),
            draft=typed.text if typed and typed.subject == self.scene.subject() else "",
            is_display=not table.mine,
        )

    def remark(self, seat: int, phrase: int) -> None:
        """Show a phrase by a seat for a moment, on this device alone."""

        async def forget(said: tuple[int]) -> None:
            await asyncio.sleep(REMARK_SHOWN)
            if self._remarks.get(seat) is said:
                del self._remarks[seat]
                self._display.draw()

        self._remarks[seat] = (phrase,)
        self._running.spawn(forget(self._remarks[seat]))

    def _draft(self, seat: int) -> DraftSlot[Typed]:
        return self._display.draft(f"typed/{self.table.summary.id}/{seat}", Typed)

    def type(self, text: str) -> None:
        """Keep what the actor has typed."""
        if (seat := self.frame().actor) is not None:
            self._typed[seat] = Typed(subject=self.scene.subject(), text=text)
            self._draft(seat).keep(self._typed[seat])

    def log(self, frame: Frame, last: int) -> list[str]:
        """Give the last lines of the log. Each is worded once, as a turn is drawn many times."""
        story, voice = self.animator.story, (spoken(), *frame.names)
        numbers = range(max(0, len(story) - last), len(story))
        self._told = {
            (n, voice): self._told.get((n, voice)) or self.scene.tell(story[n], frame)
            for n in numbers
        }
        lines: list[str] = []
        for (number, _voice), text in self._told.items():
            if lines and self.scene.is_footnote(story[number]):
                text = say("{line} · {note}", line=lines.pop(), note=text)
            lines.append(text)
        return lines

    def evidence(self) -> object:
        summary = self.table.summary.model_dump(mode="json")
        return {"summary": summary, "lines": self.table.journal.lines}

    def verbs(self) -> Verbs:
        scene = {name: partial(self._press_scene, name) for name in self.scene.verbs()}
        return merged(super().verbs(), scene)

    def _press_scene(self, name: str, *args: str) -> Work | None:
        frame = self.frame()
        if frame.actor is None:
            return None
        pressed = self.scene.press(frame, name, *map(int, args))
        if isinstance(pressed, Chosen):
            self._repeating |= {frame.actor} if pressed.repeats else set()
            return self.submit(frame.actor, pressed.action)
        if isinstance(pressed, Cue):
            self.animator.show(pressed)
        self._display.announce(self.scene.prompt(frame), private=True)
        return None

    @verb("ready")
    def take_device(self) -> None:
        frame = self.frame()
        if frame.pass_to is not None:
            self._turns.take_device(frame.seats, frame.pass_to)
            self._changed.set()
