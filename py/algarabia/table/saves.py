"""A save is lines of JSON that only ever grow: a header, then segments.

A segment is a whole state and then steps, each an action with the outcomes of its chance. So a
save opens the same after a deck, a shuffle or a bot has changed. docs/saves.md has the format.
"""

from collections.abc import Mapping
from typing import Literal

from pydantic import ConfigDict, Field, JsonValue

from algarabia.codec import Codec
from algarabia.game import TABLE, AnyGame, Model
from algarabia.table.seats import Seats, check_seats

FORMAT = 1
Games = Mapping[str, type[AnyGame]]


class Damaged(ValueError):
    """The save cannot be read."""


class TooNew(ValueError):
    """A later version of the site wrote the save."""


class _Versioned(Model):
    model_config = ConfigDict(extra="ignore")

    format: int


class Header(Model):
    format: Literal[1] = 1
    game: str
    settings: JsonValue
    seats: Seats
    seed: int


class Segment(Model):
    state: JsonValue
    plays: int = Field(ge=0)
    drawn: int = Field(ge=0)
    """How many outcomes of chance the seed has given so far."""


class Step(Model):
    seat: int = Field(ge=TABLE)
    action: JsonValue
    chance: tuple[tuple[int, ...], ...] = ()


ENTRY = Codec(Segment | Step)


def header_of(game: AnyGame, seats: Seats, seed: int) -> Header:
    check_seats(seats, game.seats)
    settings = game.settings.model_dump(mode="json")
    return Header(game=game.name, settings=settings, seats=seats, seed=seed)


def require_known_format(text: str, known: int) -> None:
    written = _Versioned.model_validate_json(text).format
    if written > known:
        raise TooNew(f"format {written} is newer than this version's {known}")


def read_header(line: str, games: Games) -> tuple[Header, AnyGame]:
    require_known_format(line, FORMAT)
    header = Header.model_validate_json(line)
    if header.game not in games:
        raise ValueError(f"there is no game called {header.game!r}")
    game = games[header.game].restore(header.settings)
    check_seats(header.seats, game.seats)
    return header, game
