"""The seats of a word game, with their scores."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from algarabia.ui.i18n import _
from algarabia.ui.names import initial_token
from algarabia.ui.parts import icon, unseen
from algarabia.ui.scene import Frame
from algarabia.words.ui.cards import points_name


def seats(
    scores: Sequence[int], on_turn: Sequence[int], frame: Frame, finished: Sequence[int] = ()
) -> Node:
    return h.ul(class_=f"seats of-{len(scores)}")[
        [
            h.li(id=f"seat-{seat}", class_=["seat", {"on-turn": seat in on_turn}])[
                initial_token(seat, frame.names[seat]),
                h.bdi(".name")[frame.names[seat]],
                frame.badges(seat),
                seat in finished
                and h.span(".finished", role="img", aria_label=_("Ready"))[icon("check")],
                h.strong(".points", aria_hidden="true")[points],
                unseen(points_name(points)),
            ]
            for seat, points in enumerate(scores)
        ]
    ]


def ranking(scores: Sequence[int], winners: Sequence[int], frame: Frame) -> Node:
    order = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    return h.ol(".ranking")[
        [
            h.li(class_={"winner": seat in winners})[
                initial_token(seat, frame.names[seat]),
                h.bdi(".name")[frame.names[seat]],
                h.strong[points_name(scores[seat])],
            ]
            for seat in order
        ]
    ]
