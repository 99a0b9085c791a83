"""Asking where the friends are, and passing invites and replies between devices."""

from itertools import groupby

import htpy as h
from htpy import Node

from algarabia.shell.net.ui.status import LinkCard, Status
from algarabia.ui.i18n import _
from algarabia.ui.look import GameLook
from algarabia.ui.parts import (
    button,
    dialog,
    do,
    field,
    icon,
    note,
    panel,
    row,
    sheet,
    switch,
    text_box,
    warning,
)


def servers_words(via: str) -> str:
    return {
        "direct": _("No server is used: the devices find each other on your own network."),
        "stun": _(
            "A public STUN server helps the devices find each other, and sees their internet "
            "addresses. The game goes straight between the players."
        ),
        "relay": _(
            "Public relays and STUN servers introduce the devices, and see their internet "
            "addresses. The game goes straight between the players."
        ),
    }[via]


def where(game: GameLook, same_link: bool | None) -> Node:
    def option(via: str, picture: str, title: str, about: str) -> Node:
        return h.button(".option", do("via", via), type="button")[
            icon(picture), h.span[h.strong[title], h.span[about], h.small[servers_words(via)]]
        ]

    return sheet(
        game.title(),
        panel(
            _("Where are your friends?"),
            option(
                "direct",
                "wifi",
                _("On the same Wi-Fi"),
                _("Each scans a code, and shows you one back. It needs no internet."),
            ),
            option("relay", "globe", _("Anywhere"), _("Send one link to the whole group.")),
            same_link is not None
            and switch(_("Keep the group’s link from last time"), "same_link", same_link),
        ),
    )


def qr_code(card: LinkCard) -> Node:
    lines = []
    for y, cells in enumerate(card.qr):
        x = 0
        for dark, run in groupby(cells):
            length = len(list(run))
            lines += [f"M{x} {y}h{length}v1h-{length}z"] * dark
            x += length
    size = len(card.qr)
    return h.svg(
        ".qr", viewBox=f"0 0 {size} {size}", role="img", aria_label=_("QR code of the link")
    )[h.path(d="".join(lines))]


def link_card(card: LinkCard, mark: str) -> Node:
    return h.div(".link-card")[
        row(
            button(_("Send"), do("share_link"), "primary", "send"),
            button(_("Copy"), do("copy_link"), picture="copy"),
        ),
        qr_code(card),
        h.p(".url", {f"data-{mark}": card.url}, dir="ltr")[card.url],
    ]


def paste_box(label: str, pasted: str, fault: str) -> Node:
    return [
        button(_("Scan a QR code"), do("scan"), picture="scan-line"),
        field(
            label, text_box("pasted", pasted, dir="ltr", autocapitalize="off", spellcheck="false")
        ),
        fault and warning(fault),
    ]


def wrong_link(is_invite: bool, hosting: bool) -> str:
    if not hosting:
        return _("That is a reply. Paste the host’s invite here.")
    if is_invite:
        return _("That is an invite. Paste the reply that your friend sends back.")
    return _("That reply is for another table, or from another version.")


def invite(status: Status, pasted: str, fault: str) -> Node:
    """The host's side."""
    if status.fault:
        return [
            warning(status.fault),
            button(_("Try again"), do("new_invite"), picture="refresh-cw"),
        ]
    card = link_card(status.invite, "invite") if status.invite else note(_("Making an invite…"))
    if status.via == "relay":
        return [
            status.no_relay
            and h.div(".advice", role="alert")[
                h.p[
                    _(
                        "No relay answers. Reply links need none, but each "
                        "friend must send one back."
                    )
                ],
                button(_("Use reply links"), do("reply_links"), "small primary"),
            ],
            h.p[_("Send this one link to everyone. It will work on other days too.")],
            card,
            note(servers_words("relay")),
        ]
    return [
        h.p[_("1. Give this invite to one friend.")],
        card,
        button(
            _("A new invite, for the next friend"), do("new_invite"), "quiet small", "refresh-cw"
        ),
        h.p[_("2. Open the reply that they send back, or:")],
        paste_box(_("Paste their reply"), pasted, fault),
        status.connecting
        and (warning(advice(status)) if status.slow_to_connect else note(_("Connecting…"))),
        note(servers_words(status.via)),
    ]


def advice(status: Status) -> str:
    """A device cannot tell which of these it is."""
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
    if status.hosting:
        first = _("Still trying. Your friend may be in another app.")
    elif status.via == "relay":
        first = _(
            "Still trying. The host is probably in a chat app, and must come back to the game."
        )
    else:
        first = _(
            "Still trying. The host must open your reply, and may still be in a chat app. "
            "If someone else used this invite, ask for a new one."
        )
    return f"{first} {network}"


def camera() -> Node:
    return dialog(
        _("Scan a QR code"),
        h.video(".camera", playsinline=True, aria_label=_("What the camera sees")),
    )
