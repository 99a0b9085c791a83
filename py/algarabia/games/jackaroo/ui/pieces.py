"""The marbles as pictures, off the board."""

import htpy as h
from htpy import Node

from algarabia.ui.parts import cached_html


@cached_html
def marble_token(seat: int) -> Node:
    return h.svg(".token", viewBox="-56 -56 112 112", aria_hidden="true")[
        h.use(href=f"#marble-{seat}")
    ]


def cover() -> Node:
    return h.svg(viewBox="0 0 560 420")[h.use(href="#cover-jackaroo")]
