"""The seats and their scores, the track to the finish, and what a reveal did to them."""

from collections.abc import Sequence

import htpy as h
from htpy import Node
from markupsafe import Markup

from algarabia.games.jerigonza.rules.view import Revealed, Score
from algarabia.ui.i18n import _, ngettext
from algarabia.ui.names import initial, initial_token
from algarabia.ui.scene import Frame, Motion

_LEFT, _LENGTH, _LINE, _PAWN = 14, 312, 24, 19


def _places(scores: Sequence[int], goal: int) -> list[tuple[int, int]]:
    """Place each seat's pawn on the track. Pawns that are close take two lanes, and then make room
    along it, so that none hides another."""
    order = sorted(range(len(scores)), key=lambda seat: scores[seat])
    along = [_LEFT + _LENGTH * min(scores[seat], goal) // goal for seat in order]
    for n in range(2, len(along)):
        along[n] = max(along[n], along[n - 2] + _PAWN, along[n - 1])
    for n in reversed(range(len(along))):
        limits = [
            _LEFT + _LENGTH,
            *along[n + 1 : n + 2],
            *(x - _PAWN for x in along[n + 2 : n + 3]),
        ]
        along[n] = min(along[n], *limits)
    places = {}
    for n, (seat, x) in enumerate(zip(order, along, strict=True)):
        crowded = sum(abs(x - other) < _PAWN for other in along) > 1
        places[seat] = x, _LINE + crowded * (9 if n % 2 else -9)
    return [places[seat] for seat in range(len(scores))]


def track(scores: Sequence[int], goal: int, frame: Frame) -> Node:
    every = 1 if goal <= 30 else 5
    dots = "".join(f"M{_LEFT + _LENGTH * n // goal} {_LINE}h.01" for n in range(0, goal, every))
    label = ngettext("The track to {n} point", "The track to {n} points", goal)
    return h.svg(".track", viewBox="0 6 344 36", role="img", aria_label=label)[
        Markup(
            f'<path class="road" d="M{_LEFT} {_LINE}h{_LENGTH}"/><path class="marks" d="{dots}"/>'
            f'<g class="goal" transform="translate({_LEFT + _LENGTH} {_LINE})">'
            f'<circle r="14"/><text y="4.5">{goal}</text></g>'
        ),
        [
            h.g(id=f"pawn-{seat}", class_=f"pawn seat-{seat}", transform=f"translate({x} {y})")[
                h.circle(r=9), h.text(y=4)[initial(frame.names[seat])]
            ]
            for seat, (x, y) in enumerate(_places(scores, goal))
        ],
    ]


def pawn_motions(before: Sequence[int], after: Sequence[int], goal: int) -> list[Motion]:
    ways = zip(_places(before, goal), _places(after, goal), strict=True)
    return [
        Motion(
            f"#pawn-{seat}", [{"transform": f"translate({x}px, {y}px)"} for x, y in way], 0.5, 0.25
        )
        for seat, way in enumerate(ways)
    ]


def why(line: Score, points: int, challenge: bool) -> str:
    words = {
        "right": _("Right"),
        "wrong": _("Wrong"),
        "spared": _("Wrong, but with a handicap nothing is lost"),
        "missed": _("Wrong, and nothing lost"),
        "reader": _("Read the word"),
        "holder": _("Held the word"),
    }[line.why]
    if line.bonus and line.why != "spared":
        if challenge:
            sum_ = _("{verdict}: word {points} + prize {bonus}")
        else:
            sum_ = _("{verdict}: word {points} + joker {bonus}")
        words = sum_.format(verdict=words, points=points, bonus=line.bonus)
    if line.why == "wrong" and line.before < points + line.bonus:
        words = _("{verdict} (never below 0)").format(verdict=words)
    return words


def signed(line: Score) -> str:
    change = line.after - line.before
    return f"+{change}" if change > 0 else f"−{-change}" if change else "0"


def tally(revealed: Revealed, challenge: bool, frame: Frame) -> Node:
    points = revealed.question.face.points
    return h.ul(class_=["tally", {"many": len(revealed.scores) > 3}])[
        [
            h.li(class_=line.why)[
                initial_token(line.seat, frame.names[line.seat]),
                h.span[
                    h.bdi(".name")[frame.names[line.seat]],
                    " ",
                    h.small[why(line, points, challenge)],
                ],
                h.strong(".change", dir="ltr")[signed(line)],
            ]
            for line in revealed.scores
        ]
    ]
