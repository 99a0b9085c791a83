"""When the host changes: a take-over's first position, and which of two hosts gives way."""

from dataclasses import dataclass
from typing import Any

from algarabia.core.game import AnyGame
from algarabia.match.host import Host
from algarabia.net.messages import Claim

GATHERING = 4.0
"""Seconds that a new host waits for the other guests' views."""
VERDICT = 10.0
"""Seconds for which a host that has overruled another cannot itself give way to it."""

Views = dict[int, dict[int, Any]]
"""As JSON, by play and then by seat."""


@dataclass
class Gathering:
    until: float
    expected: list[str]
    offers: dict[str, Views]
    """By device, the new host's own first."""

    def is_done(self, now: float) -> bool:
        return now >= self.until or all(device in self.offers for device in self.expected)

    def resume(self, game: AnyGame, seed: int) -> Host:
        """From the newest play that all hold; or failing that, that most hold."""
        own, *others = self.offers.values()
        plays = max(own, key=lambda plays: (sum(plays in offer for offer in others), plays))
        views, host = own[plays], _imagined(game, own[plays], plays, seed)
        for offer in others:
            try:
                host = _imagined(game, views | offer[plays], plays, seed)
                views = views | offer[plays]
            except (ValueError, LookupError):
                continue  # It has no view of that play, or one that cannot be true: dealt again.
        return host


def _imagined(game: AnyGame, written: dict[int, Any], plays: int, seed: int) -> Host:
    views = {seat: game.codecs.view.read(view) for seat, view in written.items()}
    return Host.take_over(game, views, plays, seed)


def beats(mine: Claim, theirs: Claim, people: int, tie: bool) -> bool:
    """The later table; then more people, more plays, the lower seat. A rival cannot have more
    people than the table's `people` leave it."""
    rival_people = min(theirs.people, max(0, people - mine.people))
    own = mine.opened, mine.people, mine.plays, -mine.seat, tie
    return own > (theirs.opened, rival_people, theirs.plays, -theirs.seat, not tie)
