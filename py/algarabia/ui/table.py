"""What surrounds any game's scene: the bar, the log, the menu and the result."""

from collections.abc import Sequence

import htpy as h
from htpy import Node
from markupsafe import Markup

from algarabia.match.config import is_decided
from algarabia.match.seats import Seats, person_at
from algarabia.ui.faces import portrait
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
    best_of: int,
    save: str,
    rematch: Node,
    more: Node,
) -> Node:
    """Draw the result of a game."""
    count = len(frame.seats)
    crowned = [
        game.token(seat, frame.names[seat], count)
        if game.uses_decks
        else portrait(frame.seats, seat)
        for seat in winners
        if person_at(frame.seats, seat) == seat
    ]
    return sheet(
        game.title(),
        h.section(class_={"verdict": True, "for-the-room": frame.is_display and game.uses_decks})[
            h.div(".confetti", aria_hidden="true")[[h.i] * 14],
            h.div(".crowned")[icon("trophy"), crowned],
            h.h2("#prompt", tabindex=-1)[verdict(frame, winners)],
            best_of > 1 and h.p(".series")[_series_words(frame, tally, best_of)],
            outcome,
            row(rematch, link(_("Watch it again"), f"#/replay/{save}", picture="history")),
        ],
        (best_of > 1 or sum(tally) > len(winners)) and wins(game, frame.seats, frame.names, tally),
        more,
    )


def series_name(best_of: int) -> str:
    return {1: _("One game"), 3: _("Best of three"), 5: _("Best of five")}[best_of]


def _series_words(frame: Frame, tally: Sequence[int], best_of: int) -> str:
    if not is_decided(tally, best_of):
        return _("{title}: {value}").format(
            title=series_name(best_of), value=_("the match goes on")
        )
    leaders = [seat for seat, count in enumerate(tally) if count == max(tally)]
    return say(_("The match goes to: {names}"), names=everyone(frame.names, leaders))


def rematch_button(tally: Sequence[int], best_of: int) -> Node:
    label = _("Next game") if best_of > 1 and not is_decided(tally, best_of) else _("Rematch")
    return button(label, do("rematch") | {"data-rematch": True}, "primary", "repeat")


def wins(game: GameLook, seats: Seats, names: Sequence[str], tally: Sequence[int]) -> Node:
    """Draw a row for each team, or for each seat where there are none."""
    teams = game.teams(len(seats))
    is_by_team = teams and all(len({tally[seat] for seat in team}) == 1 for team in teams)
    people = [(seat,) for seat in range(len(seats)) if person_at(seats, seat) == seat]
    return panel(
        _("Wins at this table"),
        h.ul(".ranking")[
            [
                h.li[
                    [game.token(seat, names[seat], len(seats)) for seat in side],
                    h.span(".name")[everyone(names, side)],
                    h.strong[ngettext("{n} win", "{n} wins", tally[side[0]])],
                ]
                for side in (teams if is_by_team else people)
            ]
        ],
    )
