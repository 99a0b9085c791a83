"""All that can stop a walk, as one integer, so that judging a walk is a single AND.

The integer is a row of lanes, each a set of spots:

- fixed: marbles on a base that protects them, or in a safe zone;
- own, one for each colour: its marbles;
- pairs, one for each colour: the front marbles of pairs. When any colours make a pair,
  all use the first lane.

Each marble adds its mark, and each walk has a mask of what it must not meet.
"""

from collections.abc import Iterable

from algarabia.games.jackaroo.rules.board import COLOURS, HOLES, HOME, Spot, base_of, is_safe
from algarabia.games.jackaroo.rules.cards import KING, Card
from algarabia.games.jackaroo.rules.house import Rules
from algarabia.games.jackaroo.rules.ways import BIT, Way

LANE = HOME + 1
OWN = [LANE * (1 + colour) for colour in COLOURS]
PAIRS = [LANE * (5 + colour) for colour in COLOURS]
_IN_EVERY_PAIRS_LANE = sum(1 << lane for lane in PAIRS)
_NOT_PAIRS = (1 << PAIRS[0] - 1) - 1

IMPOSSIBLE = -1
"""The mask of a walk that does not fit: it meets everything, the walker's own mark included."""

GUARDS = [bit | bit * _IN_EVERY_PAIRS_LANE for bit in BIT]
"""The obstacles that mean that a marble is protected, by its spot."""

ZONES = sum(BIT[HOLES:])
"""The safe slots of the fixed lane."""


def mark_of(spot: Spot, colour: int, rules: Rules) -> int:
    bases = map(base_of, COLOURS if rules.base_protects == "any" else [colour])
    mark = BIT[spot] << OWN[colour]
    if is_safe(spot) or spot in bases:
        mark |= BIT[spot]
    if spot < HOLES and rules.pair_protects != "never":
        lane = PAIRS[colour if rules.pair_protects == "same" else 0]
        # The last hole is also marked just before the first, so that a pair can span the two.
        mark |= BIT[spot] << lane | (spot == HOLES - 1) << lane - 1
    return mark


def obstacles_of(marks: int) -> int:
    """Derive the obstacles from the sum of a board's marks. A pairs lane keeps each marble with one
    right behind."""
    return marks & (marks << 1 | _NOT_PAIRS)


def protected_on(way: Way) -> int:
    return way.touched | way.beyond_first * _IN_EVERY_PAIRS_LANE


def own_on(way: Way, colour: int, card: Card, rules: Rules) -> int:
    if card == KING and rules.king_own == "captures":
        return 0
    return (way.passed if rules.own_landing == "captures" else way.touched) << OWN[colour]


def exposed(spots: Iterable[Spot], obstacles: int) -> list[Spot]:
    """List the spots that are on the track and not protected."""
    return [spot for spot in spots if spot < HOLES and not obstacles & GUARDS[spot]]
