"""How long things take at the table, and how a bot thinks without holding up the page."""

import asyncio
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from algarabia.shell.settings import Pace

T = TypeVar("T")


class Tempo(NamedTuple):
    """The timings of one pace."""

    slowness: float
    """The factor that multiplies every cue's times."""
    pause: float
    """The seconds before a bot plays, or a forced play is made."""
    thought: float
    """The longest that a bot thinks."""


TEMPOS: dict[Pace, Tempo] = {
    "relaxed": Tempo(1.8, 0.55, 0.38),
    "brisk": Tempo(1, 0.08, 0.38),
    "instant": Tempo(0, 0, 0.016),
}

SLICE = 0.008
BREATH = 0.004
"""The seconds of sleep between slices of thought. Shorter sleeps starve the browser's frames: 0 in
Firefox, and 0.001 in Chromium."""


async def think(thoughts: Iterable[T | None], seconds: float = float("inf")) -> T | None:
    """Run a generator in slices, and return its last thought before time is up. If there was none,
    return the first after it."""
    best = None
    start = sliced = time.perf_counter()
    for thought in thoughts:
        best, now = best if thought is None else thought, time.perf_counter()
        if best is not None and now - start >= seconds:
            break
        if now - sliced >= SLICE:
            await asyncio.sleep(BREATH)
            sliced = time.perf_counter()
    return best


async def wait(event: asyncio.Event, seconds: float | None) -> None:
    """Wait until the event is set, or this long has passed."""
    if seconds is None or seconds > 0:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await event.wait()
