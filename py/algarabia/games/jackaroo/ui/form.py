"""Jackaroo's part of the set-up screen: presets, house rules, and the sets saved by name."""

from collections.abc import Sequence
from contextlib import suppress

import htpy as h
from htpy import Node

from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jackaroo.rules.house import CLASSIC, PRESETS, Rules, TableRules
from algarabia.games.jackaroo.ui import house_rules
from algarabia.match.seats import LONGEST_NAME
from algarabia.shell.preferences import Preferences
from algarabia.shell.rules_form import RulesForm
from algarabia.ui.i18n import _
from algarabia.ui.parts import button, choice, do, field, fold, row, switch, text_box
from algarabia.ui.verbs import verb

SAVED = "saved:"


class JackarooForm(RulesForm[TableRules]):
    """Jackaroo's `RulesForm`."""

    def __init__(self, rules: TableRules, preferences: Preferences) -> None:
        super().__init__(rules)
        self._preferences = preferences
        self._set_name = ""

    def _saved(self) -> dict[str, Rules]:
        """Read the sets saved by name. One that is damaged is left out, and stays stored."""
        sets = {}
        for name, written in self._preferences.rule_sets(Jackaroo.name).items():
            with suppress(ValueError):
                sets[name] = Rules.model_validate(written)
        return sets

    def _known(self) -> dict[str, Rules]:
        return PRESETS | {SAVED + name: rules for name, rules in self._saved().items()}

    def render(self, names: Sequence[str]) -> Node:
        house, known, presets = self.rules.house, self._known(), house_rules.preset_names()
        labels = {key: h.bdi[presets.get(key, key.removeprefix(SAVED))] for key in known}
        current = next((key for key in reversed(known) if known[key] == house), "")
        keep = do("keep_rules") | {"disabled": not self._set_name.strip()}
        return [
            choice(_("Play by"), "preset", labels, current),
            house != CLASSIC and house_rules.in_force(house),
            fold(
                _("House rules"),
                house_rules.form(house),
                field(
                    _("Keep these rules as"),
                    text_box("set_name", self._set_name, maxlength=LONGEST_NAME),
                ),
                row(
                    button(_("Save these rules"), keep),
                    current.startswith(SAVED)
                    and button(_("Forget these rules"), do("forget_rules")),
                ),
                key="rules",
            ),
        ]

    def guest_fields(self) -> Node:
        return switch(_("Allow hints"), "hints", self.rules.hints)

    def change(self, name: str, value: str) -> None:
        if name == "set_name":
            self._set_name = value[:LONGEST_NAME]
        elif name == "hints":
            self.rules = self.rules.but(hints=bool(value))
        elif name == "preset":
            self.rules = self.rules.but(house=self._known()[value])
        else:
            house = self.rules.house.but(**{name.removeprefix("rule."): value})
            self.rules = self.rules.but(house=house)

    @verb("keep_rules")
    def keep_rules(self) -> None:
        new = {self._set_name.strip(): self.rules.house.model_dump(mode="json")}
        sets = self._preferences.rule_sets(Jackaroo.name)
        self._preferences.keep_rule_sets(Jackaroo.name, sets | new)
        self._set_name = ""

    @verb("forget_rules")
    def forget_rules(self) -> None:
        gone = [name for name, rules in self._saved().items() if rules == self.rules.house]
        sets = self._preferences.rule_sets(Jackaroo.name).items()
        self._preferences.keep_rule_sets(Jackaroo.name, {n: r for n, r in sets if n not in gone})
