"""A table's settings. The default of each house rule is classic."""

from typing import Literal, get_args

from pydantic import Field, model_validator

from algarabia.core.model import Model
from algarabia.decks.model import Card, Language

Mode = Literal["normal", "challenge"]
MODES: tuple[Mode, ...] = get_args(Mode)
SEATS = range(2, 9)
POINTS_TO_WIN = range(5, 100)
ROUNDS = range(1, 31)
FEWEST_WORDS = 4
MOST_WORDS = 180


class Rules(Model):
    """Jerigonza's mode and house rules."""

    mode: Mode = "normal"
    points_to_win: int = Field(default=21, ge=POINTS_TO_WIN[0], le=POINTS_TO_WIN[-1])
    rounds: int | None = Field(default=None, ge=ROUNDS[0], le=ROUNDS[-1])
    answers: Literal["in_turn", "at_once"] = "in_turn"
    juniors: tuple[int, ...] = Field(default=(), max_length=SEATS[-1])
    words: Literal["all", "easy", "hard"] = "all"


def check_juniors(rules: Rules, seats: int) -> None:
    if not all(0 <= seat < seats for seat in rules.juniors):
        raise ValueError("a junior seat is not at the table")


class TableRules(Model):
    """All that a table decides before the deal, besides its seats."""

    house: Rules = Field(default_factory=Rules)
    deck: str = Field(default="es", max_length=64)


class GameSettings(Model):
    """A game's seats, rules and words. It has the cards' text, so that a save outlives its deck."""

    seats: int = Field(ge=SEATS[0], le=SEATS[-1])
    rules: Rules
    language: Language
    words: tuple[Card, ...] = Field(min_length=FEWEST_WORDS, max_length=MOST_WORDS)
    """The table's words, sorted, so that their order tells nothing."""

    @model_validator(mode="after")
    def _juniors_are_seated(self) -> "GameSettings":
        check_juniors(self.rules, self.seats)
        return self
