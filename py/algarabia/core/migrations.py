"""The steps from each stored format to the next, named for the format that they read.

They work on plain JSON and use no model, because a model changes and an old format does not.
"""

import hashlib
from collections import Counter

from algarabia.core.formats import Record

_CARD_1 = ("word", "points", "meaning", "example", "region")


def unchanged(record: Record) -> Record:
    """Leave a record as it is, where the next format only adds fields that have defaults."""
    return record


def deck_1(deck: Record) -> Record:
    """Set apart the decoys that were borrowed, which format 1 copied as text.

    They are those that are another card's meaning. In a deck that mostly borrows, so is a text that
    was a meaning once: one that several cards have, or that a meaning differs little from. Such a
    text is no longer played, but the editor still shows it.
    """
    cards = deck["cards"]
    meanings = {card["meaning"] for card in cards}
    uses = Counter(decoy for card in cards for decoy in card["decoys"])
    lent = meanings & uses.keys()
    borrows = 2 * sum(uses[decoy] for decoy in lent) >= uses.total()
    if borrows:
        new = [*meanings - lent][:200]  # A meaning that was corrected is lent to nobody.
        others = [*uses.keys() - lent]
        lent |= {decoy for decoy in others if uses[decoy] > 1}
        lent |= {decoy for decoy in others[:200] if _is_nearly_among(decoy, new)}

    def entry(card: Record) -> Record:
        kept = {name: card[name] for name in _CARD_1 if name in card}
        own = [decoy for decoy in card["decoys"] if decoy not in lent]
        return kept | {"decoys": own, "borrowed": [d for d in card["decoys"] if d in lent]}

    about = {"title": deck["title"], "language": deck["language"], "lent_by_length": borrows}
    return about | {"cards": [*map(entry, cards)]}


def _is_nearly_among(text: str, texts: list[str]) -> bool:
    from difflib import get_close_matches

    return bool(get_close_matches(text, texts, 1, 0.9))


def summary_1(summary: Record) -> Record:
    """Replace the `plan` with a `config` that holds its own game's rules only."""
    rest = {name: value for name, value in summary.items() if name != "plan"}
    return rest | {"config": _config_of_plan(summary["plan"])}


def room_1(room: Record) -> Record:
    """Turn a place at a table, held by a token, into a room whose key is yet to be made."""
    memo, roster = room["memo"], room["memo"].get("roster")
    node = {name: memo[name] for name in ("token", "name", "sitters", "host") if name in memo}
    if roster:
        node["roster"] = _roster_1(roster)
        own = hashlib.sha256(memo["token"].encode()).hexdigest()[:32]
        seats = zip(roster["seats"], roster["owners"], strict=False)
        seated = [seat["name"] for seat, owner in seats if owner == own and seat["same_as"] is None]
        node["sitters"] = seated or node.get("sitters", [])
        node["name"] = next(iter(seated), "") or node.get("name", "")
    kept = {name: room[name] for name in ("id", "via", "founder", "save") if name in room}
    return kept | {"secret": room["room"], "used": roster["opened"] if roster else 0, "node": node}


def _roster_1(roster: Record) -> Record:
    """Name a table's match by what all its devices share: its date, its games so far, its deal."""
    number = 1000 * int(roster["opened"]) + min(999, sum(roster["wins"]))
    names = ("seats", "owners", "removed", "stand_ins", "timer", "segment", "taken_over_at", "wins")
    members = [{"id": each["id"], "name": each["name"]} for each in roster["members"]]
    match = {"number": number, "opener": roster["deal"]}
    kept = {name: roster[name] for name in names}
    return kept | _config_of_plan(roster["plan"]) | {"match": match, "members": members}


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
