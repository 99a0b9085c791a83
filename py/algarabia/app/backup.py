"""One file that holds everything on the device. docs/saves.md has the format."""

import time
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Literal, NamedTuple

from algarabia.app.library import spine_of
from algarabia.app.pace import think
from algarabia.app.ports import Upload
from algarabia.app.routes import Problem
from algarabia.app.saved import aside_key, read_journal, summary_key
from algarabia.decks.model import Deck
from algarabia.game import Model
from algarabia.settings import Settings
from algarabia.summary import Summary
from algarabia.ui.i18n import _
from algarabia.versions import TooNew, Unreadable, read_stored

if TYPE_CHECKING:
    from algarabia.app.app import App

LARGEST = 200 * 1024 * 1024
Records = Mapping[str, str]
DAMAGED, NEWER = -2, -1
"""In place of the time when a game was last played."""


class Backup(Model):
    """The records as they are stored. Each has a format number of its own."""

    format: Literal[1] = 1
    kind: Literal["algarabia backup"]
    settings: str | None
    records: dict[str, str]


class Restored(NamedTuple):
    games: int
    decks: int
    unreadable: int


async def download_backup(app: "App") -> None:
    records = await app.store.scan("")
    backup = Backup(kind="algarabia backup", settings=app.store.read_settings(), records=records)
    app.device.download(time.strftime("algarabia-%Y-%m-%d.json"), backup.model_dump_json().encode())


async def restore(app: "App", upload: Upload) -> Restored:
    """Adds to what the device has, and loses none of it."""
    if upload.size > LARGEST:
        raise Problem(_("That file is over 200 MB, which is too large for a backup."))
    try:
        backup = read_stored(Backup, await upload.read())
    except TooNew:
        raise Problem(_("A newer version of Algarabía made this backup. Update first.")) from None
    except Unreadable as error:
        words = _("That file is not a whole Algarabía backup ({cause}).")
        raise Problem(words.format(cause=error)) from None
    merge = Merge(await app.store.scan(""), backup.records)
    await think(merge.steps())
    await app.store.write(merge.changes)
    await _restore_settings(app, backup.settings)
    return Restored(merge.games, merge.decks, merge.unreadable)


async def _restore_settings(app: "App", text: str | None) -> None:
    try:
        settings = read_stored(Settings, text or "")
    except Unreadable:
        return
    rule_sets = settings.rule_sets | app.settings.rule_sets
    ice = tuple(dict.fromkeys(app.settings.ice + settings.ice))[:8]
    app.preferences.change(**dict(settings) | {"rule_sets": rule_sets, "ice": ice})
    await app.preferences.apply()


class Merge:
    """Where the two differ, a game's later state is kept, and both versions of a deck."""

    def __init__(self, here: Records, coming: Records) -> None:
        self.here, self.coming = here, coming
        self.changes: dict[str, str | None] = {}
        self.games = self.decks = self.unreadable = 0
        self._lines_here, self._lines_coming = _lines_by_save(here), _lines_by_save(coming)

    def steps(self) -> Iterator[None]:
        for key, text in self.coming.items():
            kind, _slash, name = key.partition("/")
            if kind == "game":
                self._game(name, text)
            elif kind == "deck":
                self._deck(name, text)
            elif kind not in ("line", "spine", "aside") and key not in self.here:
                self.changes[key] = text
            yield

    def _game(self, save: str, text: str) -> None:
        lines = self._lines_coming.get(save, {})
        coming = _last_played(save, text, lines)
        if summary_key(save) in self.here:
            own_lines = self._lines_here.get(save, {})
            own = _last_played(save, self.here[summary_key(save)], own_lines)
            if coming <= own or own == NEWER:
                return
            self.changes |= dict.fromkeys([*own_lines, aside_key(save)])
        self.changes |= {summary_key(save): text, **lines}
        self.games += coming >= 0
        self.unreadable += coming < 0
        if coming == DAMAGED:
            self.changes[aside_key(save)] = "it was damaged in the backup"

    def _deck(self, name: str, text: str) -> None:
        if text in (own for key, own in self.here.items() if key.startswith("deck/")):
            return
        try:
            spine = spine_of(read_stored(Deck, text))
            self.decks += 1
        except Unreadable:
            spine = self.coming.get(f"spine/{name}", "")
            self.unreadable += 1
        while f"deck/{name}" in self.here or f"deck/{name}" in self.changes:
            name += "-2"
        self.changes |= {f"deck/{name}": text, f"spine/{name}": spine}


def _last_played(save: str, summary: str, lines: Records) -> float:
    try:
        read = read_stored(Summary, summary)
        read_journal(read, [lines[key] for key in sorted(lines)])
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
