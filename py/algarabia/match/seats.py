"""Who plays each seat."""

import unicodedata
from typing import Annotated

from pydantic import Field, StringConstraints

from algarabia.core.game import Level
from algarabia.core.model import Model

LONGEST_NAME = 20
Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_NAME)]

FACES = range(13)
FaceNumber = Annotated[int, Field(ge=FACES[0], le=FACES[-1])]
"""The picture that a person has chosen; 0 until they do."""
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"
"""Letters and symbols that draw nothing."""


def is_blank(text: str) -> bool:
    """Say whether a text has nothing that can be seen."""
    unseen = ("Cc", "Cf", "Cs", "Mn", "Me", "Zs", "Zl", "Zp")
    return all(c in _FILLERS or unicodedata.category(c) in unseen for c in text)


def is_unseen(name: str) -> bool:
    """Say whether a name has been given, and draws nothing."""
    return bool(name.strip()) and is_blank(name)


class Seat(Model):
    """Who plays one seat: a person here, a guest or a bot."""

    name: Name = ""
    """The player's name. Without one, the screen calls the seat something in its own language."""
    face: FaceNumber = 0
    bot: Level | None = None
    same_as: int | None = Field(default=None, ge=0, le=7)
    """Another seat that the same person holds."""
    guest: bool = False
    """Whether it is played from another device, or waiting for one."""


Seats = tuple[Seat, ...]


def person_at(seats: Seats, seat: int) -> int:
    """Identify the person at a seat. A person goes by the first seat that they hold."""
    other = seats[seat].same_as
    return seat if other is None else other


def check_seats(seats: Seats) -> None:
    for place, seat in enumerate(seats):
        if seat.same_as is None:
            continue
        if seat.bot or seat.same_as >= place:
            raise ValueError(f"seat {place} cannot be held from seat {seat.same_as}")
        if seats[seat.same_as].bot or seats[seat.same_as].same_as is not None:
            raise ValueError(f"seat {seat.same_as} has no person of its own")
