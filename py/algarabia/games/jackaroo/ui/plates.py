"""The people around the board, and how each side stands."""

from collections.abc import Sequence

import htpy as h
from htpy import Node
from markupsafe import Markup

from algarabia.games.jackaroo.rules.board import SEATS, Board, is_safe
from algarabia.games.jackaroo.rules.house import Rules
from algarabia.games.jackaroo.rules.sides import colour_at, goal_of, side_of
from algarabia.games.jackaroo.rules.state import View
from algarabia.games.jackaroo.ui.pieces import marble_token
from algarabia.match.seats import person_at
from algarabia.ui.faces import portrait
from algarabia.ui.i18n import _, ngettext
from algarabia.ui.parts import cached_html
from algarabia.ui.scene import Frame


def plate(seat: int, table: View, held: int, on_turn: bool, frame: Frame) -> Node:
    players, near = len(frame.seats), frame.nearest
    colour = colour_at(seat, players)
    is_other = person_at(frame.seats, seat) != person_at(frame.seats, near)
    return _plate(
        seat,
        colour,
        (colour - colour_at(near, players)) % SEATS,
        frame.names[seat],
        portrait(frame.seats, seat) + frame.badges(seat),
        held,
        on_turn=on_turn,
        is_partner=is_other and seat % 2 == near % 2 and not frame.is_display,
        deals=seat == table.dealer,
    )


@cached_html
def _plate(
    seat: int,
    colour: int,
    corner: int,
    name: str,
    face: Markup,
    held: int,
    *,
    on_turn: bool,
    is_partner: bool,
    deals: bool,
) -> Node:
    look = {f"seat corner-{corner} colour-{colour}": True, "on-turn": on_turn}
    return h.div(id=f"seat-{seat}", class_=look)[
        h.div(".sitter")[face, marble_token(colour)],
        h.div(".about")[
            h.bdi(".name")[name],
            h.div(".facts")[
                h.span(
                    class_=f"backs held-{held}",
                    role="img",
                    aria_label=ngettext("{n} card", "{n} cards", held),
                ),
                is_partner and h.small(".partner")[_("Partner")],
                deals and h.small(".dealer")[_("Dealer")],
            ],
        ],
    ]


def sides(board: Board, rules: Rules, frame: Frame) -> Node:
    """Draw each side's safe marbles, and its wins in a series."""
    own, players = frame.nearest % 2, rules.players
    labels = [_("Us"), _("Them")] if players == SEATS and frame.you else ["", ""]
    safe: list[list[int]] = [[], []]
    for marble, spot in enumerate(board):
        safe[side_of(marble, players)] += [marble // 4] * is_safe(spot)
    return h.div(".standings.sides")[
        [
            _side(
                label or " + ".join(dict.fromkeys(frame.names[side::2])),
                tuple(safe[side]),
                goal_of(rules),
                frame.series[side] if frame.series else None,
            )
            for label, side in zip(labels, (own, 1 - own), strict=True)
        ]
    ]


@cached_html
def _side(label: str, safe: Sequence[int], goal: int, wins: int | None) -> Node:
    words = _("Safe: {count} of {goal}").format(count=len(safe), goal=goal)
    return h.p[
        h.bdi(".name")[label],
        h.span(".pips", role="img", aria_label=words)[
            [h.i(class_=f"colour-{colour}") for colour in safe], [h.i] * (goal - len(safe))
        ],
        wins is not None
        and h.b(role="img", aria_label=ngettext("{n} win", "{n} wins", wins))[wins],
    ]
