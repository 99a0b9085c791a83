"""What the home page says of the daily five, to someone who has a streak."""

from collections.abc import Collection

from algarabia.shell.ports import Device
from algarabia.ui.i18n import _, ngettext
from algarabia.words.streaks import DayRecord, streak


def days_in_a_row(count: int) -> str:
    return ngettext("{n} day in a row", "{n} days in a row", count)


def reminder(played: Collection[DayRecord], device: Device) -> str:
    now = device.now()
    if not (days := streak(played, now)):
        return ""
    is_done = any(each.counts and each.day == now.date() for each in played)
    today = _("Done for today") if is_done else _("Play today’s to keep it going")
    return f"{days_in_a_row(days)} · {today}"
