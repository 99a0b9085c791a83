"""The games that a device keeps: for each, a summary and the lines of its save."""

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from algarabia.core.codec import fault
from algarabia.core.formats import Damaged, Unreadable
from algarabia.match.journal import Journal
from algarabia.match.kinds import Games, kind_named
from algarabia.match.summary import SUMMARY, Summary
from algarabia.shell.ports import StorageFailed, Store
from algarabia.shell.tasks import Work
from algarabia.ui.i18n import _


def summary_key(save: str) -> str:
    return f"game/{save}"


def lines_key(save: str) -> str:
    return f"line/{save}/"


def aside_key(save: str) -> str:
    return f"aside/{save}"


class SaveList(NamedTuple):
    """The device's saves: the summaries of the readable ones, and the others' errors."""

    summaries: list[Summary]
    """The readable saves' summaries, the latest first."""
    unreadable: dict[str, Unreadable]
    """The errors of unreadable saves, by id. The saves stay as they are, in case a later version or
    a backup can mend them."""


class Save:
    """One game, open for writing."""

    def __init__(
        self,
        store: Store,
        summary: Summary,
        journal: Journal,
        stored: str | None = None,
        written: Sequence[str] = (),
    ) -> None:
        """`stored` and `written` are the summary and the lines as the store has them."""
        self.summary = summary
        self.journal = journal
        self._store = store
        self._stored = stored
        self._written = list(written)
        self._one_at_a_time = asyncio.Lock()

    def note(self, **changes: object) -> None:
        self.summary = self.summary.model_copy(update=changes)

    async def abandon(self) -> None:
        """Store that the game's room has gone on to another, so that it can only be replayed."""
        self.note(abandoned=True)
        await self.write()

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
    """Count the lines that are stored already. An undo changes the last, and a migration all."""
    count = min(len(lines), len(written))
    while count and lines[count - 1] is not written[count - 1]:
        count -= 1
    return count


class SavedGames:
    """Lists, opens and deletes the device's games."""

    def __init__(self, store: Store, games: Games, warn: Callable[[str], None]) -> None:
        self._store, self._games, self._warn = store, games, warn
        self._warned = False

    def new(self, summary: Summary, journal: Journal) -> Save:
        return Save(self._store, summary, journal)

    async def try_to_store(self, writing: Work) -> bool:
        """Await a write, and say whether it went through. Where storage fails,
        play goes on with one warning."""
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
        return not self._warned

    async def all(self) -> SaveList:
        """List the games; none where storage is blocked, which the first save warns of."""
        found = SaveList([], {})
        try:
            stored, aside = await self._store.scan("game/"), await self._store.scan("aside/")
        except StorageFailed:
            return found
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
        text = await self._store.get(summary_key(save))
        if text is None:
            return None
        try:
            lines = [*(await self._store.scan(lines_key(save))).values()]
            summary, journal = read_save(text, lines, self._games)
        except Damaged as error:
            await self._note_aside(save, str(error))
            raise
        await self._note_aside(save, None)
        return Save(self._store, summary, journal, text, lines)

    async def _note_aside(self, save: str, why: str | None) -> None:
        with suppress(StorageFailed):  # Full storage must not hide how the opening went.
            if await self._store.get(aside_key(save)) != why:
                await self._store.write({aside_key(save): why})

    async def delete(self, save: str) -> None:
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
