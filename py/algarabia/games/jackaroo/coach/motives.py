"""Why one play is better than another, as codes for the screen to put into words."""

from dataclasses import dataclass
from enum import Enum, auto

from algarabia.games.jackaroo.rules.cards import Card


class Motive(Enum):
    """A reason to prefer a play. Each is true of the better play, and not of the one that it is
    compared with."""

    ONLY_PLAY = auto()
    """The motive when there is no other play, or all come to the same."""
    WINS = auto()
    """It wins the game."""
    CAPTURES = auto()
    """It sends the rivals' `marble` home."""
    SETS_BACK = auto()
    """It swaps or pushes the rivals' `marble` to a worse place."""
    FIELDS = auto()
    """It brings the team's `marble` out of home."""
    REACHES_SAFETY = auto()
    """It takes the team's `marble` into its safe zone, or deeper into it."""
    ADVANCES = auto()
    """It brings the team's `marble` nearer its safe zone: by a walk, a 4 backward or a swap."""
    SPARES = auto()
    """It leaves the team's `marble` be. The other play sends it home or to a worse place."""
    ESCAPES = auto()
    """It has the team's `marble` out of the reach of `colour`'s `card`, were that seat to hold
    one. The marble may have left that reach, stayed out of it, or gained protection."""
    THREATENS = auto()
    """It has the rivals' `marble` within the team's reach."""
    BLOCKS = auto()
    """It bars the way of the rivals' `marble`."""
    KEEPS = auto()
    """It keeps `card`, which the other play spends. If `follows` is set, `card` is a 4, kept
    for after that Ace or King has fielded a marble."""
    SETS_UP = auto()
    """After it, the kept `card` can take the team's `marble` into its safe zone."""
    ATTACKS = auto()
    """It costs `colour`'s seat a card and its turn."""
    PLAYS_OUT_BETTER = auto()
    """No one thing decided: it did a little better over the deals that were imagined."""


@dataclass(frozen=True, slots=True)
class Why:
    """A motive and its particulars. Those that it does not name are None."""

    motive: Motive
    marble: int | None = None
    """The marble's number, 0 to 15, as `Board` numbers them."""
    colour: int | None = None
    card: Card | None = None
    follows: Card | None = None
