"""How cards and marbles move."""

from itertools import pairwise

from algarabia.games.jackaroo.rules.board import HOME, Board, is_safe
from algarabia.games.jackaroo.rules.play import Leg
from algarabia.games.jackaroo.ui.board import corner
from algarabia.games.jackaroo.ui.geometry import Point, marble_point
from algarabia.ui.scene import Cue, Motion

STEP = 0.05
LONGEST_WALK = 0.36
LEAP = 0.28
_FLASH = [
    {"transform": "scale(.3)", "opacity": "0"},
    {"transform": "scale(1)", "opacity": "1", "offset": "0.15"},
    {"transform": "scale(2)", "opacity": "0"},
]
_JOLT = [
    {"transform": f"translate({x}px, {y}px)"}
    for x, y in ((0, 0), (-4, 2), (4, -2), (-2, 1), (0, 0))
]


def _at(point: Point, scale: float = 1) -> dict[str, str]:
    return {"transform": f"translate({point[0]}px, {point[1]}px) scale({scale})"}


def _between(start: Point, end: Point) -> Point:
    return (start[0] + end[0]) // 2, (start[1] + end[1]) // 2


def _leap(marble: int, start: Point, end: Point, delay: float = 0) -> Motion:
    frames = [_at(start), _at(_between(start, end), 1.7), _at(end)]
    return Motion(f"#marble-no-{marble}", frames, LEAP, delay, "ease-in-out")


def card_played(colour: int, nearest: int, burnt: bool) -> Cue:
    frames = [_at(corner(colour, nearest), 1.3) | {"opacity": "0"}, _at((0, 0)) | {"opacity": "1"}]
    return Cue(0.24 if burnt else 0.12, [Motion("#discard", frames, 0.2)], "card")


def leg_made(before: Board, leg: Leg, nearest: int) -> Cue:
    """Make the cue for one leg. The walker hops from hole to hole, and what it captures flies home
    as it arrives."""
    points = [marble_point(leg.marble, spot, nearest) for spot in (leg.start, *leg.path)]
    if leg.start == HOME or leg.swapped is not None:
        motions = [_leap(leg.marble, points[0], points[1])]
    else:
        frames = [_at(points[0])]
        for start, end in pairwise(points):
            frames += [_at(_between(start, end), 1.25), _at(end)]
        seconds = min(STEP * len(leg.path), LONGEST_WALK)
        motions = [Motion(f"#marble-no-{leg.marble}", frames, seconds, easing="linear")]
    walk = motions[0].duration
    if leg.swapped is not None:
        motions.append(_leap(leg.swapped, points[1], points[0]))
    for marble in leg.captured:
        met = walk * (leg.path.index(before[marble]) + 1) / len(leg.path)
        spots = (marble_point(marble, spot, nearest) for spot in (before[marble], HOME))
        motions.append(_leap(marble, next(spots), next(spots), met))
    if leg.captured:
        motions += [Motion("#burst", _FLASH, 0.4, walk), Motion(".arena .board", _JOLT, 0.25, walk)]
    safe = is_safe(leg.path[-1]) and not is_safe(leg.start)
    sound = (
        "capture" if leg.captured else "safe" if safe else "hops" if len(leg.path) > 3 else "marble"
    )
    return Cue(walk + (0.35 if leg.captured else 0), motions, sound)


def dealt(count: int) -> Cue:
    frames = [
        {"transform": "translateY(-9rem) scale(.5) rotate(-12deg)", "opacity": "0"},
        {"transform": "none", "opacity": "1"},
    ]
    motions = [
        Motion(f".hand > :nth-child({place + 1})", frames, 0.16, 0.04 * place)
        for place in range(count)
    ]
    return Cue(0.2, motions, "deal")
