"""Everything that is stored carries a format number, read before anything else of it."""

from typing import TypeVar

from pydantic import ConfigDict

from algarabia.codec import fault
from algarabia.game import Model

M = TypeVar("M", bound=Model)


class Unreadable(ValueError):
    """Stored data that this version cannot open. It is never overwritten."""


class Damaged(Unreadable):
    pass


class TooNew(Unreadable):
    """A later version of the site wrote it."""


class _Versioned(Model):
    model_config = ConfigDict(extra="ignore")

    format: int


def read_stored(model: type[M], text: str | bytes) -> M:
    """The model's `format` field has the newest number that it knows as its default."""
    try:
        return model.model_validate_json(text)
    except ValueError as error:
        if _format_of(text) > model.model_fields["format"].default:
            raise TooNew(f"format {_format_of(text)} is newer than this version") from None
        raise Damaged(fault(error)) from error


def _format_of(text: str | bytes) -> int:
    try:
        return _Versioned.model_validate_json(text).format
    except ValueError:
        return 0
