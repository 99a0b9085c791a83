"""A data channel's message holds 256 KiB at most, so a long text goes in pieces."""

from algarabia.net.peers import LONGEST_FROM_HOST

PIECE = 15_000
MORE, LAST = "+", "."


def split(text: str) -> list[str]:
    starts = range(0, len(text), PIECE)
    return [(LAST if at == starts[-1] else MORE) + text[at : at + PIECE] for at in starts]


class Joiner:
    """A text that grows past the limit is dropped whole."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._length = 0

    def add(self, frame: str) -> str | None:
        self._length += max(1, len(frame) - 1)
        if self._length <= LONGEST_FROM_HOST:
            self._pieces.append(frame[1:])
        if frame.startswith(MORE):
            return None
        text = "".join(self._pieces) if self._length <= LONGEST_FROM_HOST else None
        self._pieces, self._length = [], 0
        return text
