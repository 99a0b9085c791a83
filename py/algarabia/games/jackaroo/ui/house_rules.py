"""A table's house rules: the form that sets them, and the list that shows them."""

from typing import Any

import htpy as h
from htpy import Node

from algarabia.games.jackaroo.rules.house import CLASSIC, PRESETS, Rules, TableRules
from algarabia.ui.i18n import _, pgettext
from algarabia.ui.parts import field, select

FORMS: dict[str, dict[str, object]] = {
    "full": {"players": 4, "goal": "all", "start": "home"},
    "quick": {"players": 4, "goal": "all", "start": "base"},
    "short": {"players": 4, "goal": "four", "start": "base"},
    "duel": {"players": 2, "goal": "all", "start": "home"},
}
"""The lengths of game. Each goes with any variety of the cards."""
MINUTES = {"full": 25, "quick": 25, "short": 10, "duel": 10}
"""Their mean plays between bots, in docs/bots.md, at about four seconds a play."""


def varieties() -> dict[str, tuple[str, str]]:
    """Give each preset of the cards its players' name, and what sets it apart."""
    return {
        "classic": (
            _("Complex"),
            _("The 5 moves anyone’s marble, and the King sweeps all that is in its way."),
        ),
        "basic": (
            _("Basic"),
            _("The 5 moves only your own marbles, and the King only brings one out."),
        ),
        "gulf": (
            _("Gulf table"),
            _(
                "Complex, and the 10 can burn the next player’s card. The King takes your own "
                "marbles too, a dead hand is thrown in, and every third deal has five cards."
            ),
        ),
    }


def forms() -> dict[str, tuple[str, str]]:
    return {
        "full": (_("Full game"), _("Two teams, to all eight marbles")),
        "quick": (_("Quick"), _("The same, and each starts with a marble out")),
        "short": (_("Short"), _("Two teams, to any four marbles")),
        "duel": (_("Duel"), _("One against one, a colour each")),
    }


def variety_of(rules: Rules) -> str:
    return next((name for name in varieties() if PRESETS[name] == rules.but(**FORMS["full"])), "")


def form_of(rules: Rules) -> str:
    if rules.players == 2:
        return "duel"
    return next((name for name, form in FORMS.items() if rules.but(**form) == rules), "")


def rules_name(rules: TableRules) -> Node:
    if rules.name:
        return h.bdi[rules.name]
    variety, form = variety_of(rules.house), form_of(rules.house)
    name = varieties()[variety][0] if variety else _("House rules")
    return name if form in ("", "full") else f"{name} · {forms()[form][0]}"


def settings() -> dict[str, tuple[str, dict[Any, str]]]:
    """Give each setting's title, and the words for its values."""
    only_walks = _("Only walks")
    return {
        "king_own": (
            _("The King and your own marbles"),
            {"blocked": _("Cannot pass them"), "captures": _("Captures them too")},
        ),
        "own_landing": (
            _("Landing on your own colour"),
            {"captures": _("Captures it"), "forbidden": _("Not allowed")},
        ),
        "base_protects": (
            _("A base protects"),
            {"own": _("Its own colour"), "any": _("Any marble on it")},
        ),
        "pair_protects": (
            _("A pair protects"),
            {"any": _("Any colours"), "same": _("The same colour only"), "never": _("Never")},
        ),
        "no_play": (
            _("With no card to play"),
            {"burn": _("Burn one"), "throw_in": _("Throw in the hand")},
        ),
        "deal": (
            pgettext("setting", "The deal"),
            {"4-4-4": _("4, 4 and 4 cards"), "4-4-5": _("4, 4 and 5 cards")},
        ),
        "five": (_("The 5 walks"), {"any": _("Any marble"), "own": _("Your own only")}),
        "five_at_entry": (
            _("A 5 at an opponent’s entry"),
            {"passes": _("Pushes it past"), "turns_in": _("Turns it in")},
        ),
        "king": (
            _("The King"),
            {"sweeps": _("Brings out, or sweeps 13"), "fields": _("Only brings out")},
        ),
        "ten": (
            _("The 10"),
            {"walks": only_walks, "attacks": _("Or the next player burns a card that they choose")},
        ),
        "queen": (
            _("The Queen"),
            {"walks": only_walks, "attacks": _("Or the next player burns a card at random")},
        ),
        "start": (
            _("At the start"),
            {"home": _("All marbles at home"), "base": _("One marble each on its base")},
        ),
        "goal": (
            _("To win"),
            {"all": _("All of a side’s marbles safe"), "four": _("Any four safe")},
        ),
        "players": (_("Players"), {4: _("Four, in two teams"), 2: _("Two, in a duel")}),
    }


def form(rules: Rules) -> Node:
    return [
        field(title, select(f"rule.{name}", values, getattr(rules, name)))
        for name, (title, values) in settings().items()
    ]


def in_force(table: TableRules) -> Node:
    """Show the table's name for its rules, and each one that is not classic."""
    rules = table.house
    changed = [
        h.li[_("{title}: {value}").format(title=title, value=values[getattr(rules, name)])]
        for name, (title, values) in settings().items()
        if getattr(rules, name) != getattr(CLASSIC, name)
    ]
    return h.ul(".in-force")[h.li[h.strong[rules_name(table)]], changed]
