"""A game's whole state, what a seat sees of it, its actions and its events."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

Text = Annotated[str, StringConstraints(max_length=3000)]
Score = Annotated[int, Field(ge=0, le=10_000)]
Source = Literal["written", "lent", "bluffed"]
"""Where a seat's meaning came from. One that is `bluffed` is a decoy at a bot's own seat."""
NO_VOTE = -1


@dataclass(frozen=True, slots=True)
class Submission:
    """A seat's false meaning. It has no text if there was none left to lend."""

    text: Text
    source: Source


@dataclass(frozen=True, slots=True)
class Lie:
    """A false meaning, once it is turned over."""

    word: int
    text: Text
    authors: tuple[int, ...]
    """The seats that it scores for."""
    borrowers: tuple[int, ...]
    voters: tuple[int, ...]
    is_written: bool
    """Whether somebody made it up."""


@dataclass(frozen=True, slots=True)
class State:
    round: int
    used: tuple[int, ...]
    """The words so far, by their places in the settings. The last is in play."""
    scores: tuple[Score, ...]
    submissions: tuple[Submission | None, ...]
    options: tuple[Text, ...]
    """The meanings to vote on; none while they are being written."""
    votes: tuple[int | None, ...]
    best: Lie | None
    winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class View:
    """What one seat sees. Of the others it has only who has finished."""

    seat: int
    round: int
    used: tuple[int, ...]
    scores: tuple[Score, ...]
    options: tuple[Text, ...]
    finished: tuple[int, ...]
    submission: Submission | None
    vote: int | None
    best: Lie | None
    winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Write:
    """The one action that is not listed: any text that the game has no objection to."""

    text: Text
    kind: Literal["write"] = "write"


@dataclass(frozen=True, slots=True)
class Borrow:
    """Be lent a decoy, which earns nothing."""

    kind: Literal["borrow"] = "borrow"


@dataclass(frozen=True, slots=True)
class Bluff:
    """Use a decoy and score for it, as a bot does at its own seat."""

    kind: Literal["bluff"] = "bluff"


@dataclass(frozen=True, slots=True)
class Vote:
    option: int
    """The meaning's place, or `NO_VOTE`."""
    kind: Literal["vote"] = "vote"


Action = Write | Borrow | Bluff | Vote


@dataclass(frozen=True, slots=True)
class Finished:
    """The event of a seat having written, or voted."""

    seat: int
    voted: bool
    kind: Literal["finished"] = "finished"


@dataclass(frozen=True, slots=True)
class Shuffled:
    """The event of the meanings being put to the vote."""

    options: tuple[Text, ...]
    kind: Literal["shuffled"] = "shuffled"


@dataclass(frozen=True, slots=True)
class Exposed:
    """The event of a false meaning that drew votes being turned over."""

    lie: Lie
    kind: Literal["exposed"] = "exposed"


@dataclass(frozen=True, slots=True)
class Revealed:
    """The event of the truth being told, with all that the round came to."""

    word: int
    round: int
    lies: tuple[Lie, ...]
    """Each that drew a vote or was a seat's, the most believed last."""
    knew: tuple[int, ...]
    gains: tuple[Score, ...]
    scores: tuple[Score, ...]
    kind: Literal["revealed"] = "revealed"


Event = Finished | Shuffled | Exposed | Revealed
