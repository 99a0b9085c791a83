"""The daily five: the same words for everyone, and one try."""

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from random import Random

from htpy import Node

from algarabia.decks.builtin import TITLES
from algarabia.decks.daily import FIRST_DAY, read_batches, words_of_day
from algarabia.shell.effects import Effects
from algarabia.shell.ports import Overtaken, Site, StorageFailed, Store
from algarabia.shell.routes import Route, UserError
from algarabia.shell.screen import Screen
from algarabia.shell.services import Navigator, Services
from algarabia.ui.i18n import _
from algarabia.ui.verbs import Verbs, merged, verb
from algarabia.words.addon import WordServices
from algarabia.words.aloud import Aloud
from algarabia.words.choosing import usual_deck
from algarabia.words.library import Library
from algarabia.words.questions import Prompt
from algarabia.words.streaks import DayRecord, best_streak, days_played, streak
from algarabia.words.ui import asking
from algarabia.words.ui import daily as ui

CLOCK_WAIT = 2.0


class DailyScreen(Screen):
    """One day's five words. An answer is stored before it is judged."""

    def __init__(
        self,
        record: DayRecord,
        prompts: Sequence[Prompt],
        played: dict[str, DayRecord],
        store: Store,
        uses: WordServices,
        effects: Effects,
        navigator: Navigator,
    ) -> None:
        self._record, self._prompts, self._played = record, prompts, played
        self._store, self._uses, self._effects, self._navigator = store, uses, effects, navigator
        self._place = len(record.rights)
        self._chosen: int | None = None
        self._is_storing = False
        self._aloud = Aloud(uses.device, lambda: prompts[self._place].spoken())

    def title(self) -> str:
        return _("The daily five")

    def marks(self) -> dict[str, str]:
        return {"screen": "daily" if self._place < len(self._prompts) else "result"}

    def verbs(self) -> Verbs:
        return merged(super().verbs(), self._aloud.verbs())

    def _streaks(self) -> ui.Streaks:
        records = self._played.values()
        current = streak(records, self._uses.device.now())
        return ui.Streaks(current, max(current, best_streak(records)))

    def _message(self) -> str:
        return ui.message(self._record, self._streaks().current, self._uses.site_url)

    def render(self) -> Node:
        if self._place < len(self._prompts):
            prompt = self._prompts[self._place]
            return ui.question(self._record, prompt, self._chosen, self._aloud.button())
        today = self._uses.device.now().date()
        return ui.result(
            self._record, self._prompts, self._streaks(), self._message(), today, self._played
        )

    @verb("answer")
    async def answer(self, choice: str) -> None:
        if self._is_storing or self._chosen is not None:
            return
        prompt, chosen, self._is_storing = self._prompts[self._place], int(choice), True
        record = self._record.but(rights=(*self._record.rights, chosen == prompt.truth))
        try:
            await self._keep(record)
        except Overtaken:
            self._uses.display.notify(_("Another tab has answered already."))
            self._navigator.reopen()
            return
        self._record = self._played[record.key] = record
        self._chosen, self._is_storing = chosen, False
        self._uses.display.announce(asking.verdict_words(prompt, chosen))
        self._effects.sound("right" if record.rights[-1] else "wrong")
        self._uses.remember(prompt.language, prompt.card, missed=not record.rights[-1])
        # Until it is finished a reload finds it by its date, even after midnight.
        is_done_today = record.is_finished and record.day == self._uses.device.now().date()
        self._uses.display.stay_at(ui.address(record.deck, None if is_done_today else record.day))

    async def _keep(self, record: DayRecord) -> None:
        """Store an answer. Raises Overtaken if another tab has given one."""
        try:
            stored = await self._store.get(record.key)
            known = (await days_played(self._store, record.key)).get(record.key)
            if known and len(known.rights) >= len(record.rights):
                raise Overtaken(record.key)
            await self._store.write({record.key: record.model_dump_json()}, (record.key, stored))
            self._uses.device.keep_storage()
        except StorageFailed:
            self._uses.display.notify(
                _("Storage is full or blocked, so this day isn’t being saved.")
            )

    @verb("continue")
    def next_word(self) -> None:
        self._place, self._chosen = len(self._record.rights), None
        if self._record.is_finished:
            self._effects.sound("win")

    @verb("today")
    def open_today(self) -> None:
        self._navigator.go(ui.address(self._record.deck))

    def change(self, name: str, value: str) -> None:
        with suppress(ValueError):  # A date that is still being typed.
            if FIRST_DAY <= (day := date.fromisoformat(value)) <= self._uses.device.now().date():
                self._navigator.go(ui.address(self._record.deck, day))

    @verb("share")
    async def share(self) -> None:
        await self._uses.sharing.send(self._message())


def _day_of(route: Route, today: date) -> date:
    """Read a link's date. Raises UserError."""
    text = route.options.get("date")
    try:
        day = today if text is None else date.fromisoformat(text)
    except ValueError:
        words = _("In this link, the date is “{value}”. Write it like 2026-12-25.")
        raise UserError(words.format(value=str(text)[:40])) from None
    if day < FIRST_DAY:
        words = _("There are no words for {date}: the daily five began on {first}.")
        clock = _("Check this device’s date.") if text is None else ""
        raise UserError(f"{words.format(date=day, first=FIRST_DAY)} {clock}".strip())
    return day


async def _is_a_day_ahead(site: Site, now: datetime, played: Iterable[DayRecord]) -> bool:
    """Ask the site whether it is really yesterday, where the streak would be lost if not."""
    days, yesterday = {each.day for each in played if each.counts}, now.date() - timedelta(1)
    if yesterday in days or yesterday - timedelta(1) not in days:
        return False
    with suppress(TimeoutError):
        if true := await asyncio.wait_for(site.clock(), CLOCK_WAIT):
            return datetime.fromtimestamp(true, now.tzinfo).date() == yesterday
    return False


async def open_daily(services: Services, route: Route) -> Screen:
    ports, name = services.ports, route.choice("deck", TITLES, usual_deck())
    now, played = ports.device.now(), await days_played(ports.store)
    day = _day_of(route, now.date())
    for each in played.values() if "date" not in route.options else ():
        if each.deck == name and each.is_under_way(now):
            day = each.day
    record = DayRecord(deck=name, day=day, opened=now, serial=len(played))
    if day > now.date() and record.key not in played:
        refusal = _("{date} has not come yet. On this device it is {today}.")
        raise UserError(refusal.format(date=day, today=now.date()))
    cards = {card.word: card for card in (await Library(ports).deck(name)).cards}
    words = words_of_day(read_batches((await ports.site.fetch(f"daily-{name}.txt")).decode()), day)
    prompts = [
        Prompt.of(name, cards[word].but(points=points), Random(f"{day}/{word}"))
        for points, word in enumerate(words, start=1)
    ]
    if record.is_on_time and record.key not in played:  # From now on, midnight cannot cut it off.
        record = record.but(is_early=await _is_a_day_ahead(ports.site, now, played.values()))
        with suppress(StorageFailed, Overtaken):
            await ports.store.write({record.key: record.model_dump_json()}, (record.key, None))
    uses, record = WordServices.of(services), played.get(record.key, record)
    return DailyScreen(
        record, prompts, played, ports.store, uses, services.effects, services.navigator
    )
