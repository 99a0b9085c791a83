"""The holes that a walk covers, whatever stands on them. Sets of spots are bit masks."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from algarabia.games.jackaroo.rules.board import (
    HOLES,
    HOME,
    Spot,
    depth_of,
    entry_of,
    is_safe,
    safe_slot,
    zone_of,
)

BIT = [1 << spot for spot in range(HOME)] + [0]
"""Each spot's bit. Home has none: no marble there is in anyone's way."""

TRACK = (1 << HOLES) - 1


def mask_of(spots: Iterable[Spot]) -> int:
    return sum(BIT[spot] for spot in spots)


def ahead_of(holes: int) -> int:
    """Give the holes just in front of these."""
    holes &= TRACK
    return (holes << 1 | holes >> HOLES - 1) & TRACK


class Way(NamedTuple):
    """The spots that one walk covers, and where it ends."""

    end: Spot
    touched: int
    """The spots passed or landed on."""
    passed: int
    beyond_first: int
    """The spots touched, less the hole in front of the walker, with which it makes no pair."""


@cache
def way_of(start: Spot, steps: int, zone: int | None) -> Way | None:
    """Work out the walk of a marble that turns into this colour's safe zone, if the steps fit."""
    spots = _spots(start, steps, zone)
    if spots is None:
        return None
    touched = mask_of(spots)
    return Way(spots[-1], touched, mask_of(spots[:-1]), touched & ~ahead_of(BIT[start]))


def _spots(start: Spot, steps: int, zone: int | None) -> list[Spot] | None:
    if start == HOME or (steps < 0 and is_safe(start)):
        return None
    if steps < 0:
        return [(start - step) % HOLES for step in range(1, 1 - steps)]
    spots = [start]
    for _ in range(steps):
        if is_safe(spots[-1]) and depth_of(spots[-1]) == 4:
            return None
        spots.append(_next(spots[-1], zone))
    return spots[1:]


def _next(spot: Spot, zone: int | None) -> Spot:
    if is_safe(spot):
        return spot + 1
    if zone is not None and spot == entry_of(zone):
        return safe_slot(zone, 1)
    return (spot + 1) % HOLES


@cache
def trail(start: Spot, end: Spot, backward: bool) -> tuple[Spot, ...]:
    """List each spot of a walk that is known to be legal, after the start and up to the end."""
    zone = zone_of(end) if is_safe(end) else None
    spots = [start]
    while spots[-1] != end:
        spots.append((spots[-1] - 1) % HOLES if backward else _next(spots[-1], zone))
    return tuple(spots[1:])
