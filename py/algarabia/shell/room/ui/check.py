"""The check of a connection: what answers, which path each friend is on, and what to try."""

import json
from collections.abc import Sequence
from urllib.parse import urlsplit

import htpy as h
from htpy import Node

from algarabia.net.parcels import PROTOCOL
from algarabia.shell.room.status import Friend, RelayStatus, Status
from algarabia.shell.room.ui import names
from algarabia.ui.i18n import _
from algarabia.ui.parts import button, dialog, do, icon, note


def _line(good: bool | None, name: Node, words: str) -> Node:
    picture = "hourglass" if good is None else "circle-check" if good else "triangle-alert"
    return h.li(class_={"bad": good is False})[icon(picture), h.span[h.strong[name], " ", words]]


def _relay(relay: RelayStatus) -> Node:
    words = {
        "": _("Working") if relay.state == "listening" else _("Connecting…"),
        "unreachable": _("Can’t be reached"),
        "mute": _("Passes nothing on"),
        "limited": _("Asks us to slow down"),
        "refuses": _("Refuses our messages"),
        "clock": _("Refuses our messages, perhaps for their date"),
    }[relay.trouble]
    good = False if relay.trouble else True if relay.state == "listening" else None
    return _line(good, h.bdi[urlsplit(relay.url).netloc], words)


def _friend(status: Status, device: str, friend: Friend) -> Node:
    words = {
        "direct": _("Straight between your devices"),
        "member": _("Through another friend’s device"),
        "relay": _("Through the relays, which is a little slower"),
    }[friend.path]
    name = h.bdi[names.of_device(status, device)]
    return _line(not friend.deaf, name, _("Can’t hear you") if friend.deaf else words)


def _direct(status: Status) -> Node:
    kinds, title = status.candidates, _("Direct links")
    if kinds is None:
        return _line(None, title, _("Checking…"))
    if not kinds:
        return _line(False, title, _("Switched off in this browser, or there is no network"))
    if status.via == "direct" or kinds & {"srflx", "relay"}:
        return _line(True, title, _("Possible from here"))
    return _line(False, title, _("Blocked on this network, except to devices on it"))


def _advice(status: Status) -> list[str]:
    troubles, friends = {each.trouble for each in status.relays}, status.friends.values()
    tips = {
        _("Set this device’s date and time to automatic."): "clock" in troubles,
        _("Change between Wi-Fi and mobile data, or switch off a VPN."): status.no_relay
        or any(friend.deaf for friend in friends)
        or bool(status.with_host.heard_by),
        _("Ask your friends to open the room’s link, and to keep the page in front."): not friends,
        _(
            "Play works as it is. Wi-Fi, or a TURN server in the settings, may make it quicker."
        ): any(friend.path == "relay" and not friend.deaf for friend in friends),
    }
    return [tip for tip, applies in tips.items() if applies] or [_("All is well.")]


def dialog_for(status: Status) -> Node:
    return dialog(
        _("Check my connection"),
        h.h3[_("Friends")],
        h.ul(".checks")[[_friend(status, *each) for each in status.friends.items()]]
        if status.friends
        else note(_("Nobody else is here yet.")),
        h.h3[_("This device")],
        h.ul(".checks")[_direct(status), map(_relay, status.relays)],
        h.h3[_("What to try")],
        h.ul(".tips")[[h.li[tip] for tip in _advice(status)]],
        button(_("Copy the report"), do("copy_check"), picture="copy"),
    )


def report(status: Status, refused: Sequence[str]) -> str:
    """Write the check as text to pass on. It has no name, key or link."""
    facts = {
        "protocol": PROTOCOL,
        "via": status.via,
        "phase": status.phase,
        "hosting": status.hosting,
        "addresses": None if status.candidates is None else sorted(status.candidates),
        "relays": [each._asdict() for each in status.relays],
        "friends": [{"path": each.path, "deaf": each.deaf} for each in status.friends.values()],
        "refused": refused,
    }
    return json.dumps(facts, indent=1, ensure_ascii=False)
