"""The table screen, and the result that it turns into."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from htpy import Node, fragment

from algarabia.app.extras import extras_for, scene_for
from algarabia.app.pace import TEMPOS, think, wait
from algarabia.app.screen import Handler, Screen, handler_in
from algarabia.app.stage import Stage
from algarabia.app.table import Table
from algarabia.app.table_menu import TableMenu
from algarabia.app.tasks import Tasks, Work
from algarabia.app.turns import Turns
from algarabia.game import TABLE
from algarabia.table.update import Update
from algarabia.ui import table as ui
from algarabia.ui.i18n import _, plain, say, spoken
from algarabia.ui.names import game_name
from algarabia.ui.scene import Beat, Chosen, Frame, Scene

if TYPE_CHECKING:
    from algarabia.app.app import App

SCENE_VERBS = (
    *("card", "marble", "target", "still", "back"),
    *("read", "challenge", "exchange", "meaning", "joker", "peek", "confirm"),
)
READING_TIME = 4
"""Seconds to take in a reveal, at the brisk pace, where nobody here may hold up the game."""
PICTURE_DELAY = 0.5


class Sitting(Screen):
    def __init__(self, app: "App", table: Table) -> None:
        super().__init__(app)
        self.table = table
        self.extras = extras_for(self)
        self._menu = TableMenu(self)
        self.undone = False
        """A play has just been taken back, so a forced one must not make itself again."""
        self._changed = asyncio.Event()
        self._idle = asyncio.Event()
        self._running = Tasks(self.spawn)
        self._picture: asyncio.TimerHandle | None = None

    @property
    def scene(self) -> Scene:
        return self.stage.scene

    def begin(self) -> None:
        self.table.on_update, self.table.on_rewind = self._arrive, self._set_stage
        self._set_stage()
        self.app.device.keep_awake(not self.scene.update.winners)
        if self.app.started and self.app.settings.sound:  # A start is long enough without it.
            self.app.device.open_speaker()

    def close(self) -> None:
        super().close()
        self.table.close()
        self.app.device.keep_awake(False)
        if self._picture:
            self._picture.cancel()

    def _set_stage(self) -> None:
        self._running.cancel()
        table, story = self.table, self.table.journal.story()
        update = table.latest()
        self.stage = Stage(self.app, scene_for(table.journal, update, story), story, self.frame)
        self.turns = Turns(table.mine)
        self._sent = False
        self._told: dict[object, str] = {}
        unheard = update.events and self.scene.waits_for(update.events[-1])
        if unheard and table.save.summary.continued < update.plays:
            self.stage.add(replace(update, events=[story.pop()]))
        self._changed.set()
        self._idle.clear()
        self.turns.settle(self.scene, table.save.summary.plan.seats, table.mine)
        self._running.spawn(self._present())
        self._running.spawn(self._run_bots())

    def _arrive(self, update: Update) -> None:
        self.stage.add(update)
        self.extras.notice(update)
        self._idle.clear()
        self._changed.set()
        self.table.stirred.set()

    async def _present(self) -> None:
        while await self._changed.wait():
            self._changed.clear()
            if self.stage.busy:
                summary = self.table.save.summary
                unattended = not summary.mine or (summary.plan.timer and self.table.has_guests)
                self.stage.patience = self._reading_time() if unattended else None
                await self.stage.act_out()
                self._sent = False
                self.turns.settle(self.scene, summary.plan.seats, self.table.mine)
                self.app.presses.clear()
                self.app.draw()
            self._idle.set()
            await self._after_settling()

    def _reading_time(self) -> float:
        return READING_TIME * TEMPOS[self.app.settings.pace].slowness

    async def _after_settling(self) -> None:
        frame, update = self.frame(), self.scene.update
        if self._picture:
            self._picture.cancel()
        self._picture = asyncio.get_running_loop().call_later(PICTURE_DELAY, self.keep_picture)
        if update.winners:
            self.app.device.keep_awake(False)
            self.app.page.announce(plain(ui.verdict(frame, update.winners)))
        elif frame.pass_to is not None:
            self.app.page.announce(plain(say(_("Pass to {name}"), name=frame.who(frame.pass_to))))
        elif frame.actor is not None:
            self.app.page.announce(plain(self.scene.prompt(frame)))
            self.app.sound("turn" if self.table.has_guests else "")
            await self._make_forced_play(frame.actor)

    async def _make_forced_play(self, seat: int) -> None:
        update = self.scene.update
        if self.app.settings.forced_plays and len(update.actions[seat]) == 1 and not self.undone:
            await wait(self._changed, 0.35 * TEMPOS[self.app.settings.pace].slowness)
            if self.scene.update is update and self.frame().actor == seat:
                await self.submit(seat, update.actions[seat][0])

    async def _run_bots(self) -> None:
        table = self.table
        while True:
            table.stirred.clear()
            turn, host = table.bot_turn(), table.journal.host
            if turn is None or host is None:
                await table.stirred.wait()
                continue
            moment, tempo = host.now, TEMPOS[self.app.settings.pace]
            await asyncio.sleep(0.004)  # Let the last play be painted first.
            action = await think(host.think(*turn), tempo.thought)
            # With guests, a reveal that is still open here must hold up nobody else.
            await wait(self._idle, self._reading_time() if table.has_guests else None)
            await asyncio.sleep(tempo.pause * self.scene.bot_pause)
            if table.journal.host is host and host.now is moment and table.bot_turn() == turn:
                await table.submit(turn[0], action)

    def submit(self, seat: int, action: Any) -> Work:
        self._sent, self.undone = True, False
        return self.table.submit(seat, action)

    def frame(self) -> Frame:
        table = self.table
        busy = self.stage.busy or self._sent
        frame = self.turns.frame(self.scene, table.save.summary.plan.seats, table.mine, busy)
        return replace(
            frame, waits=self.stage.waits, away=table.away(), reactions=table.reactions()
        )

    def _is_over(self) -> bool:
        return bool(self.scene.update.winners) and not self.stage.busy

    def marks(self) -> dict[str, str]:
        marks = {"screen": "table", "plays": str(self.table.journal.plays)}
        if self._is_over():
            marks |= {"screen": "result", "winners": " ".join(map(str, self.scene.update.winners))}
        return marks

    def title(self) -> str:
        return game_name(self.table.journal.game.name)

    def log(self, frame: Frame, last: int) -> list[str]:
        """Each line is put into words once, since the table is drawn many times a turn."""
        story, voice = self.stage.story, (spoken(), *frame.names)
        numbers = range(max(0, len(story) - last), len(story))
        self._told = {
            (n, voice): self._told.get((n, voice)) or self.scene.tell(story[n], frame)
            for n in numbers
        }
        return list(self._told.values())

    def render(self) -> Node:
        frame, table, game = self.frame(), self.table, self.table.journal.game.name
        if not self._is_over():
            tools = [self.extras.tools(), table.tools()]
            log = self.log(frame, ui.LOG_LINES)
            return ui.table(game, self.scene.render(frame), log, tools, table.banner())
        summary = table.save.summary
        return ui.result(
            game,
            frame,
            self.scene.update.winners,
            outcome=self.scene.outcome(frame),
            tally=summary.tally(self.scene.update.winners),
            save=None if table.has_guests else summary.id,
            rematch=table.rematch(),
            more=self.extras.afterword(),
        )

    def keep_picture(self) -> None:
        """With no hand and no controls: whoever opens the page next may be someone else."""
        frame = replace(self.frame(), viewer=TABLE, actor=None, pass_to=None, waits=False)
        game, log = self.table.journal.game.name, self.log(frame, ui.LOG_LINES)
        html = (
            "" if self._is_over() else str(fragment[ui.table(game, self.scene.render(frame), log)])
        )
        self.app.page.keep_picture(self.app.address, html)

    def evidence(self) -> object:
        summary = self.table.save.summary.model_dump(mode="json")
        return {"summary": summary, "lines": self.table.journal.lines}

    def handler(self, verb: str) -> Handler | None:
        if verb in SCENE_VERBS:
            return partial(self._press_scene, verb)
        return handler_in(verb, self, self._menu, self.extras) or self.table.handler(verb)

    def change(self, name: str, value: str) -> Work | None:
        return self.table.change(name, value)

    def _press_scene(self, verb: str, *args: str) -> Work | None:
        frame = self.frame()
        if frame.actor is None:
            return None
        pressed = self.scene.press(frame, verb, *map(int, args))
        if isinstance(pressed, Chosen):
            return self.submit(frame.actor, pressed.action)
        if isinstance(pressed, Beat):
            self.stage.show(pressed)
        self.app.page.announce(plain(self.scene.prompt(frame)))
        return None

    def do_ready(self) -> None:
        frame = self.frame()
        if frame.pass_to is not None:
            self.turns.take_device(frame.seats, frame.pass_to)
            self._changed.set()

    def do_continue(self) -> None:
        if self.stage.waits:
            self.stage.go_on()
            self.table.save.note(continued=self.table.journal.plays)
            self.app.spawn(self.table.store())

    def do_skip(self) -> None:
        self.stage.hurry()
