"""A guest's way in."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from algarabia.match.seats import LONGEST_NAME
from algarabia.shell.net.ui.inviting import advice, link_card, paste_box, servers_words
from algarabia.shell.net.ui.status import Status
from algarabia.ui.i18n import _, isolated, say
from algarabia.ui.parts import (
    button,
    dialog,
    do,
    field,
    link,
    note,
    panel,
    sheet,
    text_box,
    tool,
    warning,
)

MOST_SITTERS = 7


def finding(pasted: str, fault: str) -> Node:
    return sheet(
        _("Join a table"),
        panel(
            None,
            h.p[_("Open the link that the host sent you, or:")],
            paste_box(_("Paste the invite"), pasted, fault),
        ),
    )


def invited(via: str, names: Sequence[str], known: str | None, returning: bool) -> Node:
    """`known` is the name that this browser already has at the table."""
    again = say(_("Return as {name}"), name=isolated(known or ""))
    if returning:
        form = [
            button(again, do("join", "again") | {"data-join": True}, "primary wide", "log-in"),
            button(_("Join as someone else"), do("join", "new"), "quiet"),
        ]
    else:
        form = [
            [_name_box(number, name) for number, name in enumerate(names)],
            button(
                _("Join the table"),
                do("join", "new") | {"data-join": True},
                "primary wide",
                "log-in",
            ),
            known is not None and button(again, do("join", "again")),
            len(names) < MOST_SITTERS
            and button(_("Another player on this device"), do("add"), "quiet", "plus"),
            button(_("Only watch, as a shared screen"), do("join", "watch"), "quiet", "eye"),
        ]
    return sheet(_("Join a table"), panel(_("You are invited"), h.p[servers_words(via)], form))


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


def reply_dialog(status: Status) -> Node:
    return dialog(_("Rejoin the table"), reconnecting(status, "", ""))


def handed_over(words: str) -> Node:
    return sheet(_("Go back to the table’s tab"), panel(None, h.p[words]))


def reconnecting(status: Status, pasted: str, fault: str) -> Node:
    """What a guest with no host can do about it."""
    if status.fresh_invite:
        return [status.fault and warning(status.fault), rejoin_button()]
    if status.reply:
        return [
            h.p[_("Send this reply to the host, or let them scan it. Keep this page open.")],
            link_card(status.reply, "reply"),
            status.slow_to_connect and warning(advice(status)),
        ]
    if status.via == "relay":
        no_relay = _("No relay answers. Check your connection, or ask the host to use reply links.")
        late = status.slow_to_connect and warning(advice(status))
        return [note(_("Looking for the host…")), warning(no_relay) if status.no_relay else late]
    return [
        h.p[_("If the link doesn’t come back by itself, ask the host for a fresh invite.")],
        paste_box(_("Paste the invite"), pasted, fault),
    ]


def waiting(status: Status, pasted: str, fault: str) -> Node:
    if status.turned_away == "removed":
        body: Node = [
            warning(_("The host has removed you from this table.")),
            link(_("Home"), "#/"),
        ]
    elif status.turned_away:
        body = [
            warning(_("This table is full, or its game has begun.")),
            h.p[_("You can watch. The host can then give you the seat of someone who has left.")],
            button(_("Watch"), do("watch"), "primary", "eye"),
        ]
    else:
        body = reconnecting(status, pasted, fault) if status.stranded else note(_("Connecting…"))
    return sheet(_("Join a table"), version_trouble(status), panel(None, body))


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
