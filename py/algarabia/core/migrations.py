"""The steps from each stored format to the next, named for the format that they read.

They work on plain JSON and use no model, because a model changes and an old format does not.
"""

from algarabia.core.formats import Record


def summary_1(summary: Record) -> Record:
    """Replace the `plan` with a `config` that holds its own game's rules only."""
    rest = {name: value for name, value in summary.items() if name != "plan"}
    return rest | {"config": _config_of_plan(summary["plan"])}


def room_1(room: Record) -> Record:
    """Rename `memo` to `node`, and replace its roster's `plan` with `game` and `rules`."""
    node = dict(room["memo"].items())
    if roster := node.get("roster"):
        rest = {name: value for name, value in roster.items() if name != "plan"}
        node["roster"] = rest | _config_of_plan(roster["plan"])
    return {name: value for name, value in room.items() if name != "memo"} | {"node": node}


def settings_1(settings: Record) -> Record:
    """File the saved sets of rules, which were all Jackaroo's, under their game."""
    saved = settings.get("rule_sets")
    return settings | {"rule_sets": {"jackaroo": saved} if saved else {}}


def _config_of_plan(plan: Record) -> Record:
    """Keep only what a plan, which had every game's rules, said of its own game."""
    game = plan["game"]
    own = {"jackaroo": "hints", "jerigonza": "deck"}[game]
    kept = {name: plan[name] for name in ("game", "seats", "timer") if name in plan}
    return kept | {"rules": {"house": plan[game], own: plan[own]}}
