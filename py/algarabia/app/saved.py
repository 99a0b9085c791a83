"""The games that a device keeps: for each, a summary and the lines of its save."""

import asyncio
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from algarabia.app.ports import StorageFailed, Store
from algarabia.games import GAMES
from algarabia.summary import Summary
from algarabia.table.journal import Journal
from algarabia.versions import Damaged, Unreadable, read_stored


def summary_key(save: str) -> str:
    return f"game/{save}"


def lines_key(save: str) -> str:
    return f"line/{save}/"


def aside_key(save: str) -> str:
    return f"aside/{save}"


class Shelf(NamedTuple):
    summaries: list[Summary]
    """The latest first."""
    unreadable: dict[str, Unreadable]
    """By id. They stay as they are, in case a later version or a backup can mend them."""


class Save:
    """One game, open for writing."""

    def __init__(self, store: Store, summary: Summary, journal: Journal, stored: str | None = None):
        self.summary = summary
        self.journal = journal
        self._store = store
        self._stored = stored
        self._written = list(journal.lines) if stored else []
        self._one_at_a_time = asyncio.Lock()

    def note(self, **changes: object) -> None:
        self.summary = self.summary.model_copy(update=changes)

    async def write(self, also: Mapping[str, str] | None = None) -> None:
        """Store what has changed. Raises StorageFailed, after which the next write catches up,
        or Overtaken if another tab has played on."""
        # A write that has begun goes through even if its caller is cancelled, and must be noted.
        await asyncio.shield(self._write(also))

    async def _write(self, also: Mapping[str, str] | None) -> None:
        async with self._one_at_a_time:
            self.note(updated=time.time(), plays=self.journal.plays, winners=self.journal.winners)
            save, lines = self.summary.id, list(self.journal.lines)
            text = self.summary.model_dump_json()
            changes = {summary_key(save): text} | {
                f"{lines_key(save)}{number:06}": lines[number] if number < len(lines) else None
                for number in range(
                    _shared(lines, self._written), max(len(lines), len(self._written))
                )
            }
            await self._store.write(
                changes | dict(also or {}), expect=(summary_key(save), self._stored)
            )
            self._stored, self._written = text, lines


def _shared(lines: Sequence[str], written: Sequence[str]) -> int:
    """How many lines are stored already. Only an undo changes any, and those are the last."""
    count = min(len(lines), len(written))
    while count and lines[count - 1] is not written[count - 1]:
        count -= 1
    return count


class Saved:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def shelf(self) -> Shelf:
        """Empty where storage is blocked: a game warns of that when it first tries to save."""
        shelf = Shelf([], {})
        try:
            stored, aside = await self._store.scan("game/"), await self._store.scan("aside/")
        except StorageFailed:
            return shelf
        for key, text in stored.items():
            save = key.removeprefix("game/")
            try:
                if aside_key(save) in aside:
                    raise Damaged(aside[aside_key(save)])
                shelf.summaries.append(read_stored(Summary, text))
            except Unreadable as error:
                shelf.unreadable[save] = error
        shelf.summaries.sort(key=lambda summary: -summary.updated)
        return shelf

    async def open(self, save: str) -> Save | None:
        """Raises Damaged, and sets the save aside; or TooNew. One that was set aside and opens
        after all, as it may in a later version, is put back."""
        text = await self._store.get(summary_key(save))
        if text is None:
            return None
        try:
            summary = read_stored(Summary, text)
            lines = await self._store.scan(lines_key(save))
            journal = read_journal(summary, [*lines.values()])
        except Damaged as error:
            await self._note_aside(save, str(error))
            raise
        await self._note_aside(save, None)
        return Save(self._store, summary, journal, text)

    async def _note_aside(self, save: str, why: str | None) -> None:
        with suppress(StorageFailed):  # Full storage must not hide how the opening went.
            if await self._store.get(aside_key(save)) != why:
                await self._store.write({aside_key(save): why})

    async def delete(self, save: str) -> None:
        keys = [summary_key(save), aside_key(save), *await self._store.scan(lines_key(save))]
        await self._store.write(dict.fromkeys(keys))


def read_journal(summary: Summary, lines: Sequence[str]) -> Journal:
    journal = Journal.read(lines, GAMES)
    if (journal.game.name, journal.game.seats) != (summary.plan.game, len(summary.plan.seats)):
        raise Damaged("its summary is of another game")
    if journal.plays < summary.plays:
        raise Damaged(f"it ends at play {journal.plays} of {summary.plays}")
    return journal
