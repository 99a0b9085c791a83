"""A take-over: the views that a new host gathers, and the position that it resumes from."""

from dataclasses import dataclass
from typing import Any

from algarabia.core.game import AnyGame
from algarabia.match.host import Host

GATHERING = 6.0
"""Seconds that a new host waits for the other guests' views."""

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
