"""What a game's lesson is made of."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from algarabia.core.game import AnyGame


class Lesson(NamedTuple):
    """A few stacked positions, each played from seat 0 with a teacher's words above it."""

    positions: Sequence[tuple[AnyGame, object]]
    """Each step's game and state."""
    words: Callable[[], Sequence[tuple[str, str]]]
    """A function that gives each step's instruction, and what to say once it is done."""
    step_ends: Literal["after a play", "at a pause"]
    """When a step ends. A pause is a cue that waits for "continue". Bots answer the learner's play
    to reach it."""
