"""The board in SVG. Its many small shapes are written as text, from numbers alone, because a
table is drawn again at every tap."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import htpy as h
from htpy import Node
from markupsafe import Markup

from algarabia.games.jackaroo.rules.board import (
    HOLES,
    HOME,
    Board,
    base_of,
    colour_of,
    safe_slot,
)
from algarabia.games.jackaroo.rules.cards import NAMES, Card
from algarabia.games.jackaroo.rules.house import Rules
from algarabia.games.jackaroo.rules.legal import Survey
from algarabia.games.jackaroo.rules.play import Leg
from algarabia.games.jackaroo.rules.sides import colours_in_play
from algarabia.games.jackaroo.ui.geometry import Point, marble_point, point, turned
from algarabia.ui.parts import Marks

WHOLE = "-1040 -1040 2080 2080"


class Ring(NamedTuple):
    """A mark on a hole: a marble that can move, or where one would land."""

    at: Point
    look: str
    number: int | None = None
    label: str = ""
    marks: Marks | None = None
    """The attributes that make it a control."""


def _dots(points: Iterable[Point], look: str) -> str:
    """Draw many round dots as one path. Each is a line of no length with a round cap."""
    return f'<path class="dots {look}" d="{"".join(f"M{x} {y}h.01" for x, y in points)}"/>'


def _line(points: Iterable[Point], look: str) -> str:
    return f'<polyline class="{look}" points="{" ".join(f"{x},{y}" for x, y in points)}"/>'


@cache
def _drilled(nearest: int, players: int) -> Markup:
    holes = [point(spot, nearest) for spot in range(HOLES)]
    shapes = [_line([*holes[:HOLES], holes[0]], "lane")]
    for colour in colours_in_play(players):
        home = [marble_point(4 * colour + n, HOME, nearest) for n in (0, 1, 3, 2, 0)]
        zone = [point(safe_slot(colour, depth), nearest) for depth in range(1, 5)]
        shapes += [
            _line(home, f"inlay home colour-{colour}"),
            _line(zone, f"inlay colour-{colour}"),
        ]
        shapes.append(_dots([point(base_of(colour), nearest)], f"inlay base colour-{colour}"))
        holes += home[:4] + zone
    shapes += [_dots(holes, look) for look in ("hole-lip", "hole", "hole-floor")]
    return Markup(f'<svg viewBox="{WHOLE}" aria-hidden="true">{"".join(shapes)}</svg>')


@lru_cache(maxsize=4)
def _marbles(board: Board, nearest: int, rules: Rules, prefix: str) -> Markup:
    survey, shapes = Survey(board, rules), []
    for marble, spot in enumerate(board):
        if colour_of(marble) not in colours_in_play(rules.players):
            continue
        x, y = marble_point(marble, spot, nearest)
        shield = '<use href="#shield"/>' if spot < HOLES and survey.is_protected(spot) else ""
        name = f' id="{prefix}{marble}"' if prefix else ""
        shapes.append(
            f'<g{name} class="marble" transform="translate({x} {y})">'
            f'<use href="#marble-{colour_of(marble)}"/>{shield}</g>'
        )
    return Markup("".join(shapes))


def trace(leg: Leg, nearest: int, look: str) -> Markup:
    """Draw the way that a marble went, or would go."""
    points = [marble_point(leg.marble, spot, nearest) for spot in (leg.start, *leg.path)]
    look = f"{look} colour-{colour_of(leg.marble)}"
    if leg.swapped is not None or leg.start == HOME:
        return Markup(_line(points, f"leap {look}"))
    return Markup(_line(points, f"trace {look}") + _dots(points[:-1], f"step {look}"))


@lru_cache(maxsize=2)
def touchable(board: Board, nearest: int, players: int) -> Markup:
    """Make every marble take a tap, so that one that cannot move says why."""
    marbles = [m for m in range(len(board)) if colour_of(m) in colours_in_play(players)]
    points = (marble_point(marble, board[marble], nearest) for marble in marbles)
    shapes = (
        f'<circle data-do="touch {marble}" cx="{x}" cy="{y}" r="50"/>'
        for marble, (x, y) in zip(marbles, points, strict=True)
    )
    return Markup(f'<g class="touchable" aria-hidden="true">{"".join(shapes)}</g>')


def burst(at: Point) -> Markup:
    """Draw the flash of a capture, which is seen only while it is animated."""
    rays = "M0-70V-150M0 70V150M70 0H150M-70 0H-150"
    rays += "M50 50l55 55M-50 50l-55 55M50-50l55-55M-50-50l-55-55"
    return Markup(f'<g transform="translate({at[0]} {at[1]})"><path id="burst" d="{rays}"/></g>')


def tray(discards: Sequence[Card], pile_size: int) -> Markup:
    """Draw the pile, and the last cards played."""
    shapes = [f'<use href="#pile"/><text class="count" x="-150" y="34">{pile_size}</text>']
    for number in range(max(0, len(discards) - 2), len(discards)):
        tilt = number * 7 % 5 * 5 - 10
        name = ' id="discard"' if number == len(discards) - 1 else ""
        shapes.append(
            f'<g{name}><g class="discard" transform="translate(125 0) rotate({tilt})">'
            f'<use href="#blank"/><text y="58">{NAMES[discards[number]]}</text></g></g>'
        )
    return Markup(f'<g id="tray" aria-hidden="true">{"".join(shapes)}</g>')


def _ring(ring: Ring) -> Node:
    x, y = ring.at
    control = ring.marks and ring.marks | {
        "role": "button",
        "tabindex": 0,
        "aria-label": ring.label,
    }
    return h.g(control or {}, class_=f"ring {ring.look}", transform=f"translate({x} {y})")[
        Markup('<circle class="halo" r="58"/><circle class="rim" r="58"/>'),
        ring.number is not None and h.text(y=22)[ring.number],
    ]


def board_svg(
    board: Board,
    nearest: int,
    rules: Rules,
    label: str,
    *,
    under: Node = None,
    over: Node = None,
    rings: Sequence[Ring] = (),
    live: bool = False,
) -> Node:
    """Draw the board. `live` is the table's own board, whose marbles have ids so that they can be
    moved."""
    return h.div(".board", data_nearest_target=live)[
        _drilled(nearest, rules.players),
        h.svg(".pieces", viewBox=WHOLE, role="group" if live else "img", aria_label=label)[
            h.g[under],
            h.g[_marbles(board, nearest, rules, "marble-no-" if live else "")],
            h.g[over],
            h.g[[_ring(ring) for ring in rings]],
        ],
    ]


def corner(colour: int, nearest: int) -> Point:
    """Give the point where the cards of a colour's seat come from."""
    return turned(800, 800, colour - nearest)
