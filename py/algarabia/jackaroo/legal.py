"""Which plays the rules allow."""

from collections.abc import Sequence

from algarabia.jackaroo.board import COLOURS, HOLES, HOME, Board, Spot, base_of, partner_of
from algarabia.jackaroo.cards import ACE, FIVE, JACK, KING, QUEEN, SEVEN, STEPS, TEN, Card
from algarabia.jackaroo.play import Move, Play, moved
from algarabia.jackaroo.routes import BIT, TRACK, Route, ahead_of, mask_of, route
from algarabia.jackaroo.rules import Rules

BASE = [BIT[base_of(colour)] for colour in COLOURS]
BASES = sum(BASE)


class Survey:
    """A board as the rules see it: what is whose, and what is protected."""

    __slots__ = ("board", "fixed", "own", "paired", "rules")

    def __init__(self, board: Board, rules: Rules) -> None:
        self.board = board
        self.rules = rules
        self.own = own = [mask_of(board.spots_of(colour)) for colour in COLOURS]
        taken = sum(own)
        if rules.base_protects == "own":
            based = sum(own[colour] & BASE[colour] for colour in COLOURS)
        else:
            based = taken & BASES
        self.fixed = based | taken & ~TRACK
        """On a base or in a safe zone: in the way of any walker."""
        if rules.pair_protects == "any":
            self.paired = taken & ahead_of(taken)
        elif rules.pair_protects == "same":
            self.paired = sum(marbles & ahead_of(marbles) for marbles in own)
        else:
            self.paired = 0

    def is_protected(self, hole: Spot) -> bool:
        """On its base, or with another marble right behind it."""
        return bool(BIT[hole] & (self.fixed | self.paired))

    def exposed(self, colour: int) -> list[Spot]:
        """The colour's marbles that are on the track and not protected."""
        spots = self.board.spots_of(colour)
        return [spot for spot in spots if spot < HOLES and not self.is_protected(spot)]

    def meets_protected(self, way: Route) -> bool:
        return bool(way.touched & self.fixed or way.beyond_first & self.paired)

    def meets_own(self, way: Route, colour: int, card: Card) -> bool:
        if card == KING and self.rules.king_own == "captures":
            return False
        barred = way.passed if self.rules.own_landing == "captures" else way.touched
        return bool(barred & self.own[colour])

    def walk(self, card: Card, start: Spot, steps: int, colour: int, turns_in: bool) -> Move | None:
        way = route(start, steps, colour if turns_in else None)
        if way is None or self.meets_protected(way) or self.meets_own(way, colour, card):
            return None
        return start, way.end

    def walks(self, card: Card, steps: int, colour: int) -> list[Move]:
        """Each walk of this length by a marble of the colour being played."""
        tries = (
            self.walk(card, start, steps, colour, True) for start in self.board.spots_of(colour)
        )
        return [move for move in tries if move]


def legal_plays(
    board: Board, seat: int, hand: Sequence[Card], rules: Rules, can_attack: bool = True
) -> list[Play]:
    """Every way to play the hand. `can_attack` is whether the next seat holds a card."""
    survey = Survey(board, rules)
    cards = sorted(set(hand))
    plays = [play for card in cards for play in plays_of(card, survey, seat, can_attack)]
    return plays or [Play(card, "burn" if rules.no_play == "burn" else "throw") for card in cards]


def plays_of(card: Card, survey: Survey, seat: int, can_attack: bool) -> list[Play]:
    rules = survey.rules
    colour = survey.board.colour_played_by(seat)
    plays = [
        Play(card, "walk", (move,))
        for steps in steps_of(card, rules)
        for move in survey.walks(card, steps, colour)
    ]
    if card in (ACE, KING):
        plays += _fieldings(card, survey, colour)
    elif card == FIVE and rules.five == "any":
        plays += _pushes(survey, colour)
    elif card == SEVEN:
        plays += _splits(survey, seat)
    elif card == JACK:
        plays += _swaps(survey, colour)
    elif can_attack and attacks(card, rules):
        plays.append(Play(card, "attack"))
    return plays


def steps_of(card: Card, rules: Rules) -> tuple[int, ...]:
    return () if card == KING and rules.king == "fields" else STEPS[card]


def attacks(card: Card, rules: Rules) -> bool:
    return (card == TEN and rules.ten == "attacks") or (card == QUEEN and rules.queen == "attacks")


def _fieldings(card: Card, survey: Survey, colour: int) -> list[Play]:
    base = base_of(colour)
    if HOME not in survey.board.spots_of(colour) or survey.is_protected(base):
        return []
    return [Play(card, "field", ((HOME, base),))]


def _pushes(survey: Survey, colour: int) -> list[Play]:
    """A 5 on a marble of another colour."""
    plays = []
    for other in COLOURS:
        turns_in = other == partner_of(colour) or survey.rules.five_at_entry == "turns_in"
        for start in survey.exposed(other) if other != colour else ():
            if move := survey.walk(FIVE, start, 5, other, turns_in):
                plays.append(Play(FIVE, "walk", (move,)))
    return plays


def _splits(survey: Survey, seat: int) -> list[Play]:
    """Two walks by two marbles, the second judged on the board that the first leaves."""
    plays = []
    for steps in range(1, 7):
        for first in survey.walks(SEVEN, steps, survey.board.colour_played_by(seat)):
            between = Survey(moved(survey.board, SEVEN, "walk", first), survey.rules)
            for second in between.walks(SEVEN, 7 - steps, between.board.colour_played_by(seat)):
                if second[0] != first[1]:
                    plays.append(Play(SEVEN, "walk", (first, second)))
    return plays


def _swaps(survey: Survey, colour: int) -> list[Play]:
    others = [spot for other in COLOURS if other != colour for spot in survey.exposed(other)]
    return [
        Play(JACK, "swap", ((own, other),)) for own in survey.exposed(colour) for other in others
    ]
