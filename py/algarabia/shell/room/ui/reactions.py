"""The few things that players can say. They are icons, since not every device has the emoji."""

import htpy as h
from htpy import Node

from algarabia.shell.room.status import Status
from algarabia.shell.room.ui.names import of_seats
from algarabia.ui.i18n import _
from algarabia.ui.parts import button, dialog, do

PICTURES = ("thumbs-up", "party-popper", "laugh", "zap", "frown", "hourglass")
"""By a reaction's number."""


def _names() -> list[str]:
    return [_("Good"), _("Well played"), _("Ha ha"), _("Oh!"), _("Oh no"), _("Your turn…")]


def told(status: Status, seat: int, reaction: int) -> str:
    name = "".join(of_seats(status)[seat : seat + 1])
    return _("{name} · {deed}").format(name=name, deed=_names()[reaction])


def chooser() -> Node:
    return dialog(
        _("React"),
        h.div(".reactions")[
            [button(name, do("react", n), picture=PICTURES[n]) for n, name in enumerate(_names())]
        ],
    )
