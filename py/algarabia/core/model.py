"""The base of every pydantic model."""

from typing import Self

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    """Data that crosses a border. Schemas are built at first use, to keep start-up short."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: object) -> Self:
        """Make a copy with these fields changed, and check it."""
        return self.model_validate(dict(self) | changes)
