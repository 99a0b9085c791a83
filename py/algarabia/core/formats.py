"""Stored formats: their numbers, and the migrations that bring an old record up to date."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from pydantic_core import from_json, to_json

from algarabia.core.codec import fault
from algarabia.core.model import Model

M = TypeVar("M", bound=Model)

Record = dict[str, Any]
Migration = Callable[[Record], Record]
"""A function that turns a record's JSON into that of the next format. It need not set the
number."""


class Unreadable(ValueError):
    """Data that this version cannot open. It is never overwritten."""


class Damaged(Unreadable):
    """Data that is not what its format says."""


class TooNew(Unreadable):
    """Data that a later version of the site wrote."""


class Format(Generic[M]):
    """Reads one kind of stored record, in any format that it has had.

    The first migration leads from format 1 to 2, and so on up to the model's own `format`.
    """

    def __init__(self, model: type[M], *migrations: Migration) -> None:
        self.model = model
        self.migrations = migrations
        self.number = len(migrations) + 1

    def read(self, text: str | bytes) -> M:
        """Parse a record, migrating it if it is old. Raises Damaged or TooNew."""
        try:
            try:
                return self.model.model_validate_json(text)
            except ValueError:
                record = _versioned(text)
                if record is None or record["format"] == self.number:
                    raise
            return self.model.model_validate_json(to_json(self.migrate(record)))
        except Unreadable:
            raise
        except ValueError as error:
            raise Damaged(fault(error)) from error

    def check_number(self, record: Record) -> int:
        """Give a record's format, if this version knows it. Raises Damaged or TooNew."""
        number = record.get("format", 1)
        if type(number) is not int or number < 1:
            raise Damaged("format: it is not the number of a format")
        if number > self.number:
            raise TooNew(f"format {number} is newer than this version")
        return number

    def migrate(self, record: Record) -> Record:
        """Bring a record's JSON to the present format. Raises Damaged or TooNew."""
        number = self.check_number(record)
        for migration in self.migrations[number - 1 :]:
            try:
                record = migration(record) | {"format": number + 1}
            except (LookupError, TypeError, AttributeError, ValueError) as error:
                raise Damaged(f"it is not laid out as format {number}") from error
            number += 1
        return record


def _versioned(text: str | bytes) -> Record | None:
    """Parse JSON that has a format number, or give None."""
    try:
        record = from_json(text)
    except ValueError:
        return None
    return record if isinstance(record, dict) and "format" in record else None
