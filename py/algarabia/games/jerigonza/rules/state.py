"""A game of Jerigonza at one moment. Cards go by their place in the table's box."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

Choice = Annotated[int, Field(ge=0, le=3)]
"""One of the four meanings, as they are shown."""


@dataclass(frozen=True, slots=True)
class HeldCard:
    """A card as it was dealt, with the order of its meanings."""

    card: int
    order: tuple[int, ...]
    """Which of the word's meanings is shown in each place; 0 is the true one. Jokers have none."""


@dataclass(frozen=True, slots=True)
class Given:
    """A seat's answer, with any joker that it threw."""

    seat: int
    choice: Choice
    joker: int | None


@dataclass(frozen=True, slots=True)
class Asked:
    """The word in play, and the answers so far."""

    holder: int
    word: HeldCard
    answers: tuple[Given, ...] = ()

    @property
    def cards(self) -> list[int]:
        """The word, and the jokers thrown at it."""
        return [self.word.card, *(each.joker for each in self.answers if each.joker is not None)]


@dataclass(frozen=True, slots=True)
class Stack:
    """A draw pile and its discards."""

    pile: tuple[int, ...] = ()
    """The cards to draw, the top one first."""
    discards: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class State:
    """The whole game at one moment, hidden cards included."""

    hands: tuple[tuple[HeldCard, ...], ...]
    stack: Stack
    prizes: Stack
    """The challenge mode's jokers."""
    prize: int | None
    scores: tuple[int, ...]
    turn: int
    turns_taken: int
    last_round: int | None
    asked: Asked | None = None
    winners: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Read:
    """The action of reading out a word from your own hand."""

    place: int
    kind: Literal["read"] = "read"


@dataclass(frozen=True, slots=True)
class Challenge:
    """The action of picking a word from another seat's hand."""

    holder: int
    place: int
    kind: Literal["challenge"] = "challenge"


@dataclass(frozen=True, slots=True)
class Answer:
    """The action of choosing a meaning, perhaps with a joker."""

    choice: int
    joker: int | None = None
    """The joker's place in the hand."""
    kind: Literal["answer"] = "answer"


@dataclass(frozen=True, slots=True)
class Exchange:
    """The action of discarding one of four jokers, and drawing."""

    place: int
    kind: Literal["exchange"] = "exchange"


@dataclass(frozen=True, slots=True)
class CallLastRound:
    """The host's action that makes the round under way the last."""

    kind: Literal["last_round"] = "last_round"


Action = Read | Challenge | Answer | Exchange | CallLastRound
