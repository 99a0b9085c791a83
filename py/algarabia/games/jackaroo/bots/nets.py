"""The two learnt nets. The value net rates a table with care; the policy net, ten times as fast,
only ranks one turn's plays.

An input's weights are packed into one integer, a lane for each unit, so that a first layer
is a sum of a few dozen integers. `scripts/train` makes the file of weights.
"""

import pkgutil
import struct
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import compress
from operator import getitem, mul
from pathlib import Path

from algarabia.games.jackaroo.bots import layout
from algarabia.games.jackaroo.bots.features import PROGRESS
from algarabia.games.jackaroo.bots.layout import FINE_UNIT, NARROW, POLICY_WIDE, UNIT, WIDE
from algarabia.games.jackaroo.rules.board import HOME, SEATS, Board, colour_of, safe_slot
from algarabia.games.jackaroo.rules.cards import JACK, KING, Card
from algarabia.games.jackaroo.rules.house import CLASSIC, Rules
from algarabia.games.jackaroo.rules.play import Play, after
from algarabia.games.jackaroo.rules.sides import colours_in_play, goal_of

WEIGHTS = {8: Path(__file__).with_name("weights.bin"), 4: Path(__file__).with_name("weights-4.bin")}
"""The files of weights, by the marbles that a side must make safe."""


def _in_lanes(values: Iterable[int], bits: int) -> int:
    return sum([value << bits * lane for lane, value in enumerate(values)])


def _rectify(total: int, tops: int) -> int:
    """Clear each 16-bit lane that is negative. `tops` has the top bit of every lane."""
    total += tops
    positive = total & tops
    return total & positive - (positive >> 15)


class _Rows(dict[int, int]):
    """A first layer. Each row is unpacked at first use, so that loading takes no time."""

    def __init__(self, data: bytes, width: int) -> None:
        self._data, self._width = data, width
        self.tops = _in_lanes([1 << 15] * width, 16)

    def __missing__(self, index: int) -> int:
        start, lanes = index * (1 + self._width), bytearray(2 * self._width)
        lanes[::2] = self._data[start + 1 : start + 1 + self._width]
        self[index] = (int.from_bytes(lanes, "little") - (self.tops >> 8)) * self._data[start]
        return self[index]


class ValueNet:
    """The net that rates a table, as the log odds of winning."""

    _wide = struct.Struct(f"<{WIDE}H")
    _narrow = struct.Struct(f"<{NARROW + 1}i")

    def __init__(self, first: bytes, later: Sequence[int]) -> None:
        """Load the weights. The second layer has one more unit, which goes straight to the
        output."""
        end = (NARROW + 1) * WIDE
        self._rows = _Rows(first, WIDE)
        self._columns = [_in_lanes(later[unit:end:WIDE], 32) for unit in range(WIDE)]
        self._tops = _in_lanes([1 << 31] * (NARROW + 1), 32)
        self._biases = _in_lanes(later[end:-NARROW], 32) * UNIT + self._tops
        self._last = later[-NARROW:]

    def odds(self, inputs: Iterable[int]) -> float:
        """Compute the log odds of winning."""
        total = _rectify(sum(map(self._rows.__getitem__, inputs)), self._rows.tops)
        wide = self._wide.unpack(total.to_bytes(self._wide.size, "little"))
        total = sum(map(mul, filter(None, wide), compress(self._columns, wide)), self._biases)
        *narrow, direct = self._narrow.unpack(
            (total ^ self._tops).to_bytes(self._narrow.size, "little")
        )
        bent = sum([unit * last for unit, last in zip(narrow, self._last, strict=True) if unit > 0])
        return float((direct + bent / FINE_UNIT) / (UNIT * FINE_UNIT))


class PolicyNet:
    """The fast net that ranks one turn's plays."""

    POINT = 4 * UNIT
    """The difference in `ranks` that stands for 1 in log odds."""

    def __init__(self, first: bytes, players: int = SEATS) -> None:
        rows = _Rows(first, POLICY_WIDE)
        self._tops, self._bias = rows.tops, rows[layout.POLICY_BIAS]
        self._cards = [0, *(rows[layout.POLICY_CARD + rank] for rank in range(13))]
        places = [[[rows[81 * side + p] for p in each] for each in PROGRESS] for side in range(4)]
        colours = colours_in_play(players)

        def rows_of(marble: int, own: int) -> list[int]:
            colour = colour_of(marble)
            by_spot = places[layout.PLACES[players][(colour - own) % 4]][colour]
            parked = by_spot[safe_slot(colour, 1 + marble % 4)]
            return by_spot if colour in colours else [parked] * len(by_spot)

        self._marbles = [[rows_of(marble, own) for marble in range(16)] for own in colours]

    def ranks(
        self, board: Board, seat: int, hand: Sequence[Card], plays: Sequence[Play]
    ) -> list[int]:
        """Score each play, higher for a better play."""
        marbles, cards, ranks = self._marbles[seat], self._cards, []
        held = sum(map(cards.__getitem__, hand), self._bias)
        now = sum(map(getitem, marbles, board), held)
        for play in plays:
            card, _, moves = play
            total, landed = now, HOME
            for start, end in moves:
                if (
                    start == HOME
                    or card == KING
                    or end == landed
                    or (end in board and card != JACK)
                ):
                    # There may be a capture, so more than the mover's row may change.
                    total = sum(map(getitem, marbles, after(board, play)), held)
                    break
                rows = marbles[board.index(start)]
                total, landed = total + rows[end] - rows[start], end
                if card == JACK:
                    rows = marbles[board.index(end)]
                    total += rows[start] - rows[end]
            # The output is the even units less the odd. 2**16 is -1 modulo 65537, so that is
            # a remainder, shifted to keep it from wrapping.
            ranks.append((_rectify(total - cards[card], self._tops) + 32768) % 65537)
        return ranks


def read_nets(data: bytes, players: int = SEATS) -> tuple[ValueNet, PolicyNet]:
    first = layout.INPUTS * (1 + WIDE)
    second = first + layout.POLICY_INPUTS * (1 + POLICY_WIDE)
    later = struct.unpack(f"<{(NARROW + 1) * (WIDE + 1) + NARROW}h", data[second:])
    return ValueNet(data[:first], later), PolicyNet(data[first:second], players)


def nets(rules: Rules = CLASSIC) -> tuple[ValueNet, PolicyNet]:
    return _load(goal_of(rules), rules.players)


@cache
def _load(goal: int, players: int) -> tuple[ValueNet, PolicyNet]:
    # Through the importer, since the browser runs this package from a zip.
    return read_nets(pkgutil.get_data(__name__, WEIGHTS[goal].name) or b"", players)
