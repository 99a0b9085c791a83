"""The picture on the home page: a card from a dictionary."""

import htpy as h
from htpy import Node

from algarabia.ui.i18n import pgettext, spoken


def cover() -> Node:
    return [
        h.div(".word-card.back"),
        h.div(".word-card", lang=spoken().code)[
            h.span(".stars")[[h.svg[h.use(href="#asterisk")]] * 4],
            h.span(".headword")[pgettext("sample word", "brumal")],
            [h.i] * 4,
        ],
    ]
