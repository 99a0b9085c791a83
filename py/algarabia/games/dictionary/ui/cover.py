"""The picture on the home page: three slips of paper, one of them ticked."""

import htpy as h
from htpy import Node

from algarabia.ui.parts import icon


def cover() -> Node:
    return [h.div(".scrap")[icon(name), h.i, h.i] for name in ("pencil", "laugh", "check")]
