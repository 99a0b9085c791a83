"""A table's house rules. The first value of each is classic."""

from typing import Literal

from pydantic import Field

from algarabia.core.model import Model
from algarabia.match.seats import Name


class Rules(Model):
    """Jackaroo's house rules."""

    king_own: Literal["blocked", "captures"] = "blocked"
    own_landing: Literal["captures", "forbidden"] = "captures"
    base_protects: Literal["own", "any"] = "own"
    pair_protects: Literal["any", "same", "never"] = "any"
    no_play: Literal["burn", "throw_in"] = "burn"
    deal: Literal["4-4-4", "4-4-5"] = "4-4-4"
    five: Literal["any", "own"] = "any"
    five_at_entry: Literal["passes", "turns_in"] = "passes"
    king: Literal["sweeps", "fields"] = "sweeps"
    ten: Literal["walks", "attacks"] = "walks"
    queen: Literal["walks", "attacks"] = "walks"
    start: Literal["home", "base"] = "home"
    goal: Literal["all", "four"] = "all"
    players: Literal[4, 2] = 4


class TableRules(Model):
    """All that a table decides before the deal, besides its seats."""

    house: Rules = Field(default_factory=Rules)
    name: Name = ""
    """What its owner calls these rules, if they were saved by name."""
    hints: bool = True
    """Whether the coach may give hints at a table with guests."""


CLASSIC = Rules()
PRESETS = {
    "classic": CLASSIC,
    "basic": Rules(five="own", king="fields"),
    "gulf": Rules(king_own="captures", no_play="throw_in", deal="4-4-5", ten="attacks"),
    "quick": Rules(start="base"),
    "short": Rules(start="base", goal="four"),
    "duel": Rules(players=2),
}
