"""The messages that a device has refused, and why, for a report of a fault."""

import re
from collections import deque

from algarabia.core.codec import fault

KEPT = 20
LONGEST_REASON = 200
_KIND = re.compile(r'"kind": ?"([a-z_]{1,20})"')


class Refusals:
    """Counts refused messages, and keeps the latest reasons. It keeps no message's text, which
    may hold a token or a hand."""

    def __init__(self) -> None:
        self.count = 0
        self.reasons: deque[str] = deque(maxlen=KEPT)
        """Each once, the latest last, so that a flood of one does not push out the rest."""

    def note(self, text: str, error: ValueError) -> None:
        kind = _KIND.search(text, 0, 100)
        reason = f"{kind[1] if kind else 'packet'}: {fault(error)}"[:LONGEST_REASON]
        self.count += 1
        if reason in self.reasons:
            self.reasons.remove(reason)
        self.reasons.append(reason)
