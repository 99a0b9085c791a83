"""What the page can show before Python runs. The build writes it into the HTML, and
web/opening.js picks the language."""

import htpy as h
from htpy import Node

from algarabia.shell.game_list import GameList
from algarabia.shell.ui.home import home
from algarabia.ui.i18n import _
from algarabia.ui.parts import button


def parts(games: GameList) -> Node:
    retry = button(_("Try again"), {"data-retry": True}, "primary", "refresh-cw")
    return [
        h.div(data_part="home")[home(games)],
        h.div(data_part="waiting")[
            h.div(".waiting")[
                h.svg(".logo", aria_hidden="true")[h.use(href="#logo")],
                h.h1[_("Setting the table…")],
                h.p[_("The first visit fetches about 8 MB. After that it works offline.")],
            ]
        ],
        h.div(data_part="progress")[
            h.label(".loading")[
                h.span(data_stage="fetching")[_("Fetching the games…")],
                h.span(data_stage="starting")[_("Starting…")],
                h.progress(max=1),
            ]
        ],
        h.div(data_part="failed")[
            h.div(".waiting", role="alert")[
                h.h1[_("The games could not be loaded")],
                h.p[_("Check your connection, and try again. Your saved games are safe.")],
                retry,
            ]
        ],
        h.div(data_part="handed")[
            h.div(".waiting", role="status")[
                h.svg(".logo", aria_hidden="true")[h.use(href="#logo")],
                h.h1[_("Go back to the table’s tab")],
                h.p,
            ]
        ],
        h.div(data_part="old")[
            h.div(".waiting", role="alert")[
                h.h1[_("This browser is too old")],
                h.p[_("Update it, or open this page in a recent Chrome, Firefox or Safari.")],
                retry,
            ]
        ],
    ]
