"""A table's house rules: the form that sets them, and the list that shows them."""

import htpy as h
from htpy import Node

from algarabia.games.jackaroo.rules.house import CLASSIC, PRESETS, Rules
from algarabia.ui.i18n import _, pgettext
from algarabia.ui.parts import field, select


def preset_names() -> dict[str, str]:
    return {
        "classic": _("Classic"),
        "basic": _("Basic"),
        "gulf": _("Gulf table"),
        "quick": _("Quick"),
    }


def rules_name(rules: Rules) -> str:
    preset = next((name for name, each in PRESETS.items() if each == rules), "")
    return preset_names().get(preset, _("House rules"))


def settings() -> dict[str, tuple[str, dict[str, str]]]:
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
        "ten": (_("The 10"), {"walks": only_walks, "attacks": _("May force a chosen burn")}),
        "queen": (_("The Queen"), {"walks": only_walks, "attacks": _("May force a random burn")}),
        "start": (
            _("At the start"),
            {"home": _("All marbles at home"), "base": _("One marble each on its base")},
        ),
    }


def form(rules: Rules) -> Node:
    return [
        field(title, select(f"rule.{name}", values, getattr(rules, name)))
        for name, (title, values) in settings().items()
    ]


def in_force(rules: Rules) -> Node:
    """Show the table's name for its rules, and each one that is not classic."""
    changed = [
        h.li[_("{title}: {value}").format(title=title, value=values[getattr(rules, name)])]
        for name, (title, values) in settings().items()
        if getattr(rules, name) != getattr(CLASSIC, name)
    ]
    return h.ul(".in-force")[h.li[h.strong[rules_name(rules)]], changed]
