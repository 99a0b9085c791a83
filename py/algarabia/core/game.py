"""What any game offers. A game is pure: it has no clock, no I/O and no randomness of its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from algarabia.core.chance import Chance
from algarabia.core.codec import Codec
from algarabia.core.model import Model

State = TypeVar("State")
Action = TypeVar("Action")
View = TypeVar("View")
Event = TypeVar("Event")

Level = Literal["easy", "normal", "expert"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "expert")

STAND_IN, OVERDUE = "stand-in", "overdue"
"""What plays a person's seat, in place of a level: while they are away, and when their time is
up."""

TABLE = -1
"""The seat number that stands for the table itself. Its view shows no hand, and its actions are the
host's."""

Bot = Callable[[View, Sequence[Action], Random], Iterator[Action]]
"""A generator function that yields its best choice so far, at least once. Whoever runs it decides
when time is up."""


class Refused(Exception):
    """The error for an action that the seat may not take now."""


class Codecs(NamedTuple):
    """How a game's values are written as JSON, and checked when they are read back."""

    state: Codec
    action: Codec
    view: Codec
    event: Codec


class Game(ABC, Generic[State, Action, View, Event]):
    """One table's game: the rules and settings, which never change during play.

    Events are public. Whatever only one seat may know reaches it through its view.
    """

    name: ClassVar[str]
    codecs: ClassVar[Codecs]
    settings: Model
    seats: int

    @classmethod
    @abstractmethod
    def restore(cls, settings: object) -> "AnyGame":
        """Make the game whose `settings` were written as this JSON value."""

    @abstractmethod
    def start(self, chance: Chance) -> State: ...

    @abstractmethod
    def actions(self, state: State, seat: int) -> Sequence[Action]:
        """List what the seat may do now. Several seats may have actions at once. The list is
        empty only if the seat has nothing to do."""

    def allows(self, state: State, seat: int, action: Action) -> bool:
        """Say whether the seat may do this now. A game overrides it for actions that cannot be
        listed, such as writing a text."""
        return action in self.actions(state, seat)

    @abstractmethod
    def advance(
        self, state: State, seat: int, action: Action, chance: Chance
    ) -> tuple[State, Sequence[Event]]:
        """Apply an action without checking it. It is for one that `allows` would pass."""

    def apply(
        self, state: State, seat: int, action: Action, chance: Chance
    ) -> tuple[State, Sequence[Event]]:
        """Check and apply an action, and return the next state and what happened on the way."""
        if not self.allows(state, seat, action):
            raise Refused(f"seat {seat} may not play {action}")
        return self.advance(state, seat, action, chance)

    @abstractmethod
    def winners(self, state: State) -> tuple[int, ...]:
        """List the winning seats, or none while play goes on."""

    def scores(self, state: State) -> tuple[int, ...]:
        """Give each seat's score, or nothing in a game that keeps none."""
        return ()

    @abstractmethod
    def view(self, state: State, seat: int) -> View:
        """Build what the seat can see. It is built up from nothing, never a state with secrets
        removed."""

    @abstractmethod
    def imagine(self, views: Sequence[View], rng: Random) -> State:
        """Make a whole state that fits these views of one moment, the unseen cards dealt at
        random."""

    def taken_over(self, state: State, chance: Chance) -> State:
        """Give the state that a new host goes on from, having imagined this one."""
        return state

    def action_shown(self, events: Sequence[Event]) -> Action | None:
        """Give the action that these events tell of, in a game that has `following`."""
        return None

    def following(self, views: Sequence[View], action: Action) -> tuple[State, Sequence[Event]]:
        """Work out what a device with these views sees after an action that reveals nothing else.
        A guest can then save the action alone. Raises Refused for any other."""
        raise Refused("what follows an action cannot be worked out")

    def time_to_show(self, events: Sequence[Event]) -> float:
        """Give the seconds that a turn's timer waits for these events to be acted out."""
        return 0

    @abstractmethod
    def check(self, state: State) -> None:
        """Validate a state. Raises ValueError if a piece is lost or doubled, or play could not go
        on from here."""

    @abstractmethod
    def check_event(self, event: Event) -> None:
        """Validate an event. Raises ValueError unless it could happen at this table."""

    def fitted(self, views: Sequence[View], seats: Sequence[int], rng: Random) -> State:
        """Imagine a state that fits views from outside. Raises ValueError unless they could all be
        true."""
        try:
            state = self.imagine(views, rng)
            self.check(state)
            if [self.view(state, seat) for seat in seats] == list(views):
                return state
        except (LookupError, ArithmeticError) as error:
            raise ValueError("the views are of no possible game") from error
        raise ValueError("the views disagree")


AnyGame = Game[Any, Any, Any, Any]
"""The type of any game, for code that only passes its values on."""

BotFactory = Callable[[Any, str, int], Bot[Any, Any]]
"""A function that makes a game's bot of a level. The seed fixes whatever is personal to it."""


def play_at_random(view: object, actions: Sequence[Action], rng: Random) -> Iterator[Action]:
    yield rng.choice(actions)
