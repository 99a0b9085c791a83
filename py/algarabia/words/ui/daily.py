"""The daily five's questions, and its result."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

import htpy as h
from htpy import Node

from algarabia.decks.builtin import TITLES
from algarabia.decks.daily import FIRST_DAY
from algarabia.decks.model import POINTS
from algarabia.ui.i18n import _
from algarabia.ui.parts import (
    bar,
    button,
    do,
    field,
    icon,
    link,
    note,
    panel,
    row,
    share_button,
    sheet,
)
from algarabia.words.pages import DAYS
from algarabia.words.questions import Prompt
from algarabia.words.streaks import DayRecord
from algarabia.words.ui import asking
from algarabia.words.ui.cards import points_name
from algarabia.words.ui.reminder import days_in_a_row
from algarabia.words.ui.word_list import entry, verdict

DAYS_SHOWN = 7


class Streaks(NamedTuple):
    current: int
    best: int


def address(deck: str, day: date | None = None) -> str:
    return f"#/daily?deck={deck}" + (f"&date={day}" if day else "")


def question(record: DayRecord, prompt: Prompt, chosen: int | None, tools: Node) -> Node:
    title = [_("The daily five"), not record.is_on_time and [" · ", h.bdi[str(record.day)]]]
    above = asking.progress(record.rights, len(POINTS), points_name(record.score))
    one_try = h.p(".note.centred")[_("One try. Everyone has the same five words.")]
    return asking.question(bar(title, tools), above, prompt, chosen, one_try)


def message(record: DayRecord, streak: int, site: str) -> str:
    """Word a result to share. It names no word."""
    squares = "".join("🟩" if right else "🟥" for right in record.rights)
    lines = [
        " · ".join([_("Algarabía"), _("The daily five"), str(record.day)]),
        f"{squares} {record.score}/{sum(POINTS)}",
        f"🔥 {days_in_a_row(streak)}" if streak > 1 and record.is_on_time else "",
        site + address(record.deck, record.day),
    ]
    return "\n".join(filter(None, lines))


def result(
    record: DayRecord,
    prompts: Sequence[Prompt],
    streaks: Streaks,
    shared: str,
    today: date,
    played: Mapping[str, DayRecord],
) -> Node:
    score = _("{score} of {most} points").format(score=record.score, most=sum(POINTS))
    figures = {_("Days in a row"): streaks.current, _("Your best run"): streaks.best}
    entries = zip(prompts, record.rights, strict=True)
    return sheet(
        _("The daily five"),
        h.section(".verdict")[
            all(record.rights) and h.div(".confetti", aria_hidden="true")[[h.i] * 14],
            h.p(".note")[h.bdi[str(record.day)], " · ", TITLES[record.deck]],
            h.h2("#prompt", tabindex=-1)[score],
            asking.progress(record.rights, len(POINTS), ""),
            h.dl(".figures")[[h.div[h.dt[name], h.dd[value]] for name, value in figures.items()]],
            not record.is_on_time and note(_("An earlier day doesn’t count towards the streak.")),
            row(
                share_button(_("Share the result"), shared, "primary"),
                record.day != today and button(_("Today’s five"), do("today"), picture="play"),
            ),
            record.day == today and note(_("Five new words come tomorrow.")),
        ],
        panel(
            _("The words and their stories"),
            h.ul(".entries")[
                [entry(p.card, p.language, verdict(not right)) for p, right in entries]
            ],
        ),
        _earlier(record, today, played),
    )


def _earlier(record: DayRecord, today: date, played: Mapping[str, DayRecord]) -> Node:
    def day_link(day: date) -> Node:
        found = played.get(f"{DAYS}{record.deck}/{day}")
        done = found if found and found.is_finished else None
        return h.li[
            h.a(href=address(record.deck, day), class_={"done": bool(done)})[
                h.span(dir="ltr")[f"{day.day}/{day.month}"],
                h.strong[done.score] if done else icon("play"),
            ]
        ]

    days = [today - timedelta(back) for back in range(1, DAYS_SHOWN + 1)]
    limits = {"min": str(FIRST_DAY), "max": str(today)}
    return panel(
        _("Other days and languages"),
        h.ul(".days")[[day_link(day) for day in days if day >= FIRST_DAY]],
        field(_("Any day"), h.input(limits, type="date", name="day")),
        row(
            [
                link(title, address(name), "small")
                for name, title in TITLES.items()
                if name != record.deck
            ]
        ),
    )
