"""The home page. It is also written into the site's HTML, to be seen before Python arrives."""

from collections.abc import Container

import htpy as h
from htpy import Node

from algarabia.match.summary import Summary
from algarabia.shell.game_list import GameList
from algarabia.ui.i18n import _
from algarabia.ui.look import GameLook
from algarabia.ui.names import everyone, seat_names
from algarabia.ui.parts import Marks, do, icon, tool


def home(
    games: GameList,
    unfinished: Summary | None = None,
    last: Summary | None = None,
    rooms: Node = None,
    news: Node = None,
    set_up: Container[str] = (),
    daily: str = "",
) -> Node:
    """Draw the home page. The games that have been `set_up` can be dealt with one tap."""
    return h.div(".home")[
        h.header[
            h.h1(tabindex=-1)[
                h.svg(".logo", aria_hidden="true")[h.use(href="#logo")], _("Algarabía")
            ],
            tool("settings", _("Settings"), do("settings")),
        ],
        h.p(".tagline")[_("Table games for family and friends. No account, and it works offline.")],
        h.div(".leads")[
            unfinished
            and _lead(_("Continue"), "play", games, unfinished, {"href": unfinished.address}),
            last
            and _lead(_again(games, last), "repeat", games, last, {"href": f"#/again/{last.id}"}),
        ],
        rooms,
        h.a(".lead.daily", href="#/daily")[
            icon("calendar-days"),
            h.span[
                h.strong[_("The daily five")],
                " ",
                h.small[daily or _("Five rare words, the same for everyone")],
            ],
            icon("chevron-right"),
        ],
        h.div(".tiles")[[_tile(game, game.name in set_up) for game in games.values()]],
        h.nav(".doors", aria_label=_("More"))[
            _door(_("Join a table"), "#/join", "log-in"),
            _door(_("Your games"), "#/games", "history"),
            _door(_("Decks"), "#/decks", "library"),
            _door(_("Team quiz"), "#/class", "presentation"),
        ],
        news,
        h.footer[
            h.span(".offline-ready")[icon("circle-check"), _("Ready to play offline")],
            h.a(href="#/about")[_("About and licences")],
        ],
    ]


def _again(games: GameList, last: Summary) -> str:
    if not last.leads_on:
        return _("Same table again")
    tally = last.tally(last.winners)
    teams = games[last.config.game].teams(len(tally)) or [(seat,) for seat in range(len(tally))]
    return " · ".join([_("Next game"), "–".join(str(tally[team[0]]) for team in teams)])


def _lead(title: str, picture: str, games: GameList, summary: Summary, marks: Marks) -> Node:
    seats = summary.config.seats
    names = everyone(seat_names(seats, summary.mine), range(len(seats)))
    return h.a(marks, class_=["lead", {"primary": picture == "play"}])[
        icon(picture),
        h.span[h.strong[title], " ", h.small[games[summary.config.game].title(), " · ", names]],
    ]


def _tile(game: GameLook, is_set_up: bool) -> Node:
    return h.section(class_=["tile", game.name])[
        h.a(".cover", href=f"#/setup/{game.name}")[
            h.div(".art", aria_hidden="true")[game.cover()],
            h.h2[game.title()],
            h.p[game.tagline()],
            h.span(".go")[icon("play"), _("Play")],
        ],
        h.div(".more")[
            is_set_up and h.a(".at-once", href=f"#/bots/{game.name}")[icon("bot"), _("Play bots")],
            h.a(href=f"#/lesson/{game.name}")[icon("graduation-cap"), _("Learn")],
            h.a(href=f"#/rules/{game.name}")[icon("book-open"), _("Rules")],
        ],
    ]


def _door(label: str, href: str, picture: str) -> Node:
    return h.a(href=href)[icon(picture), label]
