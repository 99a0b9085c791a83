"""A finished game's story: each side's chances, the turning point, and the captures."""

from collections.abc import Sequence

import htpy as h
from htpy import Node
from markupsafe import Markup

from algarabia.games.jackaroo.coach.story import Beat, turning_point
from algarabia.games.jackaroo.ui.words import named
from algarabia.ui.i18n import _, say
from algarabia.ui.names import everyone
from algarabia.ui.parts import do, fold, icon, note, panel
from algarabia.ui.scene import Frame

WIDTH, HEIGHT = 600, 200
STRIPS = 60


def chance_for(beat: Beat, side: int) -> float:
    return 1 - beat.chance if side else beat.chance


def curve(
    story: Sequence[Beat], side: int, box: tuple[int, int, int, int]
) -> list[tuple[int, int]]:
    """Plot a side's chances in a box, given as its corner and size."""
    left, top, width, height = box
    return [
        (
            left + width * n // max(1, len(story) - 1),
            round(top + height * (1 - chance_for(b, side))),
        )
        for n, b in enumerate(story)
    ]


def area_under(points: Sequence[tuple[int, int]], floor: int) -> str:
    return f"M{points[0][0]} {floor}" + "".join(f"L{x} {y}" for x, y in points) + f"V{floor}Z"


def captures_by(story: Sequence[Beat], side: int) -> int:
    return sum(beat.captures for beat in story if beat.played and beat.played.seat % 2 == side)


def side_name(side: int, frame: Frame) -> str:
    return everyone(frame.names, range(side, len(frame.seats), 2))


def _chart(story: list[Beat], side: int, turn: Beat | None) -> Node:
    points = curve(story, side, (0, 0, WIDTH, HEIGHT))
    shapes = [
        f'<rect class="theirs" width="{WIDTH}" height="{HEIGHT}"/>',
        f'<path class="ours" d="{area_under(points, HEIGHT)}"/>',
        f'<path class="even" d="M0 {HEIGHT // 2}H{WIDTH}"/>',
    ]
    for beat, (x, y) in zip(story, points, strict=True):
        if beat.captures or beat is turn:
            shapes.append(f'<circle cx="{x}" cy="{y}" r="{11 if beat is turn else 4}"/>')
    for strip in range(STRIPS):
        some = story[len(story) * strip // STRIPS :][: 1 + len(story) // STRIPS]
        beat = max(some, key=lambda each: (each is turn, each.captures))
        size = f'x="{WIDTH * strip // STRIPS}" width="{WIDTH // STRIPS}" height="{HEIGHT}"'
        shapes.append(f'<rect class="strip" data-do="moment {beat.number}" {size}/>')
    label = _("Each side’s chances, play by play")
    return h.svg(".chances", viewBox=f"0 0 {WIDTH} {HEIGHT}", role="img", aria_label=label)[
        Markup("".join(shapes))
    ]


def moment(number: int, *content: Node) -> Node:
    """Draw a button that leads to a play in the replay."""
    return h.button(".moment", do("moment", number), type="button")[
        h.span[content], icon("history")
    ]


def _told(beat: Beat, frame: Frame) -> str:
    assert beat.played
    deed = named(beat.played.board, beat.played.play)
    return say(_("{name} · {deed}"), name=frame.who(beat.played.seat), deed=deed)


def story_panel(story: list[Beat], frame: Frame) -> Node:
    own, turn = frame.nearest % 2, turning_point(story)
    winner, captures = int(story[-1].chance < 0.5), [beat for beat in story if beat.captures]
    swing = _("The winners’ chances went from {before} to {after}.")
    return panel(
        _("The story of the game"),
        h.div(".chart")[
            h.p(".theirs")[side_name(1 - own, frame)],
            _chart(story, own, turn[1] if turn else None),
            h.p(".ours")[side_name(own, frame)],
        ],
        note(_("Each side’s chances, play by play. Tap a moment to see it.")),
        turn
        and moment(
            turn[1].number,
            h.strong[_("The turning point")],
            h.span[_told(turn[1], frame)],
            h.small[
                swing.format(
                    before=f"{chance_for(turn[0], winner):.0%}",
                    after=f"{chance_for(turn[1], winner):.0%}",
                )
            ],
        ),
        h.dl(".figures")[
            [
                h.div[
                    h.dt[say(_("Captures: {names}"), names=side_name(side, frame))],
                    h.dd[captures_by(story, side)],
                ]
                for side in (own, 1 - own)
            ]
        ],
        bool(captures)
        and fold(
            _("Every capture"),
            [moment(b.number, _told(b, frame)) for b in captures],
            key="captures",
        ),
    )
