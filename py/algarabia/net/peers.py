"""Another device's run: how it is reached, whether it is there, and what waits to go to it."""

from math import inf
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from algarabia.core.model import Model
from algarabia.net.budget import Allowance
from algarabia.net.cipher import Cipher
from algarabia.net.identity import Device

Path = Literal["direct", "member", "relay"]
FAST: tuple[Path, ...] = ("direct", "member")

BEAT, RELAY_BEAT = 2.0, 20.0
"""Seconds between heartbeats: on a fast path, and on the relays."""
FAILED = 4.5
"""Seconds of silence after which a fast path is left for the next."""
AWAY, RELAY_AWAY = 8.0, 50.0
"""Seconds of silence after which a device is away."""
REMEMBERED = 150.0
"""Seconds for which heartbeats go on to a device that is away."""
RATE, BURST = 100, 200
"""Packets a second, and at once."""

Run = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{16}$")]
Tag = Annotated[str, StringConstraints(max_length=6)]


class Ping(Model):
    """The transport's own message, which leads each heartbeat."""

    hears: tuple[Path, ...] = Field(default=(), max_length=3)
    """The fast paths by which the sender has just heard the receiver."""
    deaf: bool = False
    """Whether it has not heard the receiver at all for too long."""
    slow: bool = False
    """Whether its heartbeats come at the relays' pace."""
    near: tuple[tuple[Device, Run], ...] = Field(default=(), max_length=32)
    """Whom it has a direct path to, and will pass packets on to."""
    relays: tuple[Tag, ...] = Field(default=(), max_length=16)
    answer: bool = False
    """Whether it wants a heartbeat back at once."""
    bye: bool = False


class Peer:
    def __init__(self, device: str, run: str, cipher: Cipher, now: float) -> None:
        self.device, self.run, self.cipher = device, run, cipher
        self.proven = False
        """Whether a packet of its own has been opened."""
        self.link: str | None = None
        self.carrier: Peer | None = None
        """The member through whom it is reached, or is being tried."""
        self.path: Path = "relay"
        self.ping = Ping()
        self.heard: dict[Path, float] = {}
        self.met = now
        self.present_until = -inf
        self.remembered_until = now + RELAY_AWAY
        self.queue: list[str] = []
        self.due = inf
        """When the queue must go, if its path is the relays."""
        self.beat_due = now
        self.probe_due = now
        self.beaten = -inf
        """When its last heartbeat went by the relays."""
        self.wants_answer = False
        self.excused = False
        """Whether its silence has been excused by this device's sleep."""
        self.allowance = Allowance(BURST, RATE)

    def is_present(self, now: float) -> bool:
        return now < self.present_until

    def hears(self, now: float) -> tuple[Path, ...]:
        return tuple(path for path in FAST if now - self.heard.get(path, -inf) < FAILED)

    def works(self, path: Path, now: float) -> bool:
        """Say whether a fast path has lately carried packets both ways."""
        open_ = self.link if path == "direct" else self.carrier
        return bool(open_) and path in self.ping.hears and now - self.heard.get(path, -inf) < FAILED

    def is_deaf_to_it(self, now: float) -> bool:
        return not self.is_present(now) and (self.proven or now - self.met > AWAY)

    def note_packet(self, path: Path, now: float) -> None:
        self.heard[path], self.proven, self.excused = now, True, False
        self.present_until = now + (RELAY_AWAY if path == "relay" or self.ping.slow else AWAY)
        self.remembered_until = self.present_until + REMEMBERED

    def excuse_sleep(self, slept_at: float, now: float) -> None:
        """Give a fresh period to a peer that was present when this device fell asleep."""
        if self.is_present(slept_at) and not self.excused:
            self.present_until, self.excused = max(self.present_until, now + AWAY), True
        if slept_at < self.remembered_until:
            self.remembered_until = max(self.remembered_until, now + RELAY_AWAY)

    def beat_by(self, when: float) -> None:
        self.beat_due = min(self.beat_due, when)
