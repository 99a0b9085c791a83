"""A guest's way in."""

from collections.abc import Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from algarabia.match.seats import LONGEST_NAME
from algarabia.net.invites import Ticket
from algarabia.shell.room.status import Status
from algarabia.shell.room.ui.inviting import (
    PasteBox,
    advice,
    link_card,
    no_network,
    paste_box,
    servers_words,
)
from algarabia.ui.i18n import _, isolated, ngettext, say
from algarabia.ui.look import GameLook
from algarabia.ui.parts import (
    button,
    dialog,
    do,
    field,
    icon,
    link,
    note,
    panel,
    sheet,
    text_box,
    tool,
    warning,
)

MOST_SITTERS = 7


class Known(NamedTuple):
    """The place that this browser already has in a room."""

    name: str
    returning: bool
    """Whether that, and not a second player, is probably who has come."""


def finding(box: PasteBox) -> Node:
    return sheet(
        _("Join a table"),
        panel(
            None,
            h.p[_("Open the link that the host sent you, or:")],
            paste_box(_("Paste the invite"), box),
        ),
    )


def taken_words(taken: str) -> str:
    return {
        "": "",
        "here": _("This is the room that you are in."),
        "fresh": _("A fresh invite has arrived."),
        "used": _(
            "You have already used this invite, and each serves only once. Ask for a new one."
        ),
        "arrived": _("The reply has arrived. Your friend is connecting."),
        "spent": _(
            "That reply is to an invite that was already used, or was made before this page "
            "was reloaded. Each friend needs a new invite of their own."
        ),
    }[taken]


def _invitation(ticket: Ticket, game: GameLook | None) -> Node:
    host = isolated(ticket.host)
    heading = say(_("{name} invites you"), name=host) if ticket.host else _("You are invited")
    room = (
        isolated(ticket.title)
        if ticket.title
        else ticket.host and say(_("{name}’s room"), name=host)
    )
    return h.div(".invitation")[
        h.h2[heading],
        room and h.p[icon("users"), h.span[room]],
        h.p[icon("play"), h.span[game.title()]] if game else None,
    ]


def invited(
    ticket: Ticket, game: GameLook | None, names: Sequence[str], known: Known | None
) -> Node:
    again = (
        say(_("Return as {name}"), name=isolated(known.name))
        if known and known.name
        else _("Return to the room")
    )
    if known and known.returning:
        form = [
            button(again, do("join", "again") | {"data-join": True}, "primary wide", "log-in"),
            button(_("Join as someone else"), do("someone_else"), "quiet"),
        ]
    else:
        form = [
            known
            and [
                note(_("This browser is already in this room.")),
                button(again, do("join", "again")),
            ],
            [_name_box(number, name) for number, name in enumerate(names)],
            button(
                _("Join the table"),
                do("join", "new") | {"data-join": True},
                "primary wide",
                "log-in",
            ),
            len(names) < MOST_SITTERS
            and button(_("Another player on this device"), do("add"), "quiet", "plus"),
            button(_("Only watch, as a shared screen"), do("join", "watch"), "quiet", "eye"),
        ]
    once = ticket.description and _("This invite serves one device only.")
    return sheet(
        _("Join a table"),
        panel(None, _invitation(ticket, game), note(servers_words(ticket.via), " ", once), form),
    )


def reply_dialog(status: Status) -> Node:
    return dialog(_("Rejoin the table"), reconnecting(status, PasteBox()))


def check_button(look: str = "") -> Node:
    return button(_("Check my connection"), do("check"), look, "activity")


