"""Who is at the table: before the deal as a page, and during play as a dialog."""

from collections.abc import Mapping

import htpy as h
from htpy import Node

from algarabia.net.roster import Member, Roster
from algarabia.shell.game_list import GameList
from algarabia.shell.game_module import AnyModule
from algarabia.shell.room.lineup import can_drop
from algarabia.shell.room.status import Status
from algarabia.shell.room.ui import inviting, joining, names, room
from algarabia.shell.ui.setup import by_team, in_force
from algarabia.ui.faces import face_picker, portrait
from algarabia.ui.i18n import _, isolated, plain, say
from algarabia.ui.names import level_names
from algarabia.ui.parts import button, dialog, do, fold, link, note, panel, select, sheet, tool
from algarabia.ui.table import wins


def lobby(
    status: Status,
    games: GameList,
    moving: int | None,
    box: inviting.PasteBox,
    typed: Mapping[str, str],
) -> Node:
    config, roster, host = status.config, status.roster, status.with_host
    assert config
    assert roster
    game, seat_names = games[roster.game], names.of_seats(status)
    may_invite = status.hosting or status.via == "relay"
    wanted = status.hosting and (roster.is_open or bool(status.away))
    asks_name = not status.name or "own_name" in typed
    name_first = asks_name and wanted and status.via == "relay"  # The invite will carry it.
    invite = may_invite and panel(
        _("Invite friends"),
        name_first and room.name_box(status, typed),
        inviting.invite(status, box),
    )
    return [
        sheet(
            [game.title(), status.book.name.text and [" · ", h.bdi[status.book.name.text]]],
            joining.version_trouble(status),
            (host.stranded or status.fresh_invite or bool(status.reply))
            and panel(
                _("The host is away"),
                joining.reconnecting(status, box),
                host.away and button(_("Start a game yourself"), do("next_game"), picture="plus"),
            ),
            wanted and [room.who_is_here(status), invite],
            panel(
                _("At the table"),
                asks_name and not name_first and room.name_box(status, typed),
                _seats(status, game, moving),
                moving is not None and note(_("Now choose the seat to change places with.")),
                status.hosting
                and len(roster.seats) + 1 in game.seat_counts
                and button(_("Add a bot"), do("add_bot"), "small", "bot"),
                _watchers(status),
                bool(status.mine)
                and fold(_("Choose your face"), face_picker("own_face", status.face), key="face"),
            ),
            panel(
                _("Rules in force"),
                in_force(game, config, seat_names),
                status.hosting
                and link(_("Change the rules"), f"#/setup/{game.name}?room={status.id}", "small"),
                status.hosting and button(_("Another game"), do("next_game"), "small"),
            ),
            any(roster.wins) and wins(game, roster.seats, seat_names, roster.wins),
            not wanted and invite,
            room.standings(status, games),
            panel(None, room.settings(status, typed, with_name=not asks_name, with_face=False)),
        ),
        h.div(".foot")[_foot(status, roster)],
    ]


def _foot(status: Status, roster: Roster) -> Node:
    if not status.hosting:
        name = isolated(names.of_device(status, status.host))
        return h.p(".centred", role="status")[say(_("Waiting for {name} to deal…"), name=name)]
    waits = bool(roster.free_seats()) and not roster.is_open
    start = do("deal") | {"data-start": True, "disabled": waits}
    label = _("Waiting for friends…") if waits else _("Deal")
    return [
        roster.is_open
        and bool(roster.free_seats())
        and note(_("Bots make up the table if it is short.")),
        button(label, start, "primary wide", "play"),
    ]


def _seats(status: Status, game: AnyModule, moving: int | None) -> Node:
    seat_names = names.of_seats(status)
    return by_team(game, len(seat_names), lambda n: _seat(status, game, n, seat_names[n], moving))


def _about(status: Status, device: str) -> Node:
    away = status.is_away(device)
    words = _("This device") if device == status.device else _("Away") if away else _("Connected")
    return h.small(class_=["health", {"away": away}])[
        words, device == status.host and [" · ", _("Host")]
    ]


