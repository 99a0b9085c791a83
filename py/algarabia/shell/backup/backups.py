"""Saving and restoring a backup, with progress. Either goes on when its screen is left."""

import asyncio
import time
from collections import Counter
from collections.abc import Mapping
from itertools import count

from algarabia.core.formats import TooNew, Unreadable
from algarabia.core.model import Model
from algarabia.match.config import RulesJson
from algarabia.match.kinds import Games
from algarabia.match.seats import LONGEST_NAME
from algarabia.shell.backup.file import CutShort, Reader, Writer
from algarabia.shell.backup.merge import Merge
from algarabia.shell.display import Display
from algarabia.shell.pace import BREATH
from algarabia.shell.ports import StorageFailed, Store, Upload
from algarabia.shell.preferences import Preferences
from algarabia.shell.routes import UserError
from algarabia.shell.save import line_key, lines_key, summary_key
from algarabia.shell.saved import SavedGames
from algarabia.shell.services import Services
from algarabia.shell.settings import SETTINGS, Settings
from algarabia.shell.sharing import Sharing
from algarabia.shell.tasks import Tasks, Work
from algarabia.ui.i18n import _, ngettext

REDRAW = 0.25


class Restoring(Model):
    """The draft that marks a restore as under way."""


class Backups:
    """Saves and restores backups, one at a time."""

    def __init__(
        self,
        store: Store,
        games: Games,
        saved: SavedGames,
        preferences: Preferences,
        display: Display,
        sharing: Sharing,
        background: Tasks,
    ) -> None:
        self._store, self._games, self._saved = store, games, saved
        self._display, self._preferences = display, preferences
        self._sharing, self._background = sharing, background
        self._mark = display.draft("restoring", Restoring)
        self._label, self._drawn = "", 0.0
        self.report: list[str] = []
        """What came of the last restore, a sentence to each count."""

    @classmethod
    def of(cls, services: Services) -> "Backups":
        return cls(
            services.ports.store,
            services.games,
            services.saved,
            services.preferences,
            services.display,
            services.sharing,
            services.background,
        )

    def tell_of_interruption(self) -> None:
        """Say so, if a reload has cut a restore short."""
        if not self._display.shows_progress and self._mark.read():
            self._mark.keep(None)
            self._display.notify(
                _("The restore was interrupted. Choose the file again to finish it.")
            )

    async def download(self) -> None:
        await self._alone(_("Saving a backup…"), self._download())

    async def restore(self, upload: Upload) -> None:
        """Add a backup to what the device has, and say what came of it."""
        await self._alone(_("Restoring…"), self._restore(upload))

    async def _alone(self, label: str, work: Work) -> None:
        async def run() -> None:
            try:
                await work
            finally:
                self._display.show_progress(None)

        if self._display.shows_progress:
            work.close()
            raise UserError(_("Wait until the backup that is under way has finished."))
        self._label = label
        self._display.show_progress((label, 0))
        await asyncio.shield(self._background.spawn(run()))

    async def _show(self, share: float) -> None:
        if time.perf_counter() - self._drawn > REDRAW:
            self._display.show_progress((self._label, share))
            await asyncio.sleep(BREATH)
            self._drawn = time.perf_counter()

    async def _download(self) -> None:
        await self._saved.catch_up()
        records = await self._store.scan_without("line/")
        refused = {save.summary.id: save for save in self._saved.unstored()}
        records |= {summary_key(n): s.summary.model_dump_json() for n, s in refused.items()}
        saves = [key.removeprefix("game/") for key in records if key.startswith("game/")]
        writer = Writer(self._store.read_settings())
        for key, text in records.items():
            writer.add(key, text)
        for done, save in enumerate(saves):
            stored = (await self._store.scan(lines_key(save))).values()
            lines = refused[save].journal.lines if save in refused else stored
            writer.add(line_key(save, 0), "\n".join(lines))
            await self._show(done / len(saves))
        name = time.strftime("algarabia-%Y-%m-%d.json.gz")
        await self._sharing.save_file(name, writer.finish())

    async def _restore(self, upload: Upload) -> None:
        here = await self._store.scan_without("line/")
        reader, merge = Reader(upload), Merge(self._store, here, self._games)
        trouble, settings, self.report = "", Counter[str](), []
        self._mark.keep(Restoring())
        try:
            try:
                async for key, text in reader.records():
                    await merge.take(key, text)
                    await self._show(reader.share)
            except CutShort:
                trouble = _("That backup is cut short or damaged. Only its whole part was read.")
            await merge.finish(is_whole=not trouble)
            settings = await self._restore_settings(reader.settings)
        except TooNew:
            words = _("A newer version of Algarabía made this backup. Update first.")
            raise UserError(words) from None
        except Unreadable:
            raise UserError(_("That file is not an Algarabía backup.")) from None
        except StorageFailed:
            trouble = _("Storage filled up. Make room, and choose the file again to finish.")
        finally:
            self._mark.keep(None)
        self.report = _report(merge.counts + settings, trouble)
        self._display.notify(" ".join(self.report))

    async def _restore_settings(self, text: str | None) -> Counter[str]:
        """Take the backup's settings where the device has chosen none. Counts the `rule_sets` that
        it adds, and the other `settings` that change."""
        try:
            settings, own = SETTINGS.read(text or ""), self._preferences
        except Unreadable:
            return Counter()
        before = {game: own.rule_sets(game) for game in settings.rule_sets | own.settings.rule_sets}
        after = {
            game: _both(sets, settings.rule_sets.get(game, {})) for game, sets in before.items()
        }
        ice = tuple(dict.fromkeys(own.settings.ice + settings.ice))[:8]
        usual = settings.usual_rules | own.settings.usual_rules
        defaults = dict(Settings())
        chosen = {name: value for name, value in own.settings if value != defaults[name]}
        merged = {"rule_sets": after, "usual_rules": usual, "ice": ice}
        was = dict(own.settings) | {"rule_sets": after}
        own.change(**dict(settings) | chosen | merged)
        await own.apply()
        added = sum(map(len, after.values())) - sum(map(len, before.values()))
        changed = sum(value != was[name] for name, value in own.settings)
        return Counter(rule_sets=added, settings=changed)


