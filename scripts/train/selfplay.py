"""Games of one value net against another, and what each play should have been rated."""

from typing import NamedTuple

import numpy as np

from algarabia.games.jackaroo.bots.layout import WIDE
from algarabia.games.jackaroo.rules.board import HOME
from algarabia.games.jackaroo.rules.cards import PACK, QUEEN
from train import engine
from train.compiled import Array, compiled
from train.engine import ATTACKS, BURNS, ITS_CARD, ITS_KIND, THROWS
from train.features import MOST_INPUTS, describe
from train.net import chance_of, forward

LONGEST = 1500
"""The most plays in a game. A longer game is dropped: an untaught net may never finish one."""
WON = 30.0


class Table(NamedTuple):
    """One self-play game's state and scratch space, as arrays."""

    board: Array
    hands: Array
    sizes: Array
    pack: Array
    plays: Array
    odds: Array
    """The log odds of each of `plays`."""
    kept: Array
    inputs: Array
    notes: Array
    layers: Array


class Record(NamedTuple):
    """The record of games: a row for each play."""

    seen: Array
    seats: Array
    best: Array
    chosen: Array
    targets: Array
    tables: Array
    """The board before the play, the hand, and the hands' sizes and next opener."""


def new_table() -> Table:
    return Table(
        board=np.zeros(engine.ROW, np.int32),
        hands=np.zeros((4, 14), np.int32),
        sizes=np.zeros(4, np.int32),
        pack=np.array(PACK, np.int32),
        plays=np.zeros((engine.MOST_PLAYS, engine.ROW), np.int32),
        odds=np.zeros(engine.MOST_PLAYS),
        kept=np.zeros(14, np.int32),
        inputs=np.zeros(MOST_INPUTS, np.int16),
        notes=np.zeros((6, 16), np.int32),
        layers=np.zeros((3, WIDE), np.float32),
    )


def new_record(rows: int) -> Record:
    seen, seats = np.zeros((rows, MOST_INPUTS), np.int16), np.zeros(rows, np.int32)
    tables = np.zeros((rows, 35), np.int32)
    return Record(seen, seats, np.zeros(rows), np.zeros(rows), np.zeros(rows), tables)


@compiled
def seed(number: int) -> None:
    np.random.seed(number)


@compiled
def deal(table: Table, number: int, rules: Array) -> None:
    """Deal a round, by its number in the pack."""
    pack, step = table.pack, 1 + rules[engine.DUEL]
    for place in range(51 if number == 0 else 0, 0, -1):
        other = np.random.randint(0, place + 1)
        pack[place], pack[other] = pack[other], pack[place]
    first = 4 // step * (4 * number + number // 3 * rules[engine.DEAL_FIVE])
    count = 4 // step * (5 if number % 3 == 2 and rules[engine.DEAL_FIVE] else 4)
    for place in range(first, first + count):
        table.hands[place * step % 4, pack[place]] += 1
        table.sizes[place * step % 4] += 1


@compiled
def describe_play(
    inputs: Array, table: Table, play: Array, seat: int, opener: int, rules: Array
) -> None:
    held, thrown = table.sizes[seat], play[ITS_KIND] == THROWS
    for card in range(14):
        table.kept[card] = 0 if thrown else table.hands[seat, card] - (card == play[ITS_CARD])
    table.sizes[seat] = 0 if thrown else held - 1
    attack = play[ITS_KIND] == ATTACKS
    describe(inputs, play, seat, table.kept, table.sizes, opener, attack, table.notes, rules)
    table.sizes[seat] = held


@compiled
def rate_plays(
    table: Table, count: int, seat: int, opener: int, weights: Array, rules: Array
) -> None:
    for number in range(count):
        play = table.plays[number]
        describe_play(table.inputs, table, play, seat, opener, rules)
        won = engine.has_won(play, seat, rules)
        table.odds[number] = WON if won else forward(weights, table.inputs, table.layers)


