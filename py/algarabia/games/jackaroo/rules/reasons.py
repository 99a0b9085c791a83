"""Why a card cannot be played, as codes for the screen to put into words."""

from enum import Enum, auto

from algarabia.games.jackaroo.rules.board import HOLES, HOME, Board, Spot, colour_of, is_safe
from algarabia.games.jackaroo.rules.cards import ACE, FIVE, FOUR, JACK, KING, Card
from algarabia.games.jackaroo.rules.house import Rules
from algarabia.games.jackaroo.rules.legal import Survey, steps_of
from algarabia.games.jackaroo.rules.obstacles import own_on, protected_on
from algarabia.games.jackaroo.rules.sides import colour_played
from algarabia.games.jackaroo.rules.ways import TRACK, way_of


class Reason(Enum):
    """A reason why a card cannot be played."""

    PROTECTED_IN_THE_WAY = auto()
    OWN_IN_THE_WAY = auto()
    TOO_FAR_FOR_THE_ZONE = auto()
    ZONE_BLOCKED = auto()
    BASE_BLOCKED = auto()
    NONE_AT_HOME = auto()
    NONE_ON_THE_TRACK = auto()
    YOURS_ARE_PROTECTED = auto()
    NOTHING_TO_SWAP_WITH = auto()
    NOTHING_TO_PUSH = auto()
    NOT_YOURS = auto()
    IS_PROTECTED = auto()
    IS_OFF_THE_TRACK = auto()
    NEEDS_A_FIELDER = auto()
    ONLY_FIELDS = auto()
    SAFE_NEVER_BACK = auto()
    CANNOT_FINISH_THE_SEVEN = auto()


def why_not(board: Board, seat: int, card: Card, rules: Rules) -> list[Reason]:
    """List what stops each use of a card that has no legal play, the most telling first."""
    survey = Survey(board, rules)
    colour = colour_played(board, seat, rules.players)
    spots = board.spots_of(colour)
    if card == JACK:
        return [_no_swap(survey, colour)]
    found = {
        _no_walk(survey, start, steps, colour)
        for start in spots
        for steps in steps_of(card, rules)
        if start < HOLES or (card != FOUR and _has_room(board, start))
    }
    if card in (ACE, KING) and (HOME in spots or not steps_of(card, rules)):
        found.add(Reason.BASE_BLOCKED if HOME in spots else Reason.NONE_AT_HOME)
    elif not found:
        found.add(Reason.NONE_ON_THE_TRACK)
    if card == FIVE and rules.five == "any":
        found.add(Reason.NOTHING_TO_PUSH)
    return [reason for reason in Reason if reason in found]


def why_not_marble(
    board: Board, colour: int, card: Card, marble: int, rules: Rules, left: int = 0
) -> Reason:
    """Say what stops a card from moving one marble, for the seat that plays this colour. `left` is
    what remains of a split 7."""
    survey, spot, its = Survey(board, rules), board[marble], colour_of(marble)
    is_pushed = its != colour and card == FIVE and rules.five == "any"
    if its != colour and not (is_pushed or card == JACK):
        return Reason.NOT_YOURS
    if is_pushed or card == JACK:
        if spot >= HOLES or survey.is_protected(spot):
            return Reason.IS_OFF_THE_TRACK if spot >= HOLES else Reason.IS_PROTECTED
        return _no_swap(survey, colour) if card == JACK else _no_walk(survey, spot, 5, its)
    if spot == HOME:
        return Reason.BASE_BLOCKED if card in (ACE, KING) else Reason.NEEDS_A_FIELDER
    if not steps_of(card, rules) or (card == FOUR and is_safe(spot)):
        return Reason.SAFE_NEVER_BACK if card == FOUR else Reason.ONLY_FIELDS
    steps = left or steps_of(card, rules)[0]
    way = way_of(spot, steps, colour)
    if way and not (protected_on(way) | own_on(way, colour, card, rules)) & survey.obstacles:
        return Reason.CANNOT_FINISH_THE_SEVEN
    return _no_walk(survey, spot, steps, colour)


def _has_room(board: Board, spot: Spot) -> bool:
    """Say whether this is a safe marble that could still step deeper. Nobody asks why a parked one
    can't move."""
    step = way_of(spot, 1, None)
    return is_safe(spot) and step is not None and step.end not in board


def _no_walk(survey: Survey, start: Spot, steps: int, colour: int) -> Reason:
    way = way_of(start, steps, colour)
    if way is None:
        return Reason.TOO_FAR_FOR_THE_ZONE
    if way.touched & survey.obstacles & ~TRACK:
        return Reason.ZONE_BLOCKED
    protected = protected_on(way) & survey.obstacles
    return Reason.PROTECTED_IN_THE_WAY if protected else Reason.OWN_IN_THE_WAY


def _no_swap(survey: Survey, colour: int) -> Reason:
    if min(survey.board.spots_of(colour)) >= HOLES:
        return Reason.NONE_ON_THE_TRACK
    return Reason.NOTHING_TO_SWAP_WITH if survey.exposed(colour) else Reason.YOURS_ARE_PROTECTED
