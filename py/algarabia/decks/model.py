"""A deck, as `algarabia deck convert` writes it."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field, StringConstraints, model_validator

from algarabia.core.model import Model

POINTS = range(1, 6)
MOST_CARDS = 50_000
MOST_BYTES = 20_000_000
USUAL_POINTS = 3
LONGEST = {"word": 200, "meaning": 1000, "example": 1000, "region": 100, "title": 200}
LONGEST |= {"origin": 1000, "soundalike": 200}
EXTRAS = ("example", "region", "origin", "soundalike")
"""The texts that a card can do without."""

Word = Annotated[str, StringConstraints(pattern=r"\S", max_length=LONGEST["word"])]
Meaning = Annotated[str, StringConstraints(pattern=r"\S", max_length=LONGEST["meaning"])]
LANGUAGE = r"^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$"
Language = Annotated[str, StringConstraints(pattern=LANGUAGE)]


class Card(Model):
    """A word with its points, its true meaning and three decoys."""

    model_config = ConfigDict(extra="ignore")

    word: Word
    points: int = Field(ge=POINTS[0], le=POINTS[-1])
    meaning: Meaning
    decoys: tuple[Meaning, Meaning, Meaning]
    example: str = Field(default="", max_length=LONGEST["example"])
    region: str = Field(default="", max_length=LONGEST["region"])
    origin: str = Field(default="", max_length=LONGEST["origin"])
    soundalike: str = Field(default="", max_length=LONGEST["soundalike"])
    """A word that sounds like this one, if the first decoy is its meaning."""

    @property
    def meanings(self) -> tuple[str, ...]:
        """The four meanings, the true one first."""
        return self.meaning, *self.decoys

    @model_validator(mode="after")
    def _meanings_differ(self) -> "Card":
        if len(set(self.meanings)) < 4:
            raise ValueError("the four meanings must differ")
        return self


class Deck(Model):
    """A titled set of word cards in one language."""

    model_config = ConfigDict(extra="ignore")

    format: Literal[1] = 1
    title: str = Field(max_length=LONGEST["title"])
    language: Language
    cards: tuple[Card, ...] = Field(max_length=MOST_CARDS)
