"""Adds a backup's records to a device's, and loses nothing of either."""

import hashlib
import json
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from algarabia.core.formats import Damaged, Unreadable
from algarabia.decks.own import DECK
from algarabia.decks.summary import DeckSummary
from algarabia.match.kinds import Games
from algarabia.match.saves import SAVE
from algarabia.match.summary import COPY, SUMMARY, original_of
from algarabia.shell.ports import Store
from algarabia.shell.room.records import ROOM
from algarabia.shell.save import aside_key, line_key, lines_in, lines_key, summary_key
from algarabia.shell.saved import read_save, read_summary

BATCH = 1024 * 1024
"""The characters that are stored in one write."""


class Copy(NamedTuple):
    """One copy of a game."""

    summary: str
    lines: list[str]


class Merge:
    """A merge that is fed a backup's records in the file's order. A game is replayed only where
    the device has another copy of it."""

    def __init__(self, store: Store, here: dict[str, str], games: Games) -> None:
        """`here` has all the device's records but the saves' lines."""
        self.counts: Counter[str] = Counter()
        """How many were stored of `games`, `longer`, `copies`, `decks` and `unreadable`, and of
        other records by their keys' first part."""
        self._store, self._here, self._games = store, here, games
        self._coming: dict[str, str] = {}
        self._lines: dict[str, dict[str, str]] = {}
        self._save = ""
        """The save whose lines are coming."""
        self._changes: dict[str, str | None] = {}
        self._unstored: Counter[str] = Counter()
        self._families: dict[str, list[str]] = {}
        for save in (key.removeprefix("game/") for key in here if key.startswith("game/")):
            self._families.setdefault(original_of(save), []).append(save)
        decks = (text for key, text in here.items() if key.startswith("deck/"))
        self._decks_here = set(map(_in_present_format, decks))

    async def take(self, key: str, text: str) -> None:
        save = key.split("/")[1] if key.startswith("line/") else ""
        if save != self._save and summary_key(self._save) in self._coming:
            await self._game(self._save)
        self._save = save
        if save:
            self._lines.setdefault(save, {})[key] = text
        else:
            self._coming[key] = text

    async def finish(self, is_whole: bool) -> None:
        """Store what is left. Of a file that was cut short, a game may lack its lines."""
        for key, text in [*self._coming.items()]:
            kind, _slash, name = key.partition("/")
            if kind == "game" and is_whole:
                await self._game(name)
            elif kind == "deck":
                self._deck(name, text)
            elif kind not in ("game", "spine", "aside"):
                self._other(key, text)
        await self._write()

    async def _write(self) -> None:
        await self._store.write(self._changes)
        self.counts += self._unstored
        self._changes, self._unstored = {}, Counter()

    async def _game(self, save: str) -> None:
        records = self._lines.pop(save, {})
        lines = lines_in(records[key] for key in sorted(records))
        coming = Copy(self._coming.pop(summary_key(save)), lines)
        if any(summary_key(n) in self._changes for n in self._families.get(original_of(save), ())):
            await self._write()  # It must be compared with what this backup has just brought.
        if kin := await self._kin(save, coming):
            await self._compare(kin, coming if kin == save else _renamed(coming, kin))
        else:
            fault = self._fault(save, coming, replays=aside_key(save) in self._coming)
            self._add(save, coming, "unreadable" if fault else "games")
            if isinstance(fault, Damaged):
                self._changes[aside_key(save)] = str(fault)
        if sum(len(text or "") for text in self._changes.values()) > BATCH:
            await self._write()

    async def _kin(self, save: str, coming: Copy) -> str:
        """Find the device's copy of this game: one that has not parted from it, or else any."""
        family = sorted(self._families.get(original_of(save), ()), key=lambda name: name != save)
        for name in family if len(family) > 1 and not self._fault(save, coming, False) else ():
            own = lines_in((await self._store.scan(lines_key(name))).values())
            if _parting(own, coming.lines) is None:
                return name
        if save in family or (family and not self._fault(save, coming, False)):
            return family[0]
        return ""

    async def _compare(self, save: str, coming: Copy) -> None:
        """Keep the copy that contains the other, and both where they part."""
        records = await self._store.scan(lines_key(save))
        own = Copy(self._here[summary_key(save)], lines_in(records.values()))
        parting = _parting(own.lines, coming.lines)
        is_contained = parting is None and len(coming.lines) <= len(own.lines)
        is_aside = aside_key(save) in self._here
        if is_contained and not is_aside and not self._fault(save, own, replays=False):
            return
        if self._fault(save, coming, replays=True):
            self._unstored["unreadable"] += coming != own
            return
        fault = self._fault(save, own, replays=True)
        if isinstance(fault, Damaged) or not (fault or parting or is_contained):
            self._changes |= dict.fromkeys([*records, aside_key(save)])
            self._add(save, coming, "games" if fault else "longer")
        elif parting or fault:
            self._keep_beside(save, coming)

    def _keep_beside(self, save: str, coming: Copy) -> None:
        digest = hashlib.sha256("".join(coming.lines).encode()).hexdigest()
        name = f"{original_of(save)[:48]}{COPY}{digest[:8]}"
        if summary_key(name) not in self._here:
            self._add(name, _renamed(coming, name), "copies")

    def _fault(self, save: str, copy: Copy, replays: bool) -> Unreadable | None:
        try:
            if SUMMARY.read(copy.summary).id != save or len(copy.lines) < 2:
                return Damaged("it is not a whole save")
            if replays:
                read_save(copy.summary, copy.lines, self._games)
                return None
            read_summary(copy.summary, self._games)
            if not copy.lines[0].startswith(('{"format":1,', f'{{"format":{SAVE.number},')):
                SAVE.read(copy.lines[0])
        except Unreadable as error:
            return error
        return None

    def _add(self, save: str, copy: Copy, counts_as: str) -> None:
        self._changes |= {summary_key(save): copy.summary, line_key(save, 0): "\n".join(copy.lines)}
        self._unstored[counts_as] += 1
        if summary_key(save) not in self._here:
            self._families.setdefault(original_of(save), []).append(save)
        self._here[summary_key(save)] = copy.summary
        self._here.pop(aside_key(save), None)

    def _deck(self, name: str, text: str) -> None:
        if _in_present_format(text) in self._decks_here:
            return
        try:
            summary = DeckSummary.of(DECK.read(text)).model_dump_json()
            self._unstored["decks"] += 1
        except Unreadable:
            summary = self._coming.get(f"spine/{name}", "")
            self._unstored["unreadable"] += 1
        while f"deck/{name}" in self._here or f"deck/{name}" in self._changes:
            name += "-2"
        self._changes |= {f"deck/{name}": text, f"spine/{name}": summary}

    def _other(self, key: str, text: str) -> None:
        own, kind = self._here.get(key), key.partition("/")[0]
        with suppress(Unreadable):
            if own is None or (kind == "daily" and _answers(text) > _answers(own)):
                self._changes[key] = text
                self._unstored[kind] += kind != "daily" or _answers(text) > 0
            elif own != text and kind == "table":
                self._changes[key] = ROOM.read(own).merged(ROOM.read(text)).model_dump_json()


def _parting(ours: list[str], theirs: list[str]) -> int | None:
    """Find the first line that differs. A header does not count: a new format rewrites it."""
    pairs = enumerate(zip(ours, theirs, strict=False))
    return next((number for number, (one, other) in pairs if number and one != other), None)


def _renamed(copy: Copy, name: str) -> Copy:
    """Give a copy another id. A room can go on only with the save that it names."""
    summary = SUMMARY.read(copy.summary)
    left = summary.abandoned or bool(summary.table and not summary.winners)
    return Copy(summary.but(id=name, abandoned=left).model_dump_json(), copy.lines)


def _answers(day: str) -> int:
    """Count the answers in a try at the daily five."""
    with suppress(ValueError, LookupError, TypeError):
        return len(json.loads(day)["rights"])
    return 0


def _in_present_format(deck: str) -> str:
    try:
        return DECK.read(deck).model_dump_json()
    except Unreadable:
        return deck
