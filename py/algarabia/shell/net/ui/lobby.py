"""Who is at the table: before the deal as a page, and during play as a dialog."""

import htpy as h
from htpy import Node

from algarabia.match.seats import LONGEST_NAME
from algarabia.net.roster import Member
from algarabia.shell.net.ui import inviting, joining
from algarabia.shell.net.ui.status import Status
from algarabia.shell.ui.setup import by_team, in_force
from algarabia.ui.i18n import _, isolated, plain, say
from algarabia.ui.names import level_names
from algarabia.ui.parts import button, dialog, do, field, note, panel, select, sheet, text_box, tool
from algarabia.ui.table import wins


def lobby(status: Status, moving: int | None, pasted: str, fault: str) -> Node:
    game, config, roster = status.game, status.config, status.roster
    assert game
    assert config
    assert roster
    free = bool(roster.free_seats())
    invite = status.hosting and panel(_("Invite friends"), inviting.invite(status, pasted, fault))
    wanted = free or bool(status.away)
    start = do("deal") | {"data-start": True, "disabled": free}
    return [
        sheet(
            game.title(),
            joining.version_trouble(status),
            (status.stranded or status.fresh_invite or bool(status.reply))
            and panel(_("The host is away"), joining.reconnecting(status, pasted, fault)),
            wanted and invite,
            panel(
                _("At the table"),
                status.hosting and bool(status.mine) and _own_name(status),
                _seats(status, moving),
                moving is not None and note(_("Now choose the seat to change places with.")),
                _watchers(status),
            ),
            panel(_("Rules in force"), in_force(game, config, status.names)),
            any(roster.wins) and wins(game, status.names, roster.wins),
            not wanted and invite,
        ),
        h.div(".foot")[
            button(_("Waiting for friends…") if free else _("Deal"), start, "primary wide", "play")
            if status.hosting
            else h.p(".centred", role="status")[
                say(_("Waiting for {name} to deal…"), name=isolated(status.host_name))
            ]
        ],
    ]


def _own_name(status: Status) -> Node:
    assert status.roster
    name = status.roster.seats[status.mine[0]].name
    return field(_("Your name"), text_box("host_name", name, maxlength=LONGEST_NAME))


def _seats(status: Status, moving: int | None) -> Node:
    assert status.game
    return by_team(status.game, len(status.names), lambda seat: _seat(status, seat, moving))


def _about(status: Status, device: str) -> Node:
    health = status.health(device)
    words = {"good": _("Connected"), "slow": _("Weak link"), "away": _("Away")}[health]
    words = _("This device") if device == status.device else words
    return h.small(class_=["health", health])[words, device == status.host and [" · ", _("Host")]]


def _seat(status: Status, seat: int, moving: int | None) -> Node:
    assert status.roster
    assert status.game
    bot, owner = status.roster.seats[seat].bot, status.roster.owners[seat]
    name = status.names[seat] if bot or owner else _("Free seat")
    about = h.small[level_names()[bot]] if bot else _about(status, owner) if owner else None
    standing_in = seat in status.roster.stand_ins and h.small[_("A bot is standing in")]
    return h.div(class_=["seat-row", {"moving": seat == moving, "free": not bot and not owner}])[
        status.game.token(seat, status.names[seat]),
        h.span(".who")[h.bdi(".name")[name], about, standing_in],
        status.hosting and _seat_controls(status, seat, name),
    ]


def _seat_controls(status: Status, seat: int, name: str) -> Node:
    assert status.roster
    roster, owner = status.roster, status.roster.owners[seat]
    remove = owner not in ("", status.device) and _remove(owner, name)
    if roster.deal:
        if seat in roster.stand_ins:
            return bool(owner) and button(_("Wait instead"), do("stand_in", "off", seat), "small")
        return [
            seat in status.away
            and button(_("Let a bot play"), do("stand_in", "on", seat), "small"),
            remove,
        ]
    return [
        seat in roster.free_seats() and button(_("Bot"), do("bot", seat), "small", "bot"),
        bool(roster.seats[seat].bot)
        and tool("user-plus", _("Free this seat for a friend"), do("free", seat)),
        remove,
        tool("arrow-up-down", _("Change the seat of {name}").format(name=name), do("move", seat)),
    ]


def _remove(device: str, name: str) -> Node:
    return tool("x", _("Remove {name}").format(name=name), do("remove", device))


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
    name, roster = status.name_of(member.id), status.roster
    vacant = [n for n, owner in enumerate(roster.owners) if not owner or n in status.away]
    seats = {"": _("Give a seat…")} | {str(seat): status.names[seat] for seat in vacant}
    label = plain(say(_("Give a seat to {name}"), name=name))
    return h.div(".seat-row")[
        h.span(".who")[h.bdi(".name")[name], _about(status, member.id)],
        status.hosting and bool(vacant) and select(f"give.{member.id}", seats, "", label),
        status.hosting and member.id != status.device and _remove(member.id, name),
    ]


def players(status: Status, pasted: str, fault: str) -> Node:
    return dialog(
        _("Players"),
        (status.stranded or bool(status.reply)) and joining.reconnecting(status, pasted, fault),
        _seats(status, None),
        _watchers(status),
        status.hosting and [h.h3[_("Invite friends")], inviting.invite(status, pasted, fault)],
    )
