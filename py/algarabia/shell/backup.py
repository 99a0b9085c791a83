"""One file that holds everything on the device. docs/saves.md has the format."""

import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Literal, NamedTuple

from algarabia.core.formats import Format, TooNew, Unreadable
from algarabia.core.model import Model
from algarabia.decks.own import DECK
from algarabia.decks.summary import DeckSummary
from algarabia.match.kinds import Games
from algarabia.shell.pace import think
from algarabia.shell.ports import Ports, Upload
from algarabia.shell.preferences import Preferences
from algarabia.shell.room.records import ROOM
from algarabia.shell.routes import UserError
from algarabia.shell.saved import aside_key, read_save, summary_key
from algarabia.shell.settings import SETTINGS
from algarabia.ui.i18n import _

LARGEST = 200 * 1024 * 1024
Records = Mapping[str, str]
DAMAGED, NEWER = -2, -1
"""The markers that stand in for the time when a damaged or newer game was last played."""


class Backup(Model):
    """The records as they are stored. Each has a format number of its own."""

    format: Literal[1] = 1
    kind: Literal["algarabia backup"]
    settings: str | None
    records: dict[str, str]


class Restored(NamedTuple):
    """The counts of what a restore added, and of what it could not read."""

    games: int
    decks: int
    unreadable: int


BACKUP = Format(Backup)


class Backups:
    """Saves and restores backups."""

    def __init__(self, ports: Ports, preferences: Preferences, games: Games) -> None:
        self._store, self._device = ports.store, ports.device
        self._preferences, self._games = preferences, games

    async def download(self) -> None:
        records, settings = await self._store.scan(""), self._store.read_settings()
        backup = Backup(kind="algarabia backup", settings=settings, records=records)
        name = time.strftime("algarabia-%Y-%m-%d.json")
        self._device.download(name, backup.model_dump_json().encode())

    async def restore(self, upload: Upload) -> Restored:
        """Add a backup to what the device has, losing none of that. Raises UserError."""
        if upload.size > LARGEST:
            raise UserError(_("That file is over 200 MB, which is too large for a backup."))
        try:
            backup = BACKUP.read(await upload.read())
        except TooNew:
            words = _("A newer version of Algarabía made this backup. Update first.")
            raise UserError(words) from None
        except Unreadable as error:
            words = _("That file is not a whole Algarabía backup ({cause}).")
            raise UserError(words.format(cause=error)) from None
        merge = Merge(await self._store.scan(""), backup.records, self._games)
        await think(merge.steps())
        await self._store.write(merge.changes)
        await self._restore_settings(backup.settings)
        return Restored(merge.games, merge.decks, merge.unreadable)

    async def _restore_settings(self, text: str | None) -> None:
        try:
            settings, own = SETTINGS.read(text or ""), self._preferences.settings
        except Unreadable:
            return
        rule_sets = {
            game: settings.rule_sets.get(game, {}) | own.rule_sets.get(game, {})
            for game in settings.rule_sets | own.rule_sets
        }
        ice = tuple(dict.fromkeys(own.ice + settings.ice))[:8]
        self._preferences.change(**dict(settings) | {"rule_sets": rule_sets, "ice": ice})
        await self._preferences.apply()


class Merge:
    """A merge of a backup into the device's records. Where the two differ, a game's later state is
    kept, and both versions of a deck."""

    def __init__(self, here: Records, coming: Records, games: Games) -> None:
        self._games = games
        self.here, self.coming = here, coming
        self.changes: dict[str, str | None] = {}
        self.games = self.decks = self.unreadable = 0
        self._lines_here, self._lines_coming = _lines_by_save(here), _lines_by_save(coming)
        decks = (text for key, text in here.items() if key.startswith("deck/"))
        self._decks_here = set(map(_in_present_format, decks))

    def steps(self) -> Iterator[None]:
        for key, text in self.coming.items():
            kind, _slash, name = key.partition("/")
            if kind == "game":
                self._game(name, text)
            elif kind == "deck":
                self._deck(name, text)
            elif kind == "table" and self.here.get(key, text) != text:
                with suppress(Unreadable):
                    room = ROOM.read(self.here[key]).merged(ROOM.read(text))
                    self.changes[key] = room.model_dump_json()
            elif kind not in ("line", "spine", "aside") and key not in self.here:
                self.changes[key] = text
            yield

    def _game(self, save: str, text: str) -> None:
        lines = self._lines_coming.get(save, {})
        coming = _last_played(save, text, lines, self._games)
        if summary_key(save) in self.here:
            own_lines = self._lines_here.get(save, {})
            own = _last_played(save, self.here[summary_key(save)], own_lines, self._games)
            if coming <= own or own == NEWER:
                return
            self.changes |= dict.fromkeys([*own_lines, aside_key(save)])
        self.changes |= {summary_key(save): text, **lines}
        self.games += coming >= 0
        self.unreadable += coming < 0
        if coming == DAMAGED:
            self.changes[aside_key(save)] = "it was damaged in the backup"

    def _deck(self, name: str, text: str) -> None:
        if _in_present_format(text) in self._decks_here:
            return
        try:
            summary = DeckSummary.of(DECK.read(text)).model_dump_json()
            self.decks += 1
        except Unreadable:
            summary = self.coming.get(f"spine/{name}", "")
            self.unreadable += 1
        while f"deck/{name}" in self.here or f"deck/{name}" in self.changes:
            name += "-2"
        self.changes |= {f"deck/{name}": text, f"spine/{name}": summary}


def _in_present_format(deck: str) -> str:
    try:
        return DECK.read(deck).model_dump_json()
    except Unreadable:
        return deck


def _last_played(save: str, summary: str, lines: Records, games: Games) -> float:
    try:
        read, _journal = read_save(summary, [lines[key] for key in sorted(lines)], games)
    except TooNew:
        return NEWER
    except Unreadable:
        return DAMAGED
    return read.updated if read.id == save else DAMAGED


def _lines_by_save(records: Records) -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = {}
    for key, text in records.items():
        if key.startswith("line/"):
            found.setdefault(key.split("/")[1], {})[key] = text
    return found
