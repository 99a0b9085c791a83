"""One game's records in the store: its summary, and the lines of its save."""

import asyncio
import time
from collections.abc import Iterable, Mapping, Sequence

from algarabia.match.journal import Journal
from algarabia.match.summary import Summary
from algarabia.shell.ports import Erased, Store


def summary_key(save: str) -> str:
    return f"game/{save}"


def lines_key(save: str) -> str:
    return f"line/{save}/"


def line_key(save: str, number: int) -> str:
    return f"{lines_key(save)}{number:06}"


def aside_key(save: str) -> str:
    return f"aside/{save}"


def lines_in(records: Iterable[str]) -> list[str]:
    """List a save's lines. A record holds one, except that a restored game's first holds many."""
    return [line for record in records for line in record.split("\n")]


class Save:
    """One game, open for writing."""

    def __init__(
        self,
        store: Store,
        summary: Summary,
        journal: Journal,
        stored: str | None = None,
        written: Sequence[str] = (),
        joined: int = 0,
    ) -> None:
        """`stored` and `written` are the summary and the lines as the store has them, with so
        many lines `joined` in the first record."""
        self.summary = summary
        self.journal = journal
        self.stored = stored
        self._store = store
        self._written, self._joined = list(written), joined
        self._also: dict[str, str] = {}
        self._one_at_a_time = asyncio.Lock()

    def note(self, **changes: object) -> None:
        self.summary = self.summary.model_copy(update=changes)

    async def abandon(self) -> None:
        """Store that the game's room has gone on to another, so that it can only be replayed."""
        self.note(abandoned=True)
        await self.write()

    async def write(self, also: Mapping[str, str] | None = None) -> None:
        """Store what has changed, with the records that must agree with it. Raises StorageFailed,
        after which the next write catches up, or Overtaken if another tab has played on."""
        self.note(updated=time.time())
        self._also |= also or {}
        # A write that has begun goes through even if its caller is cancelled, and must be noted.
        await asyncio.shield(self._write(also or {}))

    async def write_again(self) -> None:
        """Repeat a write that failed."""
        await asyncio.shield(self._write(self._also))

    async def _write(self, also: Mapping[str, str]) -> None:
        async with self._one_at_a_time:
            try:
                await self._write_changes(also)
            except Erased:
                self.stored, self._written, self._joined = None, [], 0
                await self._write_changes(self._also)

    async def _write_changes(self, also: Mapping[str, str]) -> None:
        self.note(plays=self.journal.plays, winners=self.journal.winners)
        save, lines = self.summary.id, list(self.journal.lines)
        text, first = self.summary.model_dump_json(), _shared(lines, self._written)
        joined = self._joined if first >= self._joined else 0
        changes = {summary_key(save): text} | {
            line_key(save, number): lines[number] if number < len(lines) else None
            for number in range(
                first if joined == self._joined else 0, max(len(lines), len(self._written))
            )
        }
        await self._store.write(changes | dict(also), expect=(summary_key(save), self.stored))
        self.stored, self._written, self._joined = text, lines, joined


def _shared(lines: Sequence[str], written: Sequence[str]) -> int:
    """Count the lines that are stored already. An undo changes the last, and a migration all."""
    count = min(len(lines), len(written))
    while count and lines[count - 1] is not written[count - 1]:
        count -= 1
    return count
