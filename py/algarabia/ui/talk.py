"""Table talk. A phrase travels as its number, so each reader sees it in their own language."""

from enum import IntEnum

import htpy as h
from htpy import Node

from algarabia.ui.i18n import _, isolated, pgettext, say
from algarabia.ui.parts import button, dialog, do, switch


class Phrase(IntEnum):
    NICE_ONE = 0
    WELL_PLAYED = 1
    HA_HA = 2
    NO_WAY = 3
    OH_NO = 4
    COME_ON = 5
    SORRY = 6
    REVENGE = 7
    PHEW = 8
    BAD_CARDS = 9
    THANKS = 10
    ONE_MORE = 11


def _phrases() -> list[tuple[str, str]]:
    # Translators: what players call out at the table, in their everyday speech. Keep each short.
    return [
        ("thumbs-up", pgettext("talk", "Nice one!")),
        ("party-popper", pgettext("talk", "Well played")),
        ("laugh", pgettext("talk", "Ha ha!")),
        ("zap", pgettext("talk", "No way!")),
        ("frown", pgettext("talk", "Oh no…")),
        ("hourglass", pgettext("talk", "Come on, play!")),
        ("smile", pgettext("talk", "Back home you go!")),
        ("swords", pgettext("talk", "I’ll get you back")),
        ("wind", pgettext("talk", "Phew!")),
        ("meh", pgettext("talk", "What awful cards")),
        ("heart-handshake", pgettext("talk", "Thanks, partner")),
        ("repeat", pgettext("talk", "One more game?")),
    ]


def words(phrase: int) -> str:
    return _phrases()[phrase][1]


def told(name: str, phrase: int) -> str:
    return say(_("{name} · {deed}"), name=isolated(name), deed=words(phrase))


def chooser(is_shown: bool) -> Node:
    return dialog(
        _("Say something"),
        h.div(".reactions")[
            [
                button(text, do("react", n), picture=icon)
                for n, (icon, text) in enumerate(_phrases())
            ]
        ],
        switch(_("Show table talk"), "setting.talk", is_shown),
    )
