"""What a node tells its screen."""

from dataclasses import dataclass

from algarabia.match.update import AnyUpdate
from algarabia.net.messages import React, Signal


@dataclass(frozen=True)
class Jumped:
    """The game is to be shown afresh: a new deal, a new seat, or a position out of order."""


@dataclass(frozen=True)
class NewHost:
    dropped: int
    """Plays that this device had seen, and that no longer count."""


@dataclass(frozen=True)
class Rewound:
    """The host came back without its last plays, which it had been unable to store."""

    dropped: int


@dataclass(frozen=True)
class EndedElsewhere:
    """The match that this device was in was finished or given up without it."""


@dataclass(frozen=True)
class GaveWay:
    """This device's lobby has closed, because another match in the room comes first."""


@dataclass(frozen=True)
class Signalled:
    device: str
    signal: Signal


News = AnyUpdate | Jumped | NewHost | Rewound | EndedElsewhere | GaveWay | React | Signalled
