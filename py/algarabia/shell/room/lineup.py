"""Changes to a lobby's seats that its game's rules must follow."""

from algarabia.net import seating
from algarabia.net.roster import Roster
from algarabia.shell.game_module import AnyModule


def _with_rules(
    roster: Roster, changed: Roster, game: AnyModule, places: list[int | None]
) -> Roster:
    rules = game.reseat(game.rules_of(roster.config_for("")), places)
    return changed.but(rules=rules.model_dump(mode="json"))


def swapped(roster: Roster, one: int, other: int, game: AnyModule) -> Roster:
    places: list[int | None] = [
        {one: other, other: one}.get(n, n) for n in range(len(roster.seats))
    ]
    return _with_rules(roster, roster.swapping(one, other), game, places)


def can_drop(roster: Roster, game: AnyModule) -> bool:
    count = len(roster.seats)
    return count - 1 in game.seat_counts and not game.teams(count)


def without_seat(roster: Roster, place: int, game: AnyModule) -> Roster:
    """Take away a seat that no person has, if the game can do without it."""
    if roster.is_dealt or not can_drop(roster, game) or place not in roster.seats_of(""):
        return roster
    places = [None if n == place else n - (n > place) for n in range(len(roster.seats))]
    return _with_rules(roster, seating.dropping(roster, place), game, places)


def filled(roster: Roster, game: AnyModule) -> Roster:
    """Make an open lobby ready to deal: its free seats go, or else bots take them."""
    has_company = len(roster.seats) - len(roster.free_seats()) > 1
    for place in reversed(roster.free_seats()) if roster.is_open else ():
        if has_company and can_drop(roster, game):
            roster = without_seat(roster, place, game)
        else:
            roster = roster.seating(place, seating.BOT)
    return roster
