"""What surrounds any game's scene: the bar, the log, the menu and the result."""

from collections.abc import Sequence

import htpy as h
from htpy import Node
from markupsafe import Markup

from algarabia.match.seats import person_at
from algarabia.ui.i18n import _, ngettext, say
from algarabia.ui.look import GameLook
from algarabia.ui.names import everyone
from algarabia.ui.parts import (
    act,
    bar,
    button,
    cached_html,
    dialog,
    do,
    icon,
    link,
    panel,
    row,
    sheet,
    tool,
)
from algarabia.ui.scene import Frame

LOG_LINES = 24


def log(lines: Sequence[str]) -> Node:
    """Draw the log, the newest line first."""
    return h.ol(".log")[[*map(_line, reversed(lines))] or _line(_("The cards are dealt."))]


@cached_html
def _line(text: str) -> Node:
    return h.li[text]


def table(
    game: GameLook,
    scene: Node,
    lines: Sequence[str],
    tools: Node = None,
    banner: Node = None,
    is_display: bool = False,
) -> Node:
    return h.div(class_=classes(game, is_display))[
        _bar(game, Markup(h.fragment[tools])),
        h.div(".banner")[banner],
        scene,
        h.aside(".story", aria_label=_("What has happened"))[log(lines[-LOG_LINES:])],
    ]


def classes(game: GameLook, is_display: bool = False) -> list[str | dict[str, bool]]:
    return ["table", game.name, {"words": game.uses_decks, "tv": game.uses_decks and is_display}]


@cached_html
def _bar(game: GameLook, tools: Markup) -> Node:
    return bar(
        game.title(),
        tools,
        tool("circle-question-mark", _("Card guide"), do("guide")),
        tool("menu", _("Menu"), do("menu")),
    )


def menu(rules: Node, *, can_list: bool, can_call: bool, more: Node) -> Node:
    return dialog(
        _("Menu"),
        h.div(".menu")[
            more,
            button(_("What has happened"), do("log"), picture="scroll-text"),
            button(_("The table in words"), do("read_out"), picture="ear"),
            can_list and button(_("List my plays"), do("plays"), picture="list"),
            can_call and button(_("Make this the last round"), do("last_round"), picture="flag"),
            button(_("Settings"), do("settings"), picture="settings"),
        ],
        h.h3[_("Rules in force")],
        rules,
    )


def plays(names: Sequence[str]) -> Node:
    return dialog(
        _("Your plays"),
        h.div(".menu")[[button(name, act("play", n)) for n, name in enumerate(names)]],
    )


def verdict(frame: Frame, winners: Sequence[int]) -> str:
    people = {person_at(frame.seats, seat) for seat in winners}
    if any(seat in frame.you for seat in winners):
        return _("You win!")
    text = _("{names} wins!") if len(people) == 1 else _("{names} win!")
    return say(text, names=everyone(frame.names, winners))


def result(
    game: GameLook,
    frame: Frame,
    winners: Sequence[int],
    *,
    outcome: Node,
    tally: Sequence[int],
    save: str,
    rematch: Node,
    more: Node,
) -> Node:
    """Draw the result of a game."""
    return sheet(
        game.title(),
        h.section(".verdict")[
            h.div(".confetti", aria_hidden="true")[[h.i] * 14],
            h.div(".crowned")[icon("trophy"), [game.token(s, frame.names[s]) for s in winners]],
            h.h2("#prompt", tabindex=-1)[verdict(frame, winners)],
            outcome,
            row(rematch, link(_("Watch it again"), f"#/replay/{save}", picture="history")),
        ],
        sum(tally) > len(winners) and wins(game, frame.names, tally),
        more,
    )


def rematch_button() -> Node:
    return button(_("Rematch"), do("rematch") | {"data-rematch": True}, "primary", "repeat")


def wins(game: GameLook, names: Sequence[str], tally: Sequence[int]) -> Node:
    return panel(
        _("Wins at this table"),
        h.ul(".ranking")[
            [
                h.li[
                    game.token(seat, names[seat]),
                    h.bdi(".name")[names[seat]],
                    h.strong[ngettext("{n} win", "{n} wins", count)],
                ]
                for seat, count in enumerate(tally)
            ]
        ],
    )
