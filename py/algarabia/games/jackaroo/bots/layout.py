"""What the nets are shown, and where each block of inputs starts.

All is told from one seat: its colour is 0, the next seat's 1, and so on. A marble's progress
counts from its own base: 0 to 75 on the track, and 76 to 79 in its safe zone.

In a duel the rival's colour takes the place of the next seat's, and the two that are not on the
board are shown as safe. No game to four marbles looks like that, so one pair of nets learns both.
"""

from math import prod

ENTRY = 74
REACH = 13
"""The longest walk."""

STAGE = (0, 1, 1, *[2] * 14, *[3] * 19, *[4] * 15, *[5] * 11, *[6] * 7, *[7] * 6, 1)
"""The stretch of the track, by progress. Within one, a marble is worth about the same."""

PLACES = {4: (0, 1, 2, 3), 2: (0, 2, 1, 3)}
"""By the number of players: the place in the inputs of each colour, counted from the seat's."""
LEARNT_RULES = 12
"""How many of the house rules, in order, the value net is told."""

_sizes: list[int] = []


def _block(*shape: int) -> int:
    _sizes.append(prod(shape))
    return sum(_sizes[:-1])


PLACE = _block(4, 76)  # Colour, progress.
ZONE = _block(4, 16)  # Colour, the safe slots taken as bits.
AT_HOME = _block(4, 5)  # Colour, marbles.
FIT = _block(4, REACH, 5)  # Colour, steps to the entry, free slots at the zone's mouth.
GAP = _block(4, 4, REACH)  # Colour, the colour of a marble within its reach, holes between.
RUN = _block(4, REACH)  # Colour, free holes before a marble that it cannot pass.
BARRED = _block(4, 8, 3)  # Colour, stage, what bars it: its own colour, a base, a pair.
DANGER = _block(4, 8, 4)  # Colour, stage, rivals that reach it (0, 1, more) or protected.
CARD = _block(13, 3)  # A card kept, marbles that it could move (0, 1, more).
LANDING = _block(80)  # The progress to which a kept card walks a marble.
HIT = _block(4, 8)  # The colour and stage of a marble that a kept card captures.
PLAN = _block(3, 3, 3)  # Cards make a marble safe: free, barred or home; slots short; cards.
USABLE = _block(6, 6)  # Cards kept, and how many of them could move a marble.
HELD = _block(3, 6)  # Another seat, its cards.
OPENER = _block(6, 4)  # Cards kept, the seat that opens the next round.
ATTACK = _block(1)  # The next seat must burn a card.
RULE = _block(LEARNT_RULES, 2)  # A setting, which of the values that are not classic.
INPUTS = sum(_sizes)

WIDE, NARROW = 128, 16
"""The widths of the value net's two hidden layers."""

POLICY_CARD = 4 * 81
"""The start of the policy net's inputs for the cards kept. Before them it sees only each colour's
progress (80 is home)."""
POLICY_BIAS = POLICY_CARD + 13
POLICY_INPUTS = POLICY_BIAS + 1
POLICY_WIDE = 32

UNIT = 1024
"""The stored value of 1.0 in a first layer. Weights are stored as whole numbers."""
FINE_UNIT = 4096
"""The stored value of 1.0 in the later layers."""
