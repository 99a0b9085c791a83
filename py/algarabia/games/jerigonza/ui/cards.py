"""The cards in a hand, and the jokers."""

import htpy as h
from htpy import Node

from algarabia.decks.face import Face
from algarabia.ui.i18n import _, ngettext
from algarabia.ui.parts import Marks
from algarabia.words.ui.cards import asterisks, headword, stars


def small_card(face: Face, language: str, marks: Marks | None = None) -> Node:
    """Draw a card in the hand. With marks it is a button."""
    look = {"word-card small": True, "joker": not face.word}
    content = [
        h.span(".title", {"data-long": len(face.word) > 11})[
            headword(face.word, language) if face.word else _("Joker")
        ],
        stars(face.points),
        h.span(".ornament", aria_hidden="true")[not face.word and asterisks(1)],
    ]
    if marks is None:
        return h.div(class_=look)[content]
    return h.button(marks, type="button", class_=look)[content]


def joker_chip(points: int) -> Node:
    return h.span(".joker-chip", role="img", aria_label=joker_name(points), dir="ltr")[
        asterisks(1), points
    ]


def joker_name(points: int) -> str:
    return ngettext("Joker of {n} point", "Joker of {n} points", points)
