"""The room itself: who is here, its results, its next game and its settings."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from algarabia.match.seats import LONGEST_NAME
from algarabia.net.results import LONGEST_TITLE, MatchResult
from algarabia.shell.room.status import Status
from algarabia.shell.room.ui import inviting, joining, names
from algarabia.ui.faces import face_picker
from algarabia.ui.i18n import _, isolated, listed, say
from algarabia.ui.look import GameLook
from algarabia.ui.names import bot_name, player_name
from algarabia.ui.parts import (
    button,
    dialog,
    do,
    field,
    fold,
    icon,
    link,
    note,
    panel,
    row,
    sheet,
    text_box,
    tool,
    warning,
)
from algarabia.ui.standings import standings_panel

RESULTS_SHOWN = 10

Looks = Mapping[str, GameLook]


def between_matches(
    status: Status, games: Looks, box: inviting.PasteBox, typed: Mapping[str, str]
) -> Node:
    needs_link = status.fresh_invite or bool(status.reply)
    return sheet(
        h.bdi[names.of_room(status)],
        joining.version_trouble(status),
        needs_link and panel(None, joining.reconnecting(status, box)),
        panel(_("Here now"), who_is_here(status)),
        panel(_("What shall we play?"), _games(status, games)),
        standings(status, games),
        _results(status, games),
        not needs_link and panel(_("Invite friends"), inviting.invite(status, box)),
        panel(None, settings(status, typed)),
    )


def who_is_here(status: Status) -> Node:
    others = [names.of_device(status, device) for device in status.friends]
    alone = _("Nobody else is here yet.") if status.looked_long else _("Looking for the others…")
    return h.ul(".here", aria_label=_("Here now"))[
        h.li[h.bdi[status.name or _("This device")]],
        [h.li[h.bdi[name]] for name in others] or h.li(".nobody")[alone],
    ]


def _games(status: Status, games: Looks) -> Node:
    return row(
        [
            link(game.title(), f"#/setup/{name}?room={status.id}", "primary", "play")
            for name, game in games.items()
        ]
    )


def next_game_dialog(status: Status, games: Looks) -> Node:
    ends = status.phase == "playing" and warning(_("A new game ends the one that is under way."))
    return dialog(_("What shall we play?"), ends, _games(status, games))


def standings(status: Status, games: Looks) -> Node:
    lineups = [
        each._replace(teams=games[game].teams(len(each.people)) if game in games else ())
        for game, each in status.book.lineups()
    ]
    return standings_panel(_("Standings in this room"), lineups)


def _results(status: Status, games: Looks) -> Node:
    latest = [each for each in status.book.counted() if each.game in games][::-1][:RESULTS_SHOWN]
    return bool(latest) and panel(
        _("Latest games"),
        h.ul(".results")[
            [
                h.li[
                    h.strong[games[each.game].title()],
                    " · ",
                    say(_("Won by: {names}"), names=winners(each)),
                ]
                for each in latest
            ]
        ],
    )


def winners(result: MatchResult) -> str:
    def name(place: int) -> str:
        seat = result.seats[place]
        return seat.name or (player_name(seat.person) if seat.device else bot_name(place))

    return listed([isolated(each) for each in dict.fromkeys(map(name, result.winners))])


def name_box(status: Status, typed: Mapping[str, str]) -> Node:
    name = typed.get("own_name", status.name)
    return field(_("Your name"), text_box("own_name", name, maxlength=LONGEST_NAME))


def _sitters(status: Status, typed: Mapping[str, str]) -> Node:
    """Draw the other people who play on this device."""

    def box(number: int, name: str) -> Node:
        key = f"sitter.{number}"
        return h.div(".with-tool")[
            field(
                _("Another player’s name"),
                text_box(key, typed.get(key, name), maxlength=LONGEST_NAME),
            ),
            tool("x", _("Remove this player"), do("drop_sitter", number)),
        ]

    return [
        [box(number, name) for number, name in enumerate(status.sitters) if number],
        len(status.sitters) < joining.MOST_SITTERS
        and button(_("Another player on this device"), do("add_sitter"), "quiet small", "plus"),
    ]


def settings(
    status: Status, typed: Mapping[str, str], with_name: bool = True, with_face: bool = True
) -> Node:
    title = typed.get("room_name", status.book.name.text)
    return [
        fold(
            _("Names and settings of the room"),
            with_name and name_box(status, typed),
            with_face and face_picker("own_face", status.face),
            status.phase in ("none", "lobby") and _sitters(status, typed),
            field(_("The room’s name"), text_box("room_name", title, maxlength=LONGEST_TITLE)),
            note(_("To leave someone out for good, make a new link.")),
            row(
                button(_("Make a new link"), do("ask_new_link"), "small", "refresh-cw"),
                button(_("Forget this room"), do("ask_forget"), "small danger", "trash-2"),
            ),
            key="room",
        ),
        row(
            joining.check_button("small"),
            button(_("Leave the room"), do("ask_leave"), "small", "log-out"),
        ),
    ]


def ribbon(status: Status, is_awaited: bool) -> Node:
    """Draw the way back to a room that is still connected."""
    words = _("Your turn: back to “{room}”") if is_awaited else _("Back to “{room}”")
    return h.a(class_=["ribbon", {"awaited": is_awaited}], href=f"#/table/{status.id}")[
        icon("users"), h.span[say(words, room=isolated(names.of_room(status)))]
    ]
