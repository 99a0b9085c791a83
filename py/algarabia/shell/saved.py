"""The games that a device keeps: for each, a summary and the lines of its save."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from algarabia.core.codec import fault
from algarabia.core.formats import Damaged, Unreadable
from algarabia.core.model import Model
from algarabia.match.journal import Journal
from algarabia.match.kinds import Games, kind_named
from algarabia.match.summary import SUMMARY, Summary
from algarabia.shell.display import Display
from algarabia.shell.ports import Overtaken, Ports, StorageFailed
from algarabia.shell.save import Save, aside_key, lines_in, lines_key, summary_key
from algarabia.shell.tasks import Task, Tasks, Work
from algarabia.ui.i18n import _

RETRY = 15
"""The seconds between tries to store a game that storage has refused."""


class SaveList(NamedTuple):
    """The device's saves: the summaries of the readable ones, and the others' errors."""

    summaries: list[Summary]
    """The readable saves' summaries, the latest first."""
    unreadable: dict[str, Unreadable]
    """The errors of unreadable saves, by id. The saves stay as they are, in case a later version or
    a backup can mend them."""


class Unstored(Model):
    """The games that storage has refused, as a tab's draft: by id, the summary as it was last
    stored, the summary as it stands, and the lines."""

    games: dict[str, tuple[str | None, str, list[str]]]


class SavedGames:
    """Lists, opens and deletes the device's games."""

    def __init__(self, ports: Ports, games: Games, display: Display, background: Tasks) -> None:
        self._store, self._site = ports.store, ports.site
        self._games, self._warn = games, display.notify
        self._warned = False
        self._background = background
        self._retrying: Task | None = None
        self._unstored: dict[str, Save] = {}
        self._draft = display.draft("unstored", Unstored)
        self._from_before = self._draft.read()

    def new(self, summary: Summary, journal: Journal) -> Save:
        return Save(self._store, summary, journal)

    async def try_to_store(self, writing: Work, save: Save | None) -> bool:
        """Await a write, and say whether it went through. Where storage fails, play goes on with
        one warning, and the save is stored as soon as it can be."""
        try:
            await writing
            self._warned = False
        except StorageFailed:
            if not self._warned:
                self._warn(
                    _(
                        "Storage is full or blocked. You can play on, but "
                        "the game isn’t being saved."
                    )
                )
            self._warned = True
        if save and self._warned:
            self._hold(save)
        elif save:
            self._release(save.summary.id)
        return not self._warned

    def unstored(self) -> list[Save]:
        return [*self._unstored.values()]

    def _hold(self, save: Save) -> None:
        self._unstored[save.summary.id] = save
        self._keep_draft()
        if not self._retrying or self._retrying.done():
            self._retrying = self._background.spawn(self._keep_trying())

    def _release(self, save: str) -> None:
        if self._unstored.pop(save, None):
            self._keep_draft()

    def _keep_draft(self) -> None:
        games = {
            name: (save.stored, save.summary.model_dump_json(), save.journal.lines)
            for name, save in self._unstored.items()
        }
        self._draft.keep(Unstored(games=games) if games else None)

    async def _keep_trying(self) -> None:
        while self._unstored:
            await asyncio.sleep(RETRY)
            await self.catch_up()

    async def catch_up(self) -> None:
        """Try again to store what was refused, before a reload too."""
        if self._from_before:
            await self._site.load_code()
        before, self._from_before = self._from_before, None
        for name, (stored, text, lines) in before.games.items() if before else ():
            with suppress(Unreadable, StorageFailed):
                written = lines_in((await self._store.scan(lines_key(name))).values())
                self._hold(Save(self._store, *read_save(text, lines, self._games), stored, written))
        for name, save in [*self._unstored.items()]:
            with suppress(StorageFailed):
                with suppress(Overtaken):
                    await save.write_again()
                self._release(name)

    async def all(self) -> SaveList:
        """List the games, with those that storage has refused so far."""
        await self.catch_up()
        found = SaveList([], {})
        try:
            stored, aside = await self._store.scan("game/"), await self._store.scan("aside/")
        except StorageFailed:
            stored, aside = {}, {}
        stored |= {summary_key(n): s.summary.model_dump_json() for n, s in self._unstored.items()}
        for key, text in stored.items():
            save = key.removeprefix("game/")
            try:
                if aside_key(save) in aside:
                    raise Damaged(aside[aside_key(save)])
                found.summaries.append(read_summary(text, self._games))
            except Unreadable as error:
                found.unreadable[save] = error
        found.summaries.sort(key=lambda summary: -summary.updated)
        return found

    async def open(self, save: str) -> Save | None:
        """Open a save by its id, if there is one. Raises Damaged, and sets the save aside; or
        TooNew. One that was set aside and opens after all, as it may in a later version, is put
        back."""
        await self.catch_up()
        if save in self._unstored:
            return self._unstored[save]
        text = await self._store.get(summary_key(save))
        if text is None:
            return None
        try:
            records = [*(await self._store.scan(lines_key(save))).values()]
            lines = lines_in(records)
            summary, journal = read_save(text, lines, self._games)
        except Damaged as error:
            await self._note_aside(save, str(error))
            raise
        await self._note_aside(save, None)
        return Save(self._store, summary, journal, text, lines, len(lines_in(records[:1])))

    async def _note_aside(self, save: str, why: str | None) -> None:
        with suppress(StorageFailed):  # Full storage must not hide how the opening went.
            if await self._store.get(aside_key(save)) != why:
                await self._store.write({aside_key(save): why})

    async def delete(self, save: str) -> None:
        self._release(save)
        keys = [summary_key(save), aside_key(save), *await self._store.scan(lines_key(save))]
        await self._store.write(dict.fromkeys(keys))


def read_summary(text: str, games: Games) -> Summary:
    """Parse a stored summary, and have its game check the rules. Raises Damaged or TooNew."""
    summary = SUMMARY.read(text)
    kind = kind_named(summary.config.game, games)
    try:
        kind.check(summary.config)
    except ValueError as error:
        raise Damaged(fault(error)) from error
    return summary


def read_save(text: str, lines: Sequence[str], games: Games) -> tuple[Summary, Journal]:
    """Replay a save, and check that it is the one that its summary tells of. A game that only
    the summary names is damage, and no later version's."""
    summary, journal = SUMMARY.read(text), Journal.read(lines, games)
    if (journal.game.name, journal.game.seats) != (summary.config.game, len(summary.config.seats)):
        raise Damaged("its summary is of another game")
    if journal.plays < summary.plays:
        raise Damaged(f"it ends at play {journal.plays} of {summary.plays}")
    return read_summary(text, games), journal
