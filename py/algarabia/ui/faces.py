"""The faces that people choose, and the bots' own. They are drawn in web/art/faces.svg."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from algarabia.match.seats import FACES, Seats, person_at
from algarabia.ui.i18n import _

BOT_FACES = 4


def _picture(name: str) -> Markup:
    shape = '<svg class="portrait" viewBox="0 0 64 64" aria-hidden="true"><use href="#{}"/></svg>'
    return Markup(shape).format(name)


def portrait(seats: Seats, seat: int) -> Markup:
    if seats[seat].bot:
        return _picture(f"bot-{seat % BOT_FACES}")
    return _picture(f"face-{seats[person_at(seats, seat)].face}")


def face_picker(name: str, chosen: int) -> Node:
    return h.fieldset(".faces")[
        h.legend[_("Face")],
        h.div[
            [
                h.label[
                    h.input(
                        type="radio",
                        name=name,
                        value=face,
                        checked=face == chosen,
                        aria_label=_("Face {number}").format(number=face),
                    ),
                    _picture(f"face-{face}"),
                ]
                for face in FACES[1:]
            ]
        ],
    ]
