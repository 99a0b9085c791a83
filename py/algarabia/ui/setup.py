"""The set-up screen: who sits where, and by which rules."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from algarabia.jackaroo.rules import PRESETS, Rules
from algarabia.plan import SEAT_COUNTS, TIMERS, Plan
from algarabia.table.seats import LONGEST_NAME, Seat
from algarabia.ui.i18n import _, ngettext
from algarabia.ui.jackaroo import house_rules as jackaroo_rules
from algarabia.ui.jerigonza import house_rules as jerigonza_rules
from algarabia.ui.names import game_name, level_names, seat_names, token
from algarabia.ui.parts import (
    button,
    choice,
    do,
    field,
    fold,
    note,
    panel,
    row,
    select,
    sheet,
    switch,
    text_box,
    tool,
    warning,
)

SUGGESTED_ROUNDS = 3


def kind_of(seat: Seat) -> str:
    return seat.bot or ("guest" if seat.guest else "human" if seat.same_as is None else "same")


def page(
    plan: Plan, decks: Mapping[str, str], rule_sets: Mapping[str, Rules], set_name: str, fault: str
) -> Node:
    start = _("Invite friends") if plan.has_guests else _("Start the game")
    return [
        sheet(
            game_name(plan.game),
            panel(_("Who is playing?"), _seats(plan)),
            panel(
                _("Rules"),
                _jackaroo(plan, rule_sets, set_name)
                if plan.game == "jackaroo"
                else _jerigonza(plan, decks),
                plan.has_guests and _with_guests(plan),
            ),
        ),
        h.div(".foot")[
            fault and warning(fault),
            button(start, do("start"), "primary wide", "send" if plan.has_guests else "play"),
        ],
    ]


def _seats(plan: Plan) -> Node:
    count, counts = len(plan.seats), SEAT_COUNTS[plan.game]
    if plan.game == "jerigonza":
        return [
            [_seat(plan, seat, count > counts[0]) for seat in range(count)],
            count < counts[-1] and button(_("Add a seat"), do("add"), picture="plus"),
        ]
    return [
        row(
            button(_("Two of us, two seats each"), do("pairs"), "small", "users"),
            button(_("Friends on their own phones"), do("guests"), "small", "smartphone"),
        ),
        [
            h.div(".team")[
                h.h3[_("Team {number}").format(number=team + 1)],
                [_seat(plan, seat, False) for seat in (team, team + 2)],
            ]
            for team in (0, 1)
        ],
    ]


def _seat(plan: Plan, place: int, removable: bool) -> Node:
    seat, name = plan.seats[place], seat_names(plan.seats, plan.here)[place]
    kinds = {"human": _("Person here"), "guest": _("Invited friend")} | level_names()
    if plan.game == "jackaroo" and place >= 2 and kind_of(plan.seats[place - 2]) == "human":
        kinds["same"] = _("Same person")
    number = {"number": place + 1}
    return h.div(".seat-row", id=f"seat-row-{place}")[
        token(plan.game, place, name),
        text_box(
            f"name.{place}",
            seat.name,
            placeholder=name,
            maxlength=LONGEST_NAME,
            aria_label=_("Name for seat {number}").format(**number),
        )
        if kind_of(seat) == "human"
        else h.bdi(".name")[name],
        select(
            f"kind.{place}", kinds, kind_of(seat), _("Who plays seat {number}").format(**number)
        ),
        removable and tool("x", _("Remove seat {number}").format(**number), do("remove", place)),
    ]


def _jackaroo(plan: Plan, rule_sets: Mapping[str, Rules], set_name: str) -> Node:
    names = jackaroo_rules.preset_names() | {f"saved:{name}": name for name in rule_sets}
    known = PRESETS | {f"saved:{name}": rules for name, rules in rule_sets.items()}
    current = next((key for key in reversed(known) if known[key] == plan.jackaroo), None)
    return [
        choice(_("Play by"), "preset", {key: h.bdi[name] for key, name in names.items()}, current),
        plan.jackaroo != PRESETS["classic"] and jackaroo_rules.in_force(plan.jackaroo),
        fold(
            _("House rules"),
            jackaroo_rules.form(plan.jackaroo),
            field(_("Keep these rules as"), text_box("set_name", set_name, maxlength=LONGEST_NAME)),
            row(
                button(
                    _("Save these rules"), do("keep_rules") | {"disabled": not set_name.strip()}
                ),
                str(current).startswith("saved:")
                and button(_("Forget these rules"), do("forget_rules")),
            ),
            key="rules",
        ),
    ]


def _jerigonza(plan: Plan, decks: Mapping[str, str]) -> Node:
    rules, large = plan.jerigonza, len(plan.seats) > 4
    about = {
        "normal": _("One reads a word, and everyone else answers."),
        "challenge": _("Pick a word from someone’s hand, and answer it alone."),
    }
    limit = jerigonza_rules.rounds_name(SUGGESTED_ROUNDS)
    return [
        choice(_("Mode"), "rule.mode", jerigonza_rules.modes(), rules.mode),
        note(about[rules.mode]),
        large
        and rules.mode == "challenge"
        and note(_("Above four seats, the normal mode works best.")),
        large
        and not rules.rounds
        and h.div(".advice")[
            h.p[_("A large table may never reach the points to win. A limit on rounds helps.")],
            button(_("Play {rounds}").format(rounds=limit), do("limit"), "small"),
        ],
        field(_("Deck"), select("deck", decks, plan.deck)),
        fold(
            _("House rules"),
            jerigonza_rules.form(rules, seat_names(plan.seats, plan.here)),
            key="rules",
        ),
    ]


def timer_name(seconds: int) -> str:
    return ngettext("{n} second", "{n} seconds", seconds) if seconds else _("No limit")


def _with_guests(plan: Plan) -> Node:
    timers = {seconds: timer_name(seconds) for seconds in TIMERS}
    return [
        field(_("Time for a turn"), select("timer", timers, plan.timer)),
        plan.game == "jackaroo" and switch(_("Allow hints"), "hints", plan.hints),
    ]


def in_force(plan: Plan, names: list[str]) -> Node:
    """The table's rules, as everyone is shown them."""
    if plan.game == "jackaroo":
        rules = jackaroo_rules.in_force(plan.jackaroo)
    else:
        rules = jerigonza_rules.in_force(plan.jerigonza, names)
    timed = _("{title}: {value}").format(title=_("Time for a turn"), value=timer_name(plan.timer))
    hints = _("Hints are allowed.") if plan.hints else _("Hints are off.")
    return [rules, plan.has_guests and note(timed, h.br, plan.game == "jackaroo" and hints)]
