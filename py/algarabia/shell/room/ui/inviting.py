"""Asking where the friends are, and passing invites and replies between devices."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from algarabia.shell.room.records import RoomRecord
from algarabia.shell.room.status import LinkCard, Status
from algarabia.shell.room.ui import names
from algarabia.shell.ui.setup import relay_words
from algarabia.ui.i18n import _
from algarabia.ui.look import GameLook
from algarabia.ui.parts import (
    Marks,
    button,
    dialog,
    do,
    field,
    icon,
    note,
    panel,
    sheet,
    text_box,
    warning,
)
from algarabia.ui.qr import qr_code


class PasteBox(NamedTuple):
    text: str = ""
    fault: str = ""


def servers_words(via: str) -> str:
    return {
        "direct": _("No server is used: the devices find each other on your own network."),
        "stun": _(
            "A public STUN server helps the devices find each other, and sees their internet "
            "addresses. The game goes straight between the players."
        ),
        "relay": relay_words(),
    }[via]


def _option(marks: Marks, picture: str, title: Node, about: Node, small: Node = None) -> Node:
    return h.button(".option", marks, type="button")[
        icon(picture), h.span[h.strong[title], about and h.span[about], small and h.small[small]]
    ]


def where(game: GameLook, rooms: Sequence[RoomRecord], ends: Callable[[RoomRecord], str]) -> Node:
    return sheet(
        game.title(),
        bool(rooms)
        and panel(
            _("In one of your rooms"),
            [
                _option(
                    do("room", each.id),
                    "users",
                    h.bdi[names.of_record(each)],
                    ends(each),
                )
                for each in rooms
            ],
        ),
        panel(
            _("In a new room") if rooms else _("Where are your friends?"),
            _option(
                do("via", "relay"),
                "globe",
                _("Anywhere"),
                _("Send one link to the whole group."),
                servers_words("relay"),
            ),
            _option(
                do("via", "direct"),
                "wifi",
                _("On the same Wi-Fi"),
                _("Each scans a code, and shows you one back. It needs no internet."),
                servers_words("direct"),
            ),
        ),
    )


def on_display(card: LinkCard | None) -> Node:
    return card and h.figure(".join-code")[qr_code(card.qr), h.figcaption[_("Scan to join")]]


def link_card(card: LinkCard, mark: str) -> Node:
    return h.div(".link-card")[
        h.button(".code", do("big_code"), type="button", aria_label=_("Enlarge the QR code"))[
            qr_code(card.qr)
        ],
        button(_("Send"), do("share_link"), "primary", "send"),
        button(_("Copy"), do("copy_link"), picture="copy"),
        h.p(".url", {f"data-{mark}": card.url}, dir="ltr")[card.url],
    ]


def big_code(status: Status) -> Node:
    card = status.reply or status.invite
    return dialog(_("QR code of the link"), card and h.div(".big-code")[qr_code(card.qr)])


def paste_box(label: str, box: PasteBox) -> Node:
    typed = text_box("pasted", box.text, dir="ltr", autocapitalize="off", spellcheck="false")
    return [
        h.div(".with-tool")[
            field(label, typed), button(_("Scan"), do("scan"), picture="scan-line")
        ],
        box.fault and warning(box.fault),
    ]


def wrong_link(is_invite: bool, hosting: bool) -> str:
    if not hosting:
        return _("That is a reply. Paste the host’s invite here.")
    if is_invite:
        return _("That is an invite. Paste the reply that your friend sends back.")
    return _("That reply is for another table, or from another version.")


def no_network() -> str:
    return _("This device has no network to play over. Turn on Wi-Fi, and try again.")


def invite(status: Status, box: PasteBox) -> Node:
    """Draw the link to pass on, and what to do with it."""
    if status.no_network:
        return [
            warning(no_network()),
            button(_("Try again"), do("new_invite"), picture="refresh-cw"),
        ]
    card = link_card(status.invite, "invite") if status.invite else note(_("Making an invite…"))
    if status.via == "relay":
        return [
            status.no_relay
            and h.div(".advice", role="alert")[
                h.p[_("No relay answers. Reply links need none, but each friend sends one back.")],
                button(_("Use reply links"), do("reply_links"), "small primary"),
            ],
            h.p[_("Send this one link to everyone. It will work on other days too.")],
            card,
            note(servers_words("relay")),
        ]
    return [
        h.p[_("1. This invite serves one friend only.")],
        card,
        paste_box(_("2. Open or paste their reply"), box),
        status.connecting
        and (warning(advice(status)) if status.slow_to_connect else note(_("Connecting…"))),
        button(
            _("A new invite, for the next friend"), do("new_invite"), "quiet small", "refresh-cw"
        ),
        note(servers_words(status.via)),
        button(_("Use one link for everyone instead"), do("one_link"), "quiet small", "globe"),
        note(servers_words("relay")),
    ]


def advice(status: Status) -> str:
    """Say why a reply link may be slow. A device cannot tell which of these it is."""
    if status.via == "direct":
        network = _(
            "Both devices must be on the same Wi-Fi, and some guest networks keep devices apart: "
            "try a fresh invite, or a table for friends anywhere."
        )
    else:
        network = _(
            "Some mobile networks connect only through a TURN server: try Wi-Fi, or add one in "
            "the settings."
        )
    if status.reply:
        first = _(
            "Still trying. The host must open your reply, and may still be in a chat app. "
            "If someone else used this invite, ask for a new one."
        )
    else:
        first = _("Still trying. Your friend may be in another app.")
    return f"{first} {network}"


def camera() -> Node:
    return dialog(
        _("Scan a QR code"),
        h.video(".camera", playsinline=True, aria_label=_("What the camera sees")),
    )
