"""Jackaroo's part of the set-up screen: the variety, the length, and rules saved by name."""

from collections.abc import Sequence
from contextlib import suppress

import htpy as h
from htpy import Node

from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jackaroo.rules.house import PRESETS, Rules, TableRules
from algarabia.games.jackaroo.ui import house_rules
from algarabia.games.jackaroo.ui.board import board_svg
from algarabia.games.jackaroo.ui.house_rules import FORMS, MINUTES, form_of, variety_of
from algarabia.match.seats import LONGEST_NAME, is_blank
from algarabia.shell.display import Display
from algarabia.shell.preferences import Preferences
from algarabia.shell.rules_form import RulesForm
from algarabia.ui import pages
from algarabia.ui.i18n import _, isolated, ngettext, say
from algarabia.ui.parts import button, choice, do, field, fold, note, panel, row, switch, text_box
from algarabia.ui.verbs import verb

SAVED = "saved:"


def table_picture(rules: Rules) -> Node:
    return board_svg(Jackaroo(rules).first_board(), 0, rules, _("Board"))


class JackarooForm(RulesForm[TableRules]):
    """Jackaroo's `RulesForm`."""

    def __init__(self, rules: TableRules, preferences: Preferences, display: Display) -> None:
        super().__init__(rules)
        self._preferences, self._display = preferences, display
        self._set_name = ""
        if not rules.name:  # Format 1 did not store the name with a table.
            saved = self._saved().items()
            self._choose(rules.house, next((n for n, r in saved if r == rules.house), ""))

    def _saved(self) -> dict[str, Rules]:
        """Read the sets saved by name. One that is damaged is left out, and stays stored."""
        sets = {}
        for name, written in self._preferences.rule_sets(Jackaroo.name).items():
            with suppress(ValueError):
                sets[name] = Rules.model_validate(written)
        return sets

    def _choose(self, house: Rules, name: str = "") -> None:
        self.rules = self.rules.but(house=house, name=name)

    def question(self) -> Node:
        if Jackaroo.name in self._preferences.settings.usual_rules:
            return None
        return panel(
            _("Which Jackaroo do you play?"),
            [
                h.button(".option", do("variety", key), type="button")[
                    h.span[h.strong[name], about]
                ]
                for key, (name, about) in house_rules.varieties().items()
            ],
            note(_("It is remembered, and you can change it under “Rules”.")),
        )

    def render(self, names: Sequence[str]) -> Node:
        house, saved, varieties = self.rules.house, self._saved(), house_rules.varieties()
        labels: dict[str, Node] = {key: name for key, (name, _about) in varieties.items()}
        labels |= {SAVED + name: h.bdi[name] for name in saved}
        is_saved, variety, form = self.rules.name in saved, variety_of(house), form_of(house)
        lengths: dict[str, Node] = {
            key: [name, h.small[ngettext("about {n} min", "about {n} min", MINUTES[key])]]
            for key, (name, _about) in house_rules.forms().items()
        }
        keep = do("keep_rules") | {"disabled": is_blank(self._set_name)}
        return [
            choice(
                _("Play by"), "preset", labels, SAVED + self.rules.name if is_saved else variety
            ),
            house_rules.in_force(self.rules)
            if is_saved or not variety
            else note(varieties[variety][1]),
            choice(_("Length"), "form", lengths, form),
            form and note(house_rules.forms()[form][1]),
            fold(
                _("House rules"),
                house_rules.form(house),
                field(
                    _("Keep these rules as"),
                    text_box("set_name", self._set_name, maxlength=LONGEST_NAME),
                ),
                row(
                    button(_("Save these rules"), keep),
                    is_saved and button(_("Forget these rules"), do("ask_forget_rules")),
                ),
                key="rules",
            ),
        ]

    def guest_fields(self) -> Node:
        return switch(_("Allow hints"), "hints", self.rules.hints)

    def change(self, name: str, value: str) -> None:
        house, field = self.rules.house, name.removeprefix("rule.")
        if name == "set_name":
            self._set_name = value[:LONGEST_NAME]
        elif name == "hints":
            self.rules = self.rules.but(hints=bool(value))
        elif name == "form":
            self._choose(house.but(**FORMS[value]), self.rules.name)
        elif name == "preset" and value.startswith(SAVED):
            chosen = value.removeprefix(SAVED)
            self._choose(self._saved().get(chosen, house), chosen)
        elif name == "preset":
            self._vary(value)
        else:
            self._choose(house.but(**{field: int(value) if field == "players" else value}))

    def _vary(self, name: str) -> None:
        """Change the cards' rules. The length of game stays."""
        length = {field: getattr(self.rules.house, field) for field in FORMS["full"]}
        self._choose(PRESETS[name].but(**length))

    @verb("variety")
    def answer_question(self, name: str) -> None:
        self._vary(name)
        self._preferences.keep_usual_rules(Jackaroo.name, self.rules.model_dump(mode="json"))

    @verb("keep_rules")
    def keep_rules(self, how: str = "") -> None:
        name, sets = self._set_name.strip(), self._preferences.rule_sets(Jackaroo.name)
        if name in sets and self._saved().get(name) != self.rules.house and how != "over":
            question = say(_("Replace the rules saved as “{name}”?"), name=isolated(name))
            self._display.ask(lambda: pages.confirm(question, _("Replace"), "keep_rules", "over"))
        elif name:
            self._display.ask(None)
            new = {name: self.rules.house.model_dump(mode="json")}
            self._preferences.keep_rule_sets(Jackaroo.name, sets | new)
            self._choose(self.rules.house, name)
            self._set_name = ""

    @verb("ask_forget_rules")
    def ask_to_forget(self) -> None:
        question = say(_("Forget the rules saved as “{name}”?"), name=isolated(self.rules.name))
        self._display.ask(lambda: pages.confirm(question, _("Forget"), "forget_rules"))

    @verb("forget_rules")
    def forget_rules(self) -> None:
        self._display.ask(None)
        sets = self._preferences.rule_sets(Jackaroo.name).items()
        usual = self._preferences.settings.usual_rules.get(Jackaroo.name, {})
        if usual.get("name") == self.rules.name:
            self._preferences.keep_usual_rules(Jackaroo.name, usual | {"name": ""})
        self._preferences.keep_rule_sets(
            Jackaroo.name, {n: r for n, r in sets if n != self.rules.name}
        )
        self._choose(self.rules.house)
