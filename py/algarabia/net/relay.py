"""One relay: the state of its socket, what it may still be sent, and how it has behaved."""

import hashlib
from typing import Literal

from algarabia.net.budget import Allowance

State = Literal["closed", "opening", "subscribing", "listening"]
Trouble = Literal["", "unreachable", "mute", "limited", "refuses", "clock"]

RESTS: dict[Trouble, tuple[float, float]] = {
    "mute": (20, 600),
    "limited": (8, 180),
    "refuses": (120, 1800),
    "clock": (1, 60),
}
"""Seconds without events after the first such answer, doubled at each repeat up to the second."""
LONGEST_RETRY = 15.0


class Relay:
    def __init__(self, url: str) -> None:
        self.url = url
        self.tag = hashlib.sha256(url.rstrip("/").encode()).hexdigest()[:6]
        """Its name between devices, whose lists of relays may differ."""
        self.state: State = "closed"
        self.deadline: float = 0
        """When a closed socket is opened, or an answer that is awaited is given up."""
        self.pinged = False
        self.trouble: Trouble = ""
        self.said = ""
        """Its own words for its last refusal, for a report."""
        self.round_trip: float | None = None
        self.events = self.bytes = 0
        self._rests_until: float = 0
        self._refusals = self._failures = 0
        # At most 58 in any minute and 700 in any hour, however they fall.
        self._allowances = Allowance(14, 44 / 60), Allowance(300, 400 / 3600)

    def room(self, now: float) -> float:
        """Count the events that it may be sent now."""
        if self.state != "listening" or (now < self._rests_until and self.trouble != "mute"):
            return 0
        return min(each.left(now) for each in self._allowances)

    def is_due_a_trial(self, now: float) -> bool:
        """Say whether it has misbehaved, and has rested long enough to be tried again."""
        return bool(self.trouble) and now >= self._rests_until

    def spend(self, frame: str, now: float) -> None:
        for each in self._allowances:
            each.take(now)
        self.events, self.bytes = self.events + 1, self.bytes + len(frame)

    def forgive(self) -> None:
        self.trouble, self._refusals, self._rests_until = "", 0, 0

    def delivered(self, round_trip: float) -> None:
        self.forgive()
        self.round_trip = round_trip

    def misbehaved(self, trouble: Trouble, now: float) -> None:
        if self.trouble == trouble and now < self._rests_until:
            return  # One burst of events is one offence.
        first, longest = RESTS[trouble]
        self._rests_until = now + min(longest, first * 2**self._refusals)
        self.trouble, self._refusals = trouble, min(10, self._refusals + 1)

    def subscribed(self) -> None:
        self.state, self._failures = "listening", 0
        if self.trouble == "unreachable":
            self.trouble = ""

    def lost(self, now: float) -> None:
        self.state, self.trouble, self.pinged = "closed", "unreachable", False
        self.deadline = now + min(LONGEST_RETRY, 0.5 * 2**self._failures)
        self._failures = min(10, self._failures + 1)


def trouble_in(answer: str) -> Trouble:
    """Classify the words of an `OK false`, by NIP-01's prefixes."""
    if answer.startswith("rate-limited"):
        return "limited"
    return "clock" if answer.startswith("invalid") else "refuses"
