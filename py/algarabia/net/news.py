"""What a device's place at the table tells its screen."""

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


News = AnyUpdate | Jumped | NewHost | React | Signal
