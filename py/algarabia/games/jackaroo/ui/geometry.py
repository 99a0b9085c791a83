"""Where each hole is drawn. A hundred units is the distance between two holes."""

from functools import cache
from math import sqrt

from algarabia.games.jackaroo.rules.board import (
    HOME,
    SEATS,
    Spot,
    colour_of,
    depth_of,
    is_safe,
    zone_of,
)

Point = tuple[int, int]
_SLANT = 100 / sqrt(2)
_BASE = (350 + 4 * _SLANT, 350 + 8 * _SLANT)
_STEPS = (
    [(-_SLANT, -_SLANT)] * 4  # in along the arm
    + [(-100.0, 0.0)] * 7  # straight across
    + [(-_SLANT, _SLANT)] * 4  # out along the next arm
    + [(-_SLANT, -_SLANT)] * 3  # over its tip
)
_HOMES = ((220, 785), (295, 860), (145, 860), (220, 935))


def turned(x: float, y: float, quarters: int) -> Point:
    """Rotate a point by quarter turns, clockwise about the centre."""
    for _ in range(quarters % SEATS):
        x, y = -y, x
    return round(x), round(y)


@cache
def point(spot: Spot, nearest: int) -> Point:
    """Locate a hole of the track or a safe slot, with the nearest colour's base at the bottom."""
    if is_safe(spot):
        out = 350 + (6 - depth_of(spot)) * _SLANT
        return turned(out, out, zone_of(spot) - nearest)
    quarter, steps = divmod(spot, len(_STEPS) + 1)
    x = _BASE[0] + sum(dx for dx, _ in _STEPS[:steps])
    y = _BASE[1] + sum(dy for _, dy in _STEPS[:steps])
    return turned(x, y, quarter - nearest)


def marble_point(marble: int, spot: Spot, nearest: int) -> Point:
    """Locate a marble. Each marble has a hole of its own at home."""
    if spot == HOME:
        return turned(*_HOMES[marble % 4], colour_of(marble) - nearest)
    return point(spot, nearest)
