"""The dictionary game's part of the set-up screen: the deck and the rounds."""

from collections.abc import Mapping, Sequence

import htpy as h
from htpy import Node

from algarabia.games.dictionary.rules.house import ROUNDS, TableRules
from algarabia.shell.rules_form import RulesForm
from algarabia.ui.i18n import _, ngettext
from algarabia.ui.parts import field, note, select


def _rounds_name(rounds: int) -> str:
    return ngettext("{n} round", "{n} rounds", rounds)


class DictionaryForm(RulesForm[TableRules]):
    def __init__(self, rules: TableRules, decks: Mapping[str, str]) -> None:
        super().__init__(rules)
        self._decks = decks

    def render(self, names: Sequence[str]) -> Node:
        rounds = {count: _rounds_name(count) for count in ROUNDS}
        return [
            field(_("Deck"), select("deck", self._decks, self.rules.deck)),
            field(_("Length"), select("rounds", rounds, self.rules.rounds)),
            note(_("A round takes about two minutes. The last counts double.")),
        ]

    def change(self, name: str, value: str) -> None:
        self.rules = self.rules.but(**{name: value})


def in_force(rules: TableRules) -> Node:
    return h.ul(".in-force")[h.li[h.strong[_rounds_name(rules.rounds)]]]
