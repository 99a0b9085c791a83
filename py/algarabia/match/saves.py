"""The lines of a save. docs/saves.md has the format."""

from collections.abc import Sequence
from typing import Literal

from pydantic import JsonValue
from pydantic_core import from_json, to_json

from algarabia.core import migrations
from algarabia.core.codec import Codec, fault
from algarabia.core.formats import Damaged, Format, Unreadable
from algarabia.core.model import Model
from algarabia.match.update import Count, SeatOrTable, Seen


class Header(Model):
    """The first line of a save: its format, game and settings."""

    format: Literal[2] = 2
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


class Heard(Model):
    """A guest's update that follows from the last one and this action alone."""

    heard: JsonValue


class Packed(Model):
    """A guest's update as a `Seen`, deflated against the packed ones before it, in base64."""

    z: str


SAVE = Format(Header, migrations.unchanged)
"""The format of a save. The header's number is that of the whole save, and a migration is given
the header with the other lines as its `entries`."""
ENTRY = Codec(Step | Heard | Packed | Segment | Seen)


def up_to_date(lines: Sequence[str]) -> list[str]:
    """Give a save's lines in the present format. Raises Damaged or TooNew."""
    parsed = []
    try:
        for line in lines:
            parsed.append(from_json(line))
            if not isinstance(parsed[0], dict) or parsed[0].get("format") == SAVE.number:
                return list(lines)
            SAVE.check_number(parsed[0])
    except Unreadable:
        raise
    except ValueError as error:
        raise Damaged(f"line {len(parsed) + 1}: {fault(error)}") from error
    if not parsed:
        return []
    header = SAVE.migrate(parsed[0] | {"entries": parsed[1:]})
    entries = header.pop("entries")
    return [to_json(each).decode() for each in (header, *entries)]
