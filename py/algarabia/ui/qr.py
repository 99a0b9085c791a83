"""A QR code as a picture."""

from collections.abc import Sequence
from itertools import groupby

import htpy as h
from htpy import Node

from algarabia.ui.i18n import _


def qr_code(rows: Sequence[Sequence[bool]]) -> Node:
    lines = []
    for y, cells in enumerate(rows):
        x = 0
        for dark, run in groupby(cells):
            length = len(list(run))
            lines += [f"M{x} {y}h{length}v1h-{length}z"] * dark
            x += length
    size = len(rows)
    return h.svg(
        ".qr", viewBox=f"0 0 {size} {size}", role="img", aria_label=_("QR code of the link")
    )[h.path(d="".join(lines))]