def _seat(status: Status, game: AnyModule, seat: int, seat_name: str, moving: int | None) -> Node:
    assert status.roster
    bot, owner = status.roster.seats[seat].bot, status.roster.owners[seat]
    name = seat_name if bot or owner else _("Free seat")
    about = h.small[level_names()[bot]] if bot else _about(status, owner) if owner else None
    standing_in = seat in status.roster.stand_ins and h.small[_("A bot is standing in")]
    return h.div(class_=["seat-row", {"moving": seat == moving, "free": not bot and not owner}])[
        game.token(seat, seat_name, len(status.roster.seats)),
        portrait(status.roster.seats, seat) if owner else None,
        h.span(".who")[h.bdi(".name")[name], about, standing_in],
        status.hosting and _seat_controls(status, game, seat, name),
    ]


def _seat_controls(status: Status, game: AnyModule, seat: int, name: str) -> Node:
    assert status.roster
    roster, owner = status.roster, status.roster.owners[seat]
    remove = owner not in ("", status.device) and _remove(owner, name)
    if roster.is_dealt:
        if seat in roster.stand_ins:
            return bool(owner) and button(_("Wait instead"), do("stand_in", "off", seat), "small")
        away = seat in status.away
        return [away and button(_("Let a bot play"), do("stand_in", "on", seat), "small"), remove]
    drop = tool("x", _("Remove seat {number}").format(number=seat + 1), do("drop", seat))
    return [
        seat in roster.free_seats() and button(_("Bot"), do("bot", seat), "small", "bot"),
        bool(roster.seats[seat].bot)
        and tool("user-plus", _("Free this seat for a friend"), do("free", seat)),
        remove or (not owner and can_drop(roster, game) and drop),
        tool("arrow-up-down", _("Change the seat of {name}").format(name=name), do("move", seat)),
    ]


def _remove(device: str, name: str) -> Node:
    return tool("x", _("Remove {name}").format(name=name), do("ask_remove", device))


def _watchers(status: Status) -> Node:
    assert status.roster
    watching = [each for each in status.roster.members if not status.roster.seats_of(each.id)]
    readmit = button(_("Let those who were removed join again"), do("readmit"), "quiet small")
    return [
        bool(watching)
        and h.div(".team")[h.h3[_("Watching")], [_watcher(status, each) for each in watching]],
        status.hosting and bool(status.roster.removed) and readmit,
    ]


def _watcher(status: Status, member: Member) -> Node:
    assert status.roster
    name, roster, seat_names = (
        names.of_device(status, member.id),
        status.roster,
        names.of_seats(status),
    )
    vacant = [n for n, owner in enumerate(roster.owners) if not owner or n in status.away]
    seats = {"": _("Give a seat…")} | {str(seat): seat_names[seat] for seat in vacant}
    label = plain(say(_("Give a seat to {name}"), name=name))
    is_own = member.id == status.device
    return h.div(".seat-row")[
        h.span(".who")[
            h.bdi(".name")[name],
            _about(status, member.id),
            member.wants_seat and h.small[_("Would like a seat")],
        ],
        status.hosting and bool(vacant) and select(f"give.{member.id}", seats, "", label),
        is_own and not (status.hosting or member.wants_seat) and want_seat_button(),
        status.hosting and not is_own and _remove(member.id, name),
    ]


def want_seat_button() -> Node:
    return button(_("Ask for a seat"), do("want_seat"), "small", "hand")


def players(
    status: Status, games: GameList, box: inviting.PasteBox, typed: Mapping[str, str]
) -> Node:
    assert status.roster
    lost = status.with_host.stranded and status.phase == "playing"
    may_end = status.phase == "playing" and (status.hosting or status.with_host.away)
    return dialog(
        _("Players"),
        (lost or bool(status.reply) or status.fresh_invite) and joining.reconnecting(status, box),
        _seats(status, games[status.roster.game], None),
        _watchers(status),
        may_end and button(_("Another game"), do("next_game"), "small"),
        (status.hosting or status.via == "relay" or status.phase == "finished")
        and not status.reply
        and [h.h3[_("Invite friends")], inviting.invite(status, box)],
        room.settings(status, typed),
    )
