"""The home page. It is also written into the site's HTML, to be seen before Python arrives."""

import htpy as h
from htpy import Node

from algarabia.summary import Summary
from algarabia.ui.i18n import _, pgettext, spoken
from algarabia.ui.names import everyone, game_name, seat_names
from algarabia.ui.parts import Marks, do, icon, tool


def home(unfinished: Summary | None = None, last: Summary | None = None, news: Node = None) -> Node:
    return h.div(".home")[
        h.header[
            h.h1(tabindex=-1)[
                h.svg(".logo", aria_hidden="true")[h.use(href="#logo")], _("Algarabía")
            ],
            tool("settings", _("Settings"), do("settings")),
        ],
        h.p(".tagline")[
            _("Two table games for family and friends. No account, and it works offline.")
        ],
        h.div(".leads")[
            unfinished and _lead(_("Continue"), "play", unfinished, {"href": unfinished.address}),
            last and _lead(_("Same table again"), "repeat", last, {"href": f"#/again/{last.id}"}),
        ],
        h.div(".tiles")[
            _tile("jackaroo", _("Marbles and cards, for two teams of two"), _marbles()),
            _tile("jerigonza", _("Rare words and false meanings, for 2 to 8"), _entry()),
        ],
        h.nav(".doors", aria_label=_("More"))[
            _door(_("Join a table"), "#/join", "log-in"),
            _door(_("Your games"), "#/games", "history"),
            _door(_("Decks"), "#/decks", "library"),
        ],
        news,
        h.footer[
            h.span(".offline-ready")[icon("circle-check"), _("Ready to play offline")],
            h.a(href="#/about")[_("About and licences")],
        ],
    ]


def _lead(title: str, picture: str, summary: Summary, marks: Marks) -> Node:
    seats = summary.plan.seats
    names = everyone(seat_names(seats, summary.mine), range(len(seats)))
    return h.a(marks, class_=["lead", {"primary": picture == "play"}])[
        icon(picture),
        h.span[h.strong[title], " ", h.small[game_name(summary.plan.game), " · ", names]],
    ]


def _tile(game: str, about: str, art: Node) -> Node:
    return h.section(class_=["tile", game])[
        h.a(".cover", href=f"#/setup/{game}")[
            h.div(".art", aria_hidden="true")[art],
            h.h2[game_name(game)],
            h.p[about],
            h.span(".go")[icon("play"), _("Play")],
        ],
        h.div(".more")[
            h.a(href=f"#/lesson/{game}")[icon("graduation-cap"), _("Learn")],
            h.a(href=f"#/rules/{game}")[icon("book-open"), _("Rules")],
        ],
    ]


def _marbles() -> Node:
    return h.svg(viewBox="0 0 560 420")[h.use(href="#cover-jackaroo")]


def _entry() -> Node:
    return [
        h.div(".word-card.back"),
        h.div(".word-card", lang=spoken().code)[
            h.span(".stars")[[h.svg[h.use(href="#asterisk")]] * 4],
            h.span(".headword")[pgettext("sample word", "brumal")],
            [h.i] * 4,
        ],
    ]


def _door(label: str, href: str, picture: str) -> Node:
    return h.a(href=href)[icon(picture), label]
