"""Jerigonza's part of the set-up screen: the mode, the deck and the house rules."""

from collections.abc import Mapping, Sequence

import htpy as h
from htpy import Node

from algarabia.games.jerigonza.rules.house import TableRules
from algarabia.games.jerigonza.ui import house_rules
from algarabia.shell.rules_form import RulesForm
from algarabia.ui.i18n import _
from algarabia.ui.parts import button, choice, do, field, fold, note, select
from algarabia.ui.verbs import verb

SUGGESTED_ROUNDS = 3


class JerigonzaForm(RulesForm[TableRules]):
    """Jerigonza's `RulesForm`."""

    def __init__(self, rules: TableRules, decks: Mapping[str, str]) -> None:
        super().__init__(rules)
        self._decks = decks

    def render(self, names: Sequence[str]) -> Node:
        rules, large = self.rules.house, len(names) > 4
        about = {
            "normal": _("One reads a word, and everyone else answers."),
            "challenge": _("Pick a word from someone’s hand, and answer it alone."),
        }
        limit = house_rules.rounds_name(SUGGESTED_ROUNDS)
        return [
            choice(_("Mode"), "rule.mode", house_rules.modes(), rules.mode),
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
            field(_("Deck"), select("deck", self._decks, self.rules.deck)),
            fold(
                _("House rules"),
                house_rules.form(rules, names),
                key="rules",
            ),
        ]

    def change(self, name: str, value: str) -> None:
        kind, _dot, which = name.partition(".")
        if kind == "deck":
            self.rules = self.rules.but(deck=value)
        elif kind == "junior":
            others = set(self.rules.house.juniors) - {int(which)}
            self._set(juniors=sorted(others | {int(which)} if value else others))
        else:
            self._set(**{which: None if (which, value) == ("rounds", "0") else value})

    def _set(self, **changes: object) -> None:
        self.rules = self.rules.but(house=self.rules.house.but(**changes))

    @verb("limit")
    def limit_rounds(self) -> None:
        self._set(rounds=SUGGESTED_ROUNDS)
