"""The lines of a save. docs/saves.md has the format."""

from typing import Literal

from pydantic import JsonValue

from algarabia.core.codec import Codec
from algarabia.core.formats import Format
from algarabia.core.model import Model
from algarabia.match.update import Count, SeatOrTable, Seen


class Header(Model):
    """The first line of a save: its format, game and settings."""

    format: Literal[1] = 1
    game: str
    settings: JsonValue


class Segment(Model):
    """A whole state, from which the steps after it go on."""

    state: JsonValue
    plays: Count
    seed: int
    drawn: Count
    """How many outcomes of chance the seed has given so far."""


class Step(Model):
    """An action with the outcomes of its chance, so that it replays whatever a later
    version's shuffle or bots would do."""

    seat: SeatOrTable
    action: JsonValue
    chance: tuple[tuple[int, ...], ...] = ()


SAVE = Format(Header)
"""The format of a save. The header's number is that of the whole save."""
ENTRY = Codec(Step | Segment | Seen)
