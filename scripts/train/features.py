"""The value net's inputs, for numba: the twin of `algarabia.games.jackaroo.bots.features`.

Inputs are gathered in an array whose first cell counts them.
"""

from numpy import array

from algarabia.games.jackaroo.bots import layout as at
from algarabia.games.jackaroo.bots.layout import ENTRY, REACH
from algarabia.games.jackaroo.rules.board import HOLES, HOME
from algarabia.games.jackaroo.rules.cards import ACE, FOUR, JACK, KING, SEVEN
from train.compiled import Array, compiled
from train.engine import (
    DUEL,
    NOBODY,
    colour_played,
    is_based,
    is_protected,
    marble_at,
    side_of,
    steps_of,
)

STAGE = array(at.STAGE)
MOST_INPUTS = 200
RING, RUNS, THREATS, GUARDED, ROOM, SIDE = range(6)
"""The rows of the scratch array `notes`."""


@compiled
def put(inputs: Array, index: int) -> None:
    inputs[0] += 1
    inputs[inputs[0]] = index


@compiled
def progress_of(board: Array, marble: int) -> int:
    spot = board[marble]
    if spot >= HOLES:
        return int(80 if spot == HOME else HOLES + spot % 4)
    return int((spot - 19 * (marble // 4)) % HOLES)


@compiled
def put_zones(inputs: Array, board: Array, seat: int, notes: Array, rules: Array) -> None:
    for colour in range(4):
        taken = home = room = 0
        for marble in range(4 * colour, 4 * colour + 4):
            if board[marble] == HOME:
                home += 1
            elif board[marble] >= HOLES:
                taken |= 1 << board[marble] % 4
        while room < 4 and not taken >> room & 1:
            room += 1
        notes[ROOM, colour], notes[SIDE, colour] = room, side_of(colour, seat, rules)
        if rules[DUEL] and colour % 2:
            taken, home = 0b1111, 0
        put(inputs, at.ZONE + notes[SIDE, colour] * 16 + taken)
        put(inputs, at.AT_HOME + notes[SIDE, colour] * 5 + home)


@compiled
def sort_ring(board: Array, notes: Array, rules: Array) -> int:
    """Sort the marbles on the track into its order, and return their count."""
    count = 0
    for marble in range(16):
        if board[marble] < HOLES:
            place = count
            while place and board[notes[RING, place - 1]] > board[marble]:
                notes[RING, place] = notes[RING, place - 1]
                place -= 1
            notes[RING, place] = marble
            notes[THREATS, marble] = 0
            notes[GUARDED, marble] = is_protected(board, marble, NOBODY, rules)
            count += 1
    return count


@compiled
def put_track(inputs: Array, board: Array, notes: Array, rules: Array) -> None:
    count = sort_ring(board, notes, rules)
    for place in range(count):
        marble = notes[RING, place]
        colour, progress = notes[SIDE, marble // 4], progress_of(board, marble)
        left = (ENTRY - progress) % HOLES
        put(inputs, at.PLACE + colour * HOLES + progress)
        if left < REACH:
            put(inputs, at.FIT + (colour * REACH + left) * 5 + notes[ROOM, marble // 4])
        notes[RUNS, marble] = REACH
        for ahead in range(place + 1, place + count):
            other = notes[RING, ahead - count if ahead >= count else ahead]
            gap, theirs = (board[other] - board[marble]) % HOLES, notes[SIDE, other // 4]
            if gap > min(left, REACH):
                break
            put(inputs, at.GAP + (colour * 4 + theirs) * REACH + gap - 1)
            based = is_based(board, other, rules)
            if based or theirs == colour or (notes[GUARDED, other] and gap > 1):
                notes[RUNS, marble] = gap - 1
                put(inputs, at.RUN + colour * REACH + gap - 1)
                bar = 0 if theirs == colour else 1 if based else 2
                put(inputs, at.BARRED + (colour * 8 + STAGE[progress]) * 3 + bar)
                break
            notes[THREATS, other] += (colour ^ theirs) & 1
        behind = marble_at(board, (board[marble] - 4) % HOLES)
        if behind != NOBODY:
            notes[THREATS, behind] += (notes[SIDE, behind // 4] ^ colour) & 1
    for place in range(count):
        marble = notes[RING, place]
        danger = 3 if notes[GUARDED, marble] else min(2, notes[THREATS, marble])
        stage = STAGE[progress_of(board, marble)]
        put(inputs, at.DANGER + (notes[SIDE, marble // 4] * 8 + stage) * 4 + danger)


@compiled
def put_walk(inputs: Array, board: Array, marble: int, steps: int, notes: Array) -> int:
    """Add a walk's inputs, and return 1 if it looks possible."""
    progress, colour = progress_of(board, marble), marble // 4
    if progress >= HOLES:
        if steps < 0 or progress + steps >= 80:
            return 0
        for step in range(1, steps + 1):
            if marble_at(board, board[marble] + step) != NOBODY:
                return 0
        put(inputs, at.LANDING + progress + steps)
        return 1
    depth = steps - (ENTRY - progress) % HOLES
    if steps > notes[RUNS, marble] or depth > notes[ROOM, colour]:
        return 0
    put(inputs, at.LANDING + (HOLES - 1 + depth if depth > 0 else (progress + steps) % HOLES))
    for step in range(1 if steps == REACH else steps, steps + 1 - max(0, depth)):
        met = marble_at(board, (board[marble] + step) % HOLES)
        if met != NOBODY:
            put(inputs, at.HIT + notes[SIDE, met // 4] * 8 + STAGE[progress_of(board, met)])
    return 1


@compiled
def put_plan(inputs: Array, hand: Array, left: int, room: int, start: int, spent: int) -> None:
    """Add an input for how deep the cards could take a marble that is `left` steps from its
    entry."""
    one = two = more = 0
    for card in range(1, 14):
        for _ in range(0 if card in (FOUR, JACK) else hand[card]):
            was_one, was_two, was_more = one, two, more
            for steps in range(1, 14):
                if steps == card or (card == ACE and steps == 11) or (card == SEVEN and steps < 7):
                    one |= 1 << steps
                    two |= was_one << steps
                    more |= (was_two | was_more) << steps
    for short in range(room):
        steps = left + room - short
        if steps < 60 and (one | two | more) >> steps & 1:
            cards = 0 if one >> steps & 1 else 1 if two >> steps & 1 else 2
            put(inputs, at.PLAN + (start * 3 + min(2, short)) * 3 + min(2, cards + spent))
            return


@compiled
def put_plans(inputs: Array, board: Array, colour: int, hand: Array, notes: Array) -> None:
    room, home = notes[ROOM, colour], False
    for marble in range(4 * colour, 4 * colour + 4):
        progress = progress_of(board, marble)
        home |= progress == 80
        if progress < HOLES and STAGE[progress] < 2 and hand[FOUR]:
            put_plan(inputs, hand, (ENTRY + 4 - progress) % HOLES, room, 0, 1)
        elif progress < HOLES and STAGE[progress] > 3:
            barred = 1 if notes[RUNS, marble] < REACH else 0
            put_plan(inputs, hand, ENTRY - progress, room, barred, 0)
    if home and hand[FOUR] and (hand[KING] or hand[ACE]):
        fielder = KING if hand[KING] else ACE
        hand[fielder] -= 1
        put_plan(inputs, hand, 2, room, 2, 2)
        hand[fielder] += 1


@compiled
def put_uses(inputs: Array, board: Array, seat: int, card: int, notes: Array, rules: Array) -> int:
    """Add a card's inputs, and return how many ways there seem to be to play it."""
    colour, ways, fields = colour_played(board, seat, rules), 0, False
    for marble in range(4 * colour, 4 * colour + 4):
        if board[marble] == HOME:
            fields = card in (ACE, KING)
        elif card == JACK:
            if board[marble] < HOLES and not notes[GUARDED, marble]:
                ways += 1
        else:
            for way in range(2):
                steps = steps_of(card, way, rules)
                if steps:
                    ways += put_walk(inputs, board, marble, steps, notes)
    return ways + 1 if fields else ways


@compiled
def put_hand(
    inputs: Array, board: Array, seat: int, hand: Array, notes: Array, rules: Array
) -> None:
    colour, kept, usable = colour_played(board, seat, rules), 0, 0
    for card in range(1, 14):
        if not hand[card]:
            continue
        ways = put_uses(inputs, board, seat, card, notes, rules)
        for _ in range(hand[card]):
            put(inputs, at.CARD + (card - 1) * 3 + min(2, ways))
        kept += hand[card]
        usable += hand[card] if ways else 0
    put(inputs, at.USABLE + kept * 6 + usable)
    if kept:
        put_plans(inputs, board, colour, hand, notes)


@compiled
def describe(
    inputs: Array,
    board: Array,
    seat: int,
    hand: Array,
    sizes: Array,
    opener: int,
    attack: bool,
    notes: Array,
    rules: Array,
) -> None:
    """Write the inputs for the table as the seat's play leaves it."""
    inputs[0] = 0
    put_zones(inputs, board, seat, notes, rules)
    put_track(inputs, board, notes, rules)
    put_hand(inputs, board, seat, hand, notes, rules)
    step = 1 + rules[DUEL]
    for other in range(3):
        put(inputs, at.HELD + other * 6 + sizes[(seat + (1 + other) * step) % 4])
    put(inputs, at.OPENER + sizes[seat] * 4 + (opener - seat) % 4 // step)
    if attack:
        put(inputs, at.ATTACK)
    for setting in range(at.LEARNT_RULES):
        if rules[setting]:
            put(inputs, at.RULE + setting * 2 + rules[setting] - 1)
