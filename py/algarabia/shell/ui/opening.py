"""What the page can show before Python runs. The build writes it into the HTML, and
web/opening.js picks the language."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from algarabia.match.seats import LONGEST_NAME
from algarabia.shell.game_list import GameList
from algarabia.shell.ui.home import home
from algarabia.ui.i18n import _
from algarabia.ui.parts import button, field, note, text_box


def _invite(servers: str, size: Node) -> Node:
    join = {"data-join": True, "data-pressed": _("Joining as soon as it has loaded…")}
    return h.div(".waiting.early")[
        h.svg(".logo", aria_hidden="true")[h.use(href="#logo")],
        h.h1[_("You are invited")],
        field(_("Your name"), text_box("name.0", "", maxlength=LONGEST_NAME)),
        button(_("Join the table"), join, "primary wide", "log-in"),
        note(servers),
        size,
    ]


def parts(games: GameList, servers: Sequence[str]) -> Node:
    """Draw every part. `servers` says what each kind of invite will contact."""
    retry = button(_("Try again"), {"data-retry": True}, "primary", "refresh-cw")
    size = h.p(data_size=_("The first visit fetches about {size} MB. After that it works offline."))
    return [
        [
            h.div(data_part=f"invite-{number}")[_invite(words, size)]
            for number, words in enumerate(servers)
        ],
        h.div(data_part="home")[home(games)],
        h.div(data_part="waiting")[
            h.div(".waiting")[
                h.svg(".logo", aria_hidden="true")[h.use(href="#logo")],
                h.h1[_("Setting the table…")],
                size,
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
