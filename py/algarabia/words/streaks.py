"""The days of the daily five that a device has played, and the streak that they make."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Literal

from pydantic import AwareDatetime, Field

from algarabia.core.formats import Format, Unreadable
from algarabia.core.model import Model
from algarabia.decks.model import POINTS
from algarabia.shell.ports import StorageFailed, Store
from algarabia.words.pages import DAYS


class DayRecord(Model):
    """One try at one day's words."""

    format: Literal[1] = 1
    deck: str = Field(max_length=8)
    day: date
    opened: AwareDatetime
    """When it was begun, in the device's time zone."""
    serial: int = Field(ge=0)
    """How many days the device had begun before. It keeps their order whatever the clock said."""
    is_early: bool = False
    """Whether the site's clock showed that the device's was a day ahead."""
    rights: tuple[bool, ...] = Field(default=(), max_length=len(POINTS))

    @property
    def key(self) -> str:
        return f"{DAYS}{self.deck}/{self.day}"

    @property
    def is_finished(self) -> bool:
        return len(self.rights) == len(POINTS)

    @property
    def is_on_time(self) -> bool:
        return self.opened.date() == self.day

    @property
    def counts(self) -> bool:
        """Whether it adds to a streak."""
        return self.is_finished and self.is_on_time

    def is_under_way(self, now: datetime) -> bool:
        """Say whether it was begun on its day a short while ago, and is still to be finished."""
        is_recent = timedelta(0) <= now - self.opened < timedelta(hours=3)
        return is_recent and self.is_on_time and not self.is_finished

    @property
    def score(self) -> int:
        return sum(points for points, right in zip(POINTS, self.rights, strict=False) if right)


DAY = Format(DayRecord)


async def days_played(store: Store, prefix: str = DAYS) -> dict[str, DayRecord]:
    found = {}
    with suppress(StorageFailed):
        for key, text in (await store.scan(prefix)).items():
            with suppress(Unreadable):
                found[key] = DAY.read(text)
    return found


def streak(records: Iterable[DayRecord], now: datetime) -> int:
    """Count the days in a row up to today or yesterday, of any deck, each begun on its own day.

    A day that a journey east skipped is not missed. Nor is one that was played under a wrong date.
    """
    latest_first = sorted(records, key=lambda each: -each.serial)  # A day's first try dates it.
    played = {each.day: each for each in latest_first if each.counts}
    last = now.date()
    while last + timedelta(1) in played:  # The device has gone west, or its clock back.
        last += timedelta(1)
    count, later = 0, DayRecord(deck="", day=now.date(), opened=now, serial=10**9)
    for day in sorted((day for day in played if day <= last), reverse=True):
        earlier, missing = played[day], (later.day - day).days - 1
        misdated = sum(
            earlier.serial < each.serial < later.serial and not day <= each.day <= last
            for each in played.values()
        )
        if missing > misdated + later.is_early + _skips_a_day(earlier.opened, later.opened):
            break
        count, later = count + 1 + max(0, min(missing, misdated)), earlier
    return count


def _skips_a_day(earlier: datetime, later: datetime) -> bool:
    """Say whether two moments are fewer dates apart in the time zone of either."""
    return (
        later.astimezone(earlier.tzinfo).date() < later.date()
        or earlier.astimezone(later.tzinfo).date() > earlier.date()
    )


def best_streak(records: Iterable[DayRecord]) -> int:
    """Give the longest streak that there has been."""
    played = [each for each in records if each.counts]
    days = {each.day for each in played}
    ends = [each for each in played if each.day + timedelta(1) not in days]
    return max((streak(played, each.opened) for each in ends), default=0)