def reconnecting(status: Status, box: PasteBox) -> Node:
    """Draw what a guest with no host can do about it."""
    if status.fresh_invite:
        return [status.no_network and warning(no_network()), rejoin_button()]
    if status.reply:
        return [
            h.p[_("Send this reply to the host, or let them scan it. Keep this page open.")],
            link_card(status.reply, "reply"),
            status.slow_to_connect and warning(advice(status)),
        ]
    if status.via != "relay":
        return [
            h.p[_("If the link doesn’t come back by itself, ask the host for a fresh invite.")],
            paste_box(_("Paste the invite"), box),
        ]
    if status.no_relay:
        why = _("No relay answers. Check your connection, or ask the host to use reply links.")
    elif status.is_legacy:
        why = _("Nobody answers yet. Everyone at this table must have the new version.")
    else:
        why = _(
            "Nobody answers yet. The host may be in a chat app, and must come back to the game."
        )
    late = status.no_relay or status.slow_to_connect
    return [note(_("Looking for the host…")), late and [warning(why), check_button()]]


def _turned_away(status: Status) -> Node:
    refusal = status.with_host.turned_away
    assert refusal
    if refusal.reason == "removed":
        return [warning(_("The host has removed you from this table.")), link(_("Home"), "#/")]
    watch = button(_("Watch"), do("watch"), "" if refusal.free_seats else "primary", "eye")
    if not refusal.free_seats:
        return [
            warning(_("This table is full, or its game has begun.")),
            h.p[_("You can watch. The host can then give you the seat of someone who has left.")],
            watch,
        ]
    few = ngettext("Only {n} seat is free.", "Only {n} seats are free.", refusal.free_seats)
    alone = [
        button(say(_("Join as {name} alone"), name=isolated(name)), do("join_as", n), "primary")
        for n, name in enumerate(status.sitters)
        if name or not n
    ]
    return [warning(few), alone, watch]


def waiting(status: Status, box: PasteBox) -> Node:
    if status.with_host.turned_away:
        body = _turned_away(status)
    elif status.with_host.stranded:
        body = reconnecting(status, box)
    else:
        body = note(_("Connecting…"))
    other = status.slow_to_connect and status.with_host.stranded and not status.reply
    return sheet(
        _("Join a table"),
        version_trouble(status),
        panel(None, body),
        other and button(_("Start a game yourself"), do("next_game"), picture="plus"),
        button(_("Leave the room"), do("ask_leave"), "quiet", "log-out"),
    )


def fetching() -> Node:
    return sheet(
        _("Join a table"),
        panel(None, note(_("Fetching the game. This needs the internet, just once."))),
        button(_("Leave the room"), do("ask_leave"), "quiet", "log-out"),
    )


def _name_box(number: int, name: str) -> Node:
    box = text_box(f"name.{number}", name, maxlength=LONGEST_NAME, data_enter="join new")
    if not number:
        return field(_("Your name"), box)
    return h.div(".with-tool")[
        field(_("Another player’s name"), box),
        tool("x", _("Remove this player"), do("remove", number)),
    ]


def newer_version() -> Node:
    return h.div(".advice", role="alert")[
        h.p[_("This table needs a newer version. Update, and you will come straight back here.")],
        button(_("Update now"), do("newer_version"), "small primary", "refresh-cw"),
    ]


def outdated() -> Node:
    return sheet(_("Join a table"), newer_version())


def version_trouble(status: Status) -> Node:
    if status.other_version > 0 and not status.hosting:
        return newer_version()
    return status.other_version != 0 and warning(
        _(
            "A device with another version of Algarabía tried to connect. "
            "Whoever is behind should update."
        )
    )


def rejoin_button() -> Node:
    return button(_("Rejoin the table"), do("rejoin") | {"data-join": True}, "primary", "log-in")


def handed_over(words: str) -> Node:
    return sheet(_("Go back to the table’s tab"), panel(None, h.p[words]))


def stray_reply(url: str) -> Node:
    return sheet(
        _("A friend’s reply"),
        panel(
            None,
            h.p[
                _(
                    "No table in this browser is waiting for it. Copy it, go to where you are "
                    "hosting, and paste it there."
                )
            ],
            h.p(".url", dir="ltr")[url],
            button(_("Copy"), do("copy_link"), "primary", "copy"),
        ),
    )


def elsewhere() -> Node:
    return sheet(
        _("Algarabía"),
        panel(
            None,
            h.p[_("This table has moved to another tab.")],
            button(_("Bring it back here"), do("reopen"), "primary", "log-in"),
        ),
    )
