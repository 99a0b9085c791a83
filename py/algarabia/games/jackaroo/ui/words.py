"""Marbles, plays and reasons, put into words."""

from algarabia.games.jackaroo.rules.board import (
    HOLES,
    HOME,
    Board,
    Spot,
    colour_of,
    depth_of,
    entry_of,
    is_safe,
)
from algarabia.games.jackaroo.rules.cards import ACE, FOUR, JACK, KING, NAMES, QUEEN, Card
from algarabia.games.jackaroo.rules.play import Leg, Play, legs
from algarabia.games.jackaroo.rules.reasons import Reason
from algarabia.ui.i18n import _, listed, ngettext, pgettext, plain


def colour_name(colour: int) -> str:
    return [_("Blue"), _("Red"), _("Green"), _("Yellow")][colour]


def marble_name(colour: int) -> str:
    return [_("blue marble"), _("red marble"), _("green marble"), _("yellow marble")][colour]


def card_name(card: Card) -> str:
    named = {ACE: _("Ace"), JACK: _("Jack"), QUEEN: _("Queen"), KING: _("King")}
    return named.get(card, NAMES[card])


def place_name(spot: Spot) -> str:
    if spot == HOME:
        return _("at home")
    if is_safe(spot):
        return _("in safe slot {number}").format(number=depth_of(spot))
    return _("on hole {number}").format(number=spot)


def marble_at(colour: int, spot: Spot, yours: int | None) -> str:
    marble = _("your marble") if colour == yours else marble_name(colour)
    # Translators: such as "red marble" and "on hole 12".
    return pgettext("marble", "{marble} ({place})").format(marble=marble, place=place_name(spot))


def whereabouts(colour: int, spot: Spot, protected: bool) -> str:
    """Say where a marble is, for someone who cannot see the board."""
    facts = [place_name(spot)]
    if spot < HOLES:
        steps = (entry_of(colour) - spot) % HOLES + 1
        facts.append(ngettext("{n} step from safety", "{n} steps from safety", steps))
        facts += [_("protected")] if protected else []
    return pgettext("list", ", ").join(facts)


def _leg(leg: Leg, card: Card, marble: str, other: str) -> str:
    steps = len(leg.path)
    if leg.swapped is not None:
        text = _("{marble} swaps with {other}")
    elif leg.start == HOME:
        text = _("{marble} comes out")
    elif card == FOUR:
        text = _("{marble} 4 steps back")
    elif is_safe(leg.path[-1]) and not is_safe(leg.start):
        text = ngettext("{marble} {n} step into safety", "{marble} {n} steps into safety", steps)
    else:
        text = ngettext("{marble} {n} step", "{marble} {n} steps", steps)
    text = text.format(marble=marble, other=other)
    if not leg.captured:
        return text
    taken = listed([marble_name(colour_of(marble)) for marble in leg.captured])
    return _("{move}, capturing {marbles}").format(move=text, marbles=plain(taken))


def told(board: Board, play: Play, yours: int | None = None) -> str:
    """Say what the play does. Told to its own player, it says where each marble is."""

    def name(marble: int | None, spot: Spot) -> str:
        if marble is None:
            return ""
        colour = colour_of(marble)
        return marble_name(colour) if yours is None else marble_at(colour, spot, yours)

    parts = [
        _leg(leg, play.card, name(leg.marble, leg.start), name(leg.swapped, leg.path[-1]))
        for leg in legs(board, play)
    ]
    if len(parts) == 2:
        return _("{first}, then {second}").format(first=parts[0], second=parts[1])
    if parts:
        return parts[0]
    if play.kind == "attack":
        return _("the next seat must burn a card")
    return _("burnt") if play.kind == "burn" else _("hand thrown in")


def named(board: Board, play: Play, yours: int | None = None) -> str:
    return _("{card}: {play}").format(card=card_name(play.card), play=told(board, play, yours))


def reason_words(reason: Reason) -> str:
    return {
        Reason.PROTECTED_IN_THE_WAY: _("A protected marble is in the way."),
        Reason.OWN_IN_THE_WAY: _("One of your own marbles is in the way."),
        Reason.TOO_FAR_FOR_THE_ZONE: _("Too many steps to fit in the safe zone."),
        Reason.ZONE_BLOCKED: _("A marble in the safe zone is in the way."),
        Reason.BASE_BLOCKED: _("A protected marble is on your base."),
        Reason.NONE_AT_HOME: _("You have no marble at home."),
        Reason.NONE_ON_THE_TRACK: _("You have no marble on the track."),
        Reason.YOURS_ARE_PROTECTED: _("Your marbles are protected, so they can’t be swapped."),
        Reason.NOTHING_TO_SWAP_WITH: _("No other colour has a marble to swap."),
        Reason.NOTHING_TO_PUSH: _("No other marble can go 5."),
        Reason.NOT_YOURS: _("This card moves only your own marbles."),
        Reason.IS_PROTECTED: _("That marble is protected."),
        Reason.IS_OFF_THE_TRACK: _("That marble is not on the track."),
        Reason.NEEDS_A_FIELDER: _("Only an Ace or a King brings a marble out."),
        Reason.ONLY_FIELDS: _("At this table the King only brings a marble out."),
        Reason.SAFE_NEVER_BACK: _("A safe marble never walks backward."),
        Reason.CANNOT_FINISH_THE_SEVEN: _("With that marble, the seven steps can’t all be used."),
    }[reason]
