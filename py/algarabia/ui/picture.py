"""A picture to share, as shapes and lines of text that the device paints."""

from collections.abc import Sequence
from typing import NamedTuple


class Shape(NamedTuple):
    """An SVG path: filled, or with a width, drawn as a line with round ends."""

    path: str
    colour: str
    width: float = 0


class Caption(NamedTuple):
    """A line of text, centred on a point, and squeezed if it is wider than `room`."""

    text: str
    x: int
    y: int
    size: int
    colour: str
    room: int


class Picture(NamedTuple):
    width: int
    height: int
    parts: Sequence[Shape | Caption]
