"""A table's settings. The default of each house rule is classic."""

from typing import Literal

from pydantic import Field, model_validator

from algarabia.decks.model import Card, Language
from algarabia.game import Model

SEATS = range(2, 9)
POINTS_TO_WIN = range(5, 100)
ROUNDS = range(1, 31)
FEWEST_WORDS = 4
MOST_WORDS = 180


class Rules(Model):
    mode: Literal["normal", "challenge"] = "normal"
    points_to_win: int = Field(default=21, ge=POINTS_TO_WIN[0], le=POINTS_TO_WIN[-1])
    rounds: int | None = Field(default=None, ge=ROUNDS[0], le=ROUNDS[-1])
    answers: Literal["in_turn", "at_once"] = "in_turn"
    juniors: tuple[int, ...] = Field(default=(), max_length=SEATS[-1])
    words: Literal["all", "easy", "hard"] = "all"


class Settings(Model):
    """With the text of the cards, so that a saved game outlives its deck."""

    seats: int = Field(ge=SEATS[0], le=SEATS[-1])
    rules: Rules
    language: Language
    words: tuple[Card, ...] = Field(min_length=FEWEST_WORDS, max_length=MOST_WORDS)
    """Sorted, so that their order tells nothing."""

    @model_validator(mode="after")
    def _juniors_are_seated(self) -> "Settings":
        if not all(0 <= seat < self.seats for seat in self.rules.juniors):
            raise ValueError("a junior seat is not at the table")
        return self
