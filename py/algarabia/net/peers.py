"""The device at the other end of a link, and the limits that it is held to."""

from dataclasses import dataclass

from algarabia.net.messages import Heartbeat

BEAT = 2.0
SLOW = 4.5
AWAY = 8.0
"""Seconds of silence. With a tick and a message on top, an absence shows within ten."""
LOST = 30.0
ASLEEP = 3.0
"""A gap between ticks that means this device was asleep, and not that the others were silent."""

LONGEST = 256 * 1024
LONGEST_FROM_HOST = 2 * 1024 * 1024
"""In characters. The host sends the table's words."""
RATE, BURST = 40, 100
"""Messages a second, and at once. A guest allows its host five times the rate."""
MOST_LINKS = 32


@dataclass(eq=False)
class Peer:
    link: str
    heard: float
    beat: Heartbeat | None = None
    protocol: int | None = None
    """Only if it is not ours."""
    allowance: float = BURST
    counted: float = 0

    @property
    def device(self) -> str:
        """As it says of itself. Only a host checks that, by the token."""
        return self.beat.device if self.beat else ""

    def admits(self, text: str, now: float, is_host: bool) -> bool:
        rate = RATE * (5 if is_host else 1)
        self.allowance = min(BURST, self.allowance + rate * (now - self.counted))
        self.counted = now
        if self.allowance < 1:
            return False
        self.allowance -= 1
        return len(text) <= (LONGEST_FROM_HOST if is_host else LONGEST)


def after_sleep(heard: float, slept_at: float, now: float) -> float:
    """Whoever was present gets a fresh period, and an absence is not lengthened by the sleep."""
    return now if slept_at - heard < AWAY else heard + now - slept_at
