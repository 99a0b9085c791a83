"""A lesson's banner, and the page at its end."""

import htpy as h
from htpy import Node

from algarabia.ui.i18n import _
from algarabia.ui.look import GameLook
from algarabia.ui.parts import act, button, icon, link, row, sheet


def banner(text: str, number: int, count: int, done: bool) -> Node:
    return h.div(".advice.teacher")[
        h.p[h.strong[h.bdi[f"{number}/{count}"]], " ", text],
        done and button(_("Next"), act("next", lead=True), "small primary"),
    ]


def learnt(game: GameLook) -> Node:
    return sheet(
        game.title(),
        h.section(".verdict")[
            h.div(".crowned")[icon("graduation-cap")],
            h.h2("#prompt", tabindex=-1)[_("You are ready to play")],
            row(
                link(_("Play"), f"#/setup/{game.name}", "primary", "play"),
                link(_("Rules"), f"#/rules/{game.name}", picture="book-open"),
            ),
        ],
    )
