"""Jackaroo's rules over arrays, for numba. `agreement.py` holds them to the real ones.

A play is a row: the sixteen spots that it leaves, its card, and its kind. A seat goes by its
colour, so a duel has seats 0 and 2.
"""

from algarabia.games.jackaroo.rules.board import HOLES, HOME
from algarabia.games.jackaroo.rules.cards import ACE, FIVE, FOUR, JACK, KING, QUEEN, SEVEN, TEN
from algarabia.games.jackaroo.rules.house import Rules
from train.compiled import Array, compiled

SETTINGS = list(Rules.model_fields)
"""The names of the house rules, in order. Rules are an array with each setting's value by number.
Classic is 0."""
KING_CAPTURES_OWN = SETTINGS.index("king_own")
NO_OWN_LANDING = SETTINGS.index("own_landing")
ANY_BASE = SETTINGS.index("base_protects")
PAIRS = SETTINGS.index("pair_protects")
THROW_IN = SETTINGS.index("no_play")
DEAL_FIVE = SETTINGS.index("deal")
OWN_FIVE = SETTINGS.index("five")
FIVE_TURNS_IN = SETTINGS.index("five_at_entry")
KING_ONLY_FIELDS = SETTINGS.index("king")
TEN_ATTACKS = SETTINGS.index("ten")
QUEEN_ATTACKS = SETTINGS.index("queen")
START_ON_BASE = SETTINGS.index("start")
GOAL_FOUR = SETTINGS.index("goal")
DUEL = SETTINGS.index("players")

ITS_CARD, ITS_KIND, ROW = 16, 17, 18
MOVES, BURNS, THROWS, ATTACKS = range(4)
MOST_PLAYS = 256
NOBODY = -1


@compiled
def marble_at(board: Array, spot: int) -> int:
    found = NOBODY
    for marble in range(16):
        found = max(found, marble if board[marble] == spot else NOBODY)
    return found


@compiled
def is_finished(board: Array, colour: int) -> bool:
    safe = 0
    for marble in range(4 * colour, 4 * colour + 4):
        safe += HOLES <= board[marble] < HOME
    return safe == 4