def _both(own: Mapping[str, RulesJson], coming: Mapping[str, RulesJson]) -> dict[str, RulesJson]:
    """Join two lists of saved rules. Other rules of a name that is taken get a number after it."""
    sets = dict(own)
    for name, rules in coming.items():
        names = (name if n == 1 else f"{name[: LONGEST_NAME - 5]} ({n})" for n in count(1))
        sets.setdefault(next(each for each in names if _agree(sets.get(each, rules), rules)), rules)
    return sets


def _agree(one: RulesJson, other: RulesJson) -> bool:
    """Compare the rules that both sets name. One from an earlier release names fewer."""
    return all(one[name] == other[name] for name in one.keys() & other.keys())


def _report(counts: Counter[str], trouble: str) -> list[str]:
    details = {
        "longer": _("Games brought further on: {n}."),
        "copies": _("Games that went two ways, now kept twice: {n}."),
        "table": _("Rooms added: {n}."),
        "word": _("Remembered words added: {n}."),
        "daily": _("Days of the daily five taken from it: {n}."),
        "contest": _("Team quizzes added: {n}."),
        "rule_sets": _("Sets of rules added: {n}."),
        "settings": _("Settings taken from it: {n}."),
    }
    aside = ngettext(
        "{n} item in it can’t be opened.", "{n} items in it can’t be opened.", counts["unreadable"]
    )
    return [
        trouble or _("Restored."),
        _("Games added: {n}.").format(n=counts["games"]),
        _("Decks added: {n}.").format(n=counts["decks"]),
        *(words.format(n=counts[name]) for name, words in details.items() if counts[name]),
        *[aside] * bool(counts["unreadable"]),
    ]
