"""What the home page says of the daily five, to someone who has a streak."""

from algarabia.shell.ports import Ports
from algarabia.ui.i18n import _, ngettext
from algarabia.words.streaks import days_played, streak


def days_in_a_row(count: int) -> str:
    return ngettext("{n} day in a row", "{n} days in a row", count)


async def reminder(ports: Ports) -> str:
    now, played = ports.device.now(), (await days_played(ports.store)).values()
    if not (days := streak(played, now)):
        return ""
    is_done = any(each.counts and each.day == now.date() for each in played)
    today = _("Done for today") if is_done else _("Play today’s to keep it going")
    return f"{days_in_a_row(days)} · {today}"