@compiled
def has_won(board: Array, seat: int, rules: Array) -> bool:
    safe = 0
    for marble in range(16):
        safe += side_of(marble // 4, seat, rules) % 2 == 0 and HOLES <= board[marble] < HOME
    return safe >= (4 if rules[GOAL_FOUR] or rules[DUEL] else 8)


@compiled
def side_of(colour: int, seat: int, rules: Array) -> int:
    """Give a colour's place in the nets' inputs."""
    side = (colour - seat) % 4
    return 3 - side if rules[DUEL] and side in (1, 2) else side


@compiled
def colour_played(board: Array, seat: int, rules: Array) -> int:
    return seat ^ 2 if is_finished(board, seat) and not rules[DUEL] else seat


@compiled
def is_based(board: Array, marble: int, rules: Array) -> bool:
    spot = board[marble]
    return bool(spot % 19 == 0 and (rules[ANY_BASE] == 1 or spot == 19 * (marble // 4)))


@compiled
def is_protected(board: Array, marble: int, lifted: int, rules: Array) -> bool:
    if board[marble] >= HOLES or is_based(board, marble, rules):
        return True
    rear = marble_at(board, (board[marble] - 1) % HOLES)
    if rear in (NOBODY, lifted) or rules[PAIRS] == 2:
        return False
    return bool(rules[PAIRS] == 0 or rear // 4 == marble // 4)


@compiled
def begin(play: Array, board: Array, card: int, kind: int) -> None:
    for marble in range(16):
        play[marble] = board[marble]
    play[ITS_CARD], play[ITS_KIND] = card, kind


@compiled
def walk(
    play: Array, board: Array, card: int, marble: int, steps: int, turns_in: bool, rules: Array
) -> int:
    """Write the play of a walk, and return 1 if it is legal."""
    spot, colour = board[marble], marble // 4
    if spot == HOME or (steps < 0 and spot >= HOLES):
        return 0
    begin(play, board, card, MOVES)
    for left in range(abs(steps) - 1, -1, -1):
        if spot >= HOLES:
            if spot % 4 == 3:
                return 0
            spot += 1
        elif steps > 0 and turns_in and spot == (19 * colour - 2) % HOLES:
            spot = HOLES + 4 * colour
        else:
            spot = (spot + (1 if steps > 0 else -1)) % HOLES
        met = marble_at(board, spot)
        if met == NOBODY:
            continue
        spared = met // 4 == colour and not (card == KING and rules[KING_CAPTURES_OWN])
        if is_protected(board, met, marble, rules) or (spared and (left or rules[NO_OWN_LANDING])):
            return 0
        if card == KING or not left:
            play[met] = HOME
    play[marble] = spot
    return 1


@compiled
def field(play: Array, board: Array, card: int, colour: int, rules: Array) -> int:
    met = marble_at(board, 19 * colour)
    if met != NOBODY and is_protected(board, met, NOBODY, rules):
        return 0
    for marble in range(4 * colour, 4 * colour + 4):
        if board[marble] == HOME:
            begin(play, board, card, MOVES)
            if met != NOBODY:
                play[met] = HOME
            play[marble] = 19 * colour
            return 1
    return 0


@compiled
def is_repeat(plays: Array, first: int, last: int) -> bool:
    for earlier in range(first, last):
        differences = 0
        for marble in range(16):
            differences += plays[earlier, marble] != plays[last, marble]
        if not differences:
            return True
    return False


@compiled
def add_splits(plays: Array, count: int, board: Array, seat: int, rules: Array) -> int:
    first, between, colour = count, plays[MOST_PLAYS - 1], colour_played(board, seat, rules)
    for marble in range(4 * colour, 4 * colour + 4):
        for steps in range(1, 7):
            if not walk(between, board, SEVEN, marble, steps, True, rules):
                continue
            then = colour_played(between, seat, rules)
            for other in range(4 * then, 4 * then + 4):
                if other != marble and walk(
                    plays[count], between, SEVEN, other, 7 - steps, True, rules
                ):
                    count += not is_repeat(plays, first, count)
    return count


@compiled
def add_meddling(plays: Array, count: int, board: Array, card: int, own: int, rules: Array) -> int:
    """Add the plays of a 5 or a Jack on a marble of another colour."""
    for other in range(16):
        if other // 4 == own or is_protected(board, other, NOBODY, rules):
            continue
        if card == FIVE:
            turns_in = side_of(other // 4, own, rules) == 2 or rules[FIVE_TURNS_IN] == 1
            count += walk(plays[count], board, FIVE, other, 5, turns_in, rules)
            continue
        for marble in range(4 * own, 4 * own + 4):
            if not is_protected(board, marble, NOBODY, rules):
                begin(plays[count], board, JACK, MOVES)
                plays[count, marble], plays[count, other] = board[other], board[marble]
                count += 1
    return count


@compiled
def steps_of(card: int, way: int, rules: Array) -> int:
    """Give the card's first (0) or second (1) length of walk, or 0."""
    if way:
        return 11 if card == ACE else 0
    if card == JACK or (card == KING and rules[KING_ONLY_FIELDS]):
        return 0
    return -4 if card == FOUR else card


@compiled
def list_burns(plays: Array, board: Array, hand: Array, kind: int) -> int:
    count = 0
    for card in range(1, 14):
        if hand[card]:
            begin(plays[count], board, card, kind)
            count += 1
    return count


@compiled
def list_plays(
    plays: Array, board: Array, seat: int, hand: Array, can_attack: bool, rules: Array
) -> int:
    """Fill `plays`, and return how many there are. A hand counts each rank."""
    count, colour = 0, colour_played(board, seat, rules)
    for card in range(1, 14):
        if not hand[card]:
            continue
        for way in range(2):
            steps = steps_of(card, way, rules)
            for marble in range(4 * colour, 4 * colour + (4 if steps else 0)):
                count += walk(plays[count], board, card, marble, steps, True, rules)
        attacks = (card == TEN and rules[TEN_ATTACKS]) or (card == QUEEN and rules[QUEEN_ATTACKS])
        if card in (ACE, KING):
            count += field(plays[count], board, card, colour, rules)
        elif card == SEVEN:
            count = add_splits(plays, count, board, seat, rules)
        elif card == JACK or (card == FIVE and not rules[OWN_FIVE]):
            count = add_meddling(plays, count, board, card, colour, rules)
        elif attacks and can_attack:
            begin(plays[count], board, card, ATTACKS)
            count += 1
    return count or list_burns(plays, board, hand, THROWS if rules[THROW_IN] else BURNS)
