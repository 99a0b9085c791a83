"""A card as a player is shown it."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

Points = Annotated[int, Field(ge=1, le=5)]


@dataclass(frozen=True, slots=True)
class Face:
    """The front of a card. A joker has only its points."""

    card: int
    points: Points
    word: str = ""
    meanings: tuple[str, ...] = ()
    region: str = ""