@compiled
def pick(odds: Array, count: int, noise: float) -> int:
    chosen, most = 0, -1e9
    for number in range(count):
        appeal = odds[number] + (noise * np.random.random() if noise else 0)
        if appeal > most:
            chosen, most = number, appeal
    return chosen


@compiled
def lay(table: Table, seat: int, play: Array) -> None:
    engine.begin(table.board, play, 0, 0)
    for card in range(14):
        spent = table.hands[seat, card] if play[ITS_KIND] == THROWS else card == play[ITS_CARD]
        table.hands[seat, card] -= spent
        table.sizes[seat] -= spent


@compiled
def burn_at_random(table: Table, seat: int) -> None:
    place = np.random.randint(0, table.sizes[seat])
    for card in range(14):
        if 0 <= place < table.hands[seat, card]:
            table.hands[seat, card] -= 1
            table.sizes[seat] -= 1
            return
        place -= table.hands[seat, card]


@compiled
def set_up(table: Table, rules: Array) -> None:
    for marble in range(16):
        fielded = rules[engine.START_ON_BASE] and marble % (4 + 4 * rules[engine.DUEL]) == 0
        table.board[marble] = 19 * (marble // 4) if fielded else HOME
    for seat in range(4):
        table.sizes[seat] = 0
        for card in range(14):
            table.hands[seat, card] = 0


@compiled
def note_table(row: Array, table: Table, seat: int, opener: int) -> None:
    for marble in range(16):
        row[marble] = table.board[marble]
    for card in range(14):
        row[16 + card] = table.hands[seat, card]
    for other in range(4):
        row[30 + other] = table.sizes[other]
    row[34] = opener


@compiled
def play_game(
    table: Table, teams: tuple[Array, Array], rules: Array, noise: float, record: Record, row: int
) -> int:
    """Play a game, recording from this row on, and return the row after the winning play."""
    set_up(table, rules)
    step = 1 + rules[engine.DUEL]
    start, rounds, first, to_a_pack = row, 0, np.random.randint(0, 4), 3 * step
    while row < start + LONGEST - 20:
        deal(table, rounds % to_a_pack, rules)
        seat, attacked = (first + rounds // to_a_pack) * step % 4, False
        rounds += 1
        opener = (first + rounds // to_a_pack) * step % 4
        while table.sizes[0] + table.sizes[1] + table.sizes[2] + table.sizes[3]:
            hand, left = table.hands[seat], (seat + step) % 4
            if table.sizes[seat]:
                if attacked:
                    count = engine.list_burns(table.plays, table.board, hand, BURNS)
                else:
                    can_attack = table.sizes[left] > 0
                    count = engine.list_plays(
                        table.plays, table.board, seat, hand, can_attack, rules
                    )
                rate_plays(table, count, seat, opener, teams[seat // step % 2], rules)
                chosen = pick(table.odds, count, noise)
                play = table.plays[chosen]
                describe_play(record.seen[row], table, play, seat, opener, rules)
                note_table(record.tables[row], table, seat, opener)
                record.seats[row] = seat
                record.best[row] = chance_of(table.odds[pick(table.odds, count, 0.0)])
                record.chosen[row] = chance_of(table.odds[chosen])
                row += 1
                lay(table, seat, play)
                if engine.has_won(table.board, seat, rules):
                    return row
                attacked = play[ITS_KIND] == ATTACKS
                if attacked and play[ITS_CARD] == QUEEN:
                    burn_at_random(table, left)
                    left, attacked = (left + step) % 4, False
            seat = left
    return start


@compiled
def set_targets(record: Record, start: int, end: int, trace: float, rules: Array) -> None:
    """Set the targets by TD(λ) along each seat's own turns, since only those know its hand. A play
    is credited with the best that followed it, so that exploring costs nothing."""
    for seat in range(4):
        target = 1.0 - engine.side_of(record.seats[end - 1], seat, rules) % 2
        for row in range(end - 1, start - 1, -1):
            if record.seats[row] == seat:
                record.targets[row] = target
                target = record.best[row] + trace * (target - record.chosen[row])
