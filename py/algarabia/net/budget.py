"""Allowances that refill with time."""

from dataclasses import dataclass, field


@dataclass
class Allowance:
    """A token bucket: in any `t` seconds it allows at most `burst + rate * t`."""

    burst: float
    rate: float
    _left: float = field(init=False)
    _counted: float | None = None

    def __post_init__(self) -> None:
        self._left = self.burst

    def left(self, now: float) -> float:
        if self._counted is not None:
            self._left = min(self.burst, self._left + self.rate * max(0, now - self._counted))
        self._counted = now
        return self._left

    def take(self, now: float) -> bool:
        """Use one, if there is one."""
        allowed = self.left(now) >= 1
        self._left -= allowed
        return allowed
