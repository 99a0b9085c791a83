"""The set-up screen: who sits where, and by which rules."""

from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import quote

import htpy as h
from htpy import Node

from algarabia.match.config import TableConfig
from algarabia.match.seats import LONGEST_NAME, Seat
from algarabia.shell.game_module import AnyModule
from algarabia.shell.rules_form import RulesForm
from algarabia.ui.faces import face_picker, portrait
from algarabia.ui.i18n import _, ngettext
from algarabia.ui.names import level_names, seat_names
from algarabia.ui.parts import (
    button,
    choice,
    do,
    field,
    note,
    panel,
    select,
    sheet,
    text_box,
    tool,
    warning,
)
from algarabia.ui.table import series_name

TIMERS = (0, 20, 45, 90, 180)


def kind_of(seat: Seat) -> str:
    return seat.bot or ("guest" if seat.guest else "human" if seat.same_as is None else "same")


def first_of_team(game: AnyModule, seats: int, place: int) -> int:
    """Give the first seat of this seat's team; itself, where there are no teams."""
    return next((team[0] for team in game.teams(seats) if place in team), place)


def page(
    game: AnyModule, config: TableConfig, form: RulesForm[Any], fault: str, room: str, editing: int
) -> Node:
    """Draw set-up. For a room it has only the rules, since people come first there."""
    start = _("Invite friends") if config.has_guests else _("Start the game")
    timers = {seconds: timer_name(seconds) for seconds in TIMERS}
    picture = game.table_picture(form.rules)
    seats = _around(game, config, picture, editing) if picture else _seats(game, config)
    return [
        sheet(
            game.title(),
            form.question(),
            not room and [_with_friends(), panel(_("Who is playing?"), seats)],
            panel(
                _("Rules"),
                form.render(seat_names(config.seats, config.here)),
                choice(
                    _("Match"), "best_of", {n: series_name(n) for n in (1, 3, 5)}, config.best_of
                ),
                config.has_guests
                and [
                    field(_("Time for a turn"), select("timer", timers, config.timer)),
                    form.guest_fields(),
                ],
            ),
            back=f"#/table/{quote(room, safe='')}" if room else "#/",
        ),
        h.div(".foot")[
            fault and warning(fault),
            button(_("Open the table"), do("friends"), "primary wide", "users")
            if room
            else button(
                start, do("start"), "primary wide", "send" if config.has_guests else "play"
            ),
        ],
    ]


def _with_friends() -> Node:
    return h.section(".panel.with-friends")[
        button(_("With friends"), do("friends", "relay"), "primary wide", "users"),
        note(_("Send one link, and they join on their own phones."), " ", relay_words()),
        button(
            _("On the same Wi-Fi, with no internet"), do("friends", "direct"), "quiet small", "wifi"
        ),
    ]


def relay_words() -> str:
    return _(
        "Public servers pass the game on, sealed. They see your internet address, but no name "
        "or card."
    )


def by_team(game: AnyModule, seats: int, seat_row: Callable[[int], Node]) -> Node:
    """Draw a row for each seat, under its team's heading if the game has teams."""
    return [
        h.div(".team")[h.h3[_("Team {number}").format(number=number)], [*map(seat_row, team)]]
        for number, team in enumerate(game.teams(seats), start=1)
    ] or [*map(seat_row, range(seats))]


def _seats(game: AnyModule, config: TableConfig) -> Node:
    count, counts = len(config.seats), game.seat_counts
    return [
        by_team(game, count, lambda seat: _seat(game, config, seat, count - 1 in counts)),
        count + 1 in counts and button(_("Add a seat"), do("add"), picture="plus"),
    ]


def _kinds(game: AnyModule, config: TableConfig, place: int) -> dict[str, str]:
    kinds = {"human": _("Person here"), "guest": _("Invited friend")} | level_names()
    first = first_of_team(game, len(config.seats), place)
    if first != place and kind_of(config.seats[first]) == "human":
        kinds["same"] = _("Same person")
    return kinds


def _name_box(place: int, seat: Seat, name: str) -> Node:
    label = _("Name for seat {number}").format(number=place + 1)
    return text_box(
        f"name.{place}", seat.name, placeholder=name, maxlength=LONGEST_NAME, aria_label=label
    )


def _around(game: AnyModule, config: TableConfig, picture: Node, editing: int) -> Node:
    """Draw the seats around the board, and under them the fields of the one that was tapped."""
    seats, names = config.seats, seat_names(config.seats, config.here)
    count, teams = len(seats), game.teams(len(seats))

    def chair(place: int) -> Node:
        team = next((n for n, each in enumerate(teams, start=1) if place in each), 0)
        marks = do("seat", place) | {"aria-pressed": str(place == editing).lower()}
        return h.button(marks, type="button", class_=f"chair at-{place * 4 // count} team-{team}")[
            h.span(".sitter")[portrait(seats, place), game.token(place, names[place], count)],
            h.bdi(".name")[names[place]],
            h.small[_kinds(game, config, place)[kind_of(seats[place])]],
            bool(team) and h.small(".team-name")[_("Team {number}").format(number=team)],
        ]

    seat, title = seats[editing], _("Who plays seat {number}").format(number=editing + 1)
    return [
        h.div(".table-plan")[h.div(".middle")[picture], [*map(chair, range(count))]],
        choice(title, f"kind.{editing}", _kinds(game, config, editing), kind_of(seat)),
        kind_of(seat) == "human"
        and [_name_box(editing, seat, names[editing]), face_picker(f"face.{editing}", seat.face)],
        bool(teams) and button(_("Two of us, two seats each"), do("pairs"), "small quiet", "users"),
    ]


def _seat(game: AnyModule, config: TableConfig, place: int, removable: bool) -> Node:
    seat, name = config.seats[place], seat_names(config.seats, config.here)[place]
    kinds = _kinds(game, config, place)
    number = {"number": place + 1}
    return h.div(".seat-row", id=f"seat-row-{place}")[
        game.token(place, name, len(config.seats)),
        _name_box(place, seat, name) if kind_of(seat) == "human" else h.bdi(".name")[name],
        select(
            f"kind.{place}", kinds, kind_of(seat), _("Who plays seat {number}").format(**number)
        ),
        removable and tool("x", _("Remove seat {number}").format(**number), do("remove", place)),
    ]


def timer_name(seconds: int) -> str:
    return ngettext("{n} second", "{n} seconds", seconds) if seconds else _("No limit")


def in_force(game: AnyModule, config: TableConfig, names: Sequence[str]) -> Node:
    """Show the table's rules, as everyone sees them."""
    rules = game.rules_of(config)
    timed = _("{title}: {value}").format(title=_("Time for a turn"), value=timer_name(config.timer))
    return [
        game.rules_in_force(rules, names),
        config.best_of > 1 and note(series_name(config.best_of)),
        config.has_guests and note(timed, h.br, game.guest_terms(rules)),
    ]
