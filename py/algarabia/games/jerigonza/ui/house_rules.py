"""A table's house rules: the form that sets them, and the list that shows them."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from algarabia.games.jerigonza.rules.house import POINTS_TO_WIN, ROUNDS, Rules
from algarabia.ui.i18n import _, ngettext, pgettext, say
from algarabia.ui.names import everyone
from algarabia.ui.parts import field, select, switch
from algarabia.words.ui.cards import points_name


def modes() -> dict[str, str]:
    return {"normal": pgettext("mode", "Normal"), "challenge": pgettext("mode", "Challenge")}


def _answers() -> dict[str, str]:
    return {"in_turn": _("In turn"), "at_once": _("All at once, hidden")}


def _words() -> dict[str, str]:
    return {
        "all": _("All words"),
        "easy": _("Easy: 1 to 3 points"),
        "hard": _("Hard: 3 to 5 points"),
    }


def rounds_name(rounds: int | None) -> str:
    return ngettext("{n} round", "{n} rounds", rounds) if rounds else _("No limit")


def form(rules: Rules, names: Sequence[str]) -> Node:
    points = {n: points_name(n) for n in POINTS_TO_WIN}
    rounds = {n: rounds_name(n) for n in (0, *ROUNDS)}
    normal = rules.mode == "normal"
    return [
        field(_("Points to win"), select("rule.points_to_win", points, rules.points_to_win)),
        field(_("Rounds at most"), select("rule.rounds", rounds, rules.rounds or 0)),
        field(_("Words"), select("rule.words", _words(), rules.words)),
        normal and field(_("Answers"), select("rule.answers", _answers(), rules.answers)),
        normal
        and h.fieldset[
            h.legend[_("Handicap: who loses nothing for a wrong answer?")],
            [
                switch(h.bdi[name], f"junior.{n}", n in rules.juniors)
                for n, name in enumerate(names)
            ],
        ],
    ]


def in_force(rules: Rules, names: Sequence[str]) -> Node:
    def line(title: str, value: str) -> str:
        return say(_("{title}: {value}"), title=title, value=value)

    normal = rules.mode == "normal"
    lines = [
        line(_("Points to win"), points_name(rules.points_to_win)),
        rules.rounds and line(_("Rounds at most"), rounds_name(rules.rounds)),
        rules.words != "all" and line(_("Words"), _words()[rules.words]),
        normal and rules.answers != "in_turn" and line(_("Answers"), _answers()[rules.answers]),
        normal and bool(rules.juniors) and line(_("Handicap"), everyone(names, rules.juniors)),
    ]
    return h.ul(".in-force")[
        h.li[h.strong[line(_("Mode"), modes()[rules.mode])]], [h.li[each] for each in lines if each]
    ]
