"""What a seat sees of a game of Jerigonza, and what it sees happen."""

from dataclasses import dataclass
from typing import Literal

from algarabia.decks.face import Face
from algarabia.games.jerigonza.rules.state import Choice

Why = Literal["right", "wrong", "spared", "missed", "reader", "holder"]
"""The reason for a `Score`. `spared` is a junior's wrong answer, and `missed` a challenger's."""


@dataclass(frozen=True, slots=True)
class Spoken:
    """A word in a hand, as the challenge mode makes it known to all."""

    card: int
    word: str


@dataclass(frozen=True, slots=True)
class Reply:
    """A seat's answer. When all answer at once, others see only that it is in."""

    seat: int
    choice: Choice | None
    joker: Face | None


@dataclass(frozen=True, slots=True)
class Question:
    """The word in play and its replies, as a seat sees them."""

    holder: int
    face: Face
    replies: tuple[Reply, ...]
    waiting: tuple[int, ...]
    """The seats that have yet to answer, in order."""


@dataclass(frozen=True, slots=True)
class View:
    """What one seat sees of the game."""

    seat: int
    hand: tuple[Face, ...]
    spoken: tuple[tuple[Spoken, ...], ...]
    """The words in hand, by seat, in the challenge mode."""
    prize: Face | None
    question: Question | None
    scores: tuple[int, ...]
    turn: int
    turns_taken: int
    last_round: int | None
    discards: tuple[int, ...]
    spent_prizes: tuple[int, ...]
    winners: tuple[int, ...]

    @property
    def round(self) -> int:
        return self.turns_taken // len(self.scores) + 1


@dataclass(frozen=True, slots=True)
class Score:
    """What a reveal did to one seat."""

    seat: int
    why: Why
    bonus: int
    """The points of its joker, or of the prize."""
    before: int
    after: int


@dataclass(frozen=True, slots=True)
class Posed:
    """The event of a word being put in play."""

    seat: int
    holder: int
    face: Face
    kind: Literal["posed"] = "posed"


@dataclass(frozen=True, slots=True)
class Replied:
    """The event of a seat answering."""

    reply: Reply
    kind: Literal["replied"] = "replied"


@dataclass(frozen=True, slots=True)
class Revealed:
    """The event of the true meaning being shown and scored."""

    question: Question
    truth: Choice
    example: str
    scores: tuple[Score, ...]
    kind: Literal["revealed"] = "revealed"


@dataclass(frozen=True, slots=True)
class Exchanged:
    """The event of a joker being exchanged."""

    seat: int
    joker: Face
    kind: Literal["exchanged"] = "exchanged"


@dataclass(frozen=True, slots=True)
class LastRoundCalled:
    """The event of the host calling the last round."""

    round: int
    kind: Literal["last_round"] = "last_round"


Event = Posed | Replied | Revealed | Exchanged | LastRoundCalled


def named_in(event: Event) -> tuple[list[int], list[Face]]:
    """List the seats that an event names, and the words that it shows."""
    match event:
        case Posed(seat, holder, face):
            return [seat, holder], [face]
        case Replied(Reply(seat)) | Exchanged(seat):
            return [seat], []
        case Revealed(question, _, _, scores):
            seats = [each.seat for each in question.replies] + [each.seat for each in scores]
            return [question.holder, *question.waiting, *seats], [question.face]
    return [], []
