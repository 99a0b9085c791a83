"""Teaches the glance to rank a turn's plays as the judge does."""

from math import exp
from random import Random

import numpy as np

from algarabia.jackaroo.bots.layout import GLANCE_BIAS, GLANCE_CARD, GLANCE_INPUTS, GLANCE_WIDE
from train import engine, selfplay
from train.compiled import Array, compiled
from train.features import progress_of
from train.judge import numbered, some_rules
from train.net import adam
from train.selfplay import Record, Table

SHARPNESS = 8.0
"""Log odds are multiplied by this to make the chances of choosing each play."""
SCALE = 0.25
"""The output is the sum of the even units less the odd ones, times this."""


@compiled
def show(inputs: Array, play: Array, seat: int, hand: Array) -> int:
    for marble in range(16):
        inputs[marble] = (marble // 4 - seat) % 4 * 81 + progress_of(play, marble)
    inputs[16], count = GLANCE_BIAS, 17
    for card in range(1, 14):
        for _ in range(hand[card] - (card == play[engine.ITS_CARD])):
            inputs[count] = GLANCE_CARD + card - 1
            count += 1
    return count


@compiled
def look(weights: Array, inputs: Array, count: int, units: Array) -> float:
    for unit in range(GLANCE_WIDE):
        units[unit] = 0
    for place in range(count):
        row = weights[inputs[place] * GLANCE_WIDE :]
        for unit in range(GLANCE_WIDE):
            units[unit] += row[unit]
    odds = 0.0
    for unit in range(GLANCE_WIDE):
        odds += max(units[unit], 0) * (1 - unit % 2 * 2)
    return odds * SCALE


@compiled
def soften(odds: Array, count: int) -> None:
    """Turns log odds of winning into chances of being chosen."""
    most, total = odds[selfplay.pick(odds, count, 0.0)], 0.0
    for number in range(count):
        odds[number] = exp(SHARPNESS * (odds[number] - most))
        total += odds[number]
    for number in range(count):
        odds[number] /= total


@compiled
def study(learner: Array, table: Table, count: int, seat: int, units: Array, looks: Array) -> None:
    """Adds one turn's slopes. The table has the judge's odds."""
    hand, inputs = table.hands[seat], table.inputs
    for number in range(count):
        shown = show(inputs, table.plays[number], seat, hand)
        looks[number] = look(learner[0], inputs, shown, units[number])
    soften(looks, count)
    soften(table.odds, count)
    for number in range(count):
        error, blame = looks[number] - table.odds[number], units[number]
        for unit in range(GLANCE_WIDE):
            blame[unit] = error * (1 - unit % 2 * 2) if blame[unit] > 0 else 0
        for place in range(show(inputs, table.plays[number], seat, hand)):
            slope = learner[1, inputs[place] * GLANCE_WIDE :]
            for unit in range(GLANCE_WIDE):
                slope[unit] += blame[unit]


@compiled
def restore(table: Table, row: Array, seat: int) -> None:
    for marble in range(16):
        table.board[marble] = row[marble]
    for card in range(14):
        table.hands[seat, card] = row[16 + card]
    for other in range(4):
        table.sizes[other] = row[30 + other]


@compiled
def study_game(
    learner: Array,
    judge: Array,
    table: Table,
    record: Record,
    rows: int,
    rules: Array,
    scratch: tuple[Array, Array],
) -> None:
    for row in range(rows):
        seat = record.seats[row]
        restore(table, record.tables[row], seat)
        count = engine.list_plays(table.plays, table.board, seat, table.hands[seat], False, rules)
        if count > 1:
            selfplay.judge_plays(table, count, seat, record.tables[row, 34], judge, rules)
            study(learner, table, count, seat, scratch[0], scratch[1])


def teach(judge: Array, games: int, seed: int) -> Array:
    learner = np.zeros((4, GLANCE_INPUTS * GLANCE_WIDE), np.float32)
    learner[0], learner[3] = np.random.default_rng(seed).normal(0, 0.05, learner.shape[1]), 1
    rng, table, record = Random(seed), selfplay.new_table(), selfplay.new_record(selfplay.LONGEST)
    scratch = np.zeros((engine.MOST_PLAYS, GLANCE_WIDE), np.float32), np.zeros(engine.MOST_PLAYS)
    for played in range(games):
        rules = numbered(some_rules(rng))
        rows = selfplay.play_game(table, (judge, judge), rules, 0.1, record, 0)
        study_game(learner, judge, table, record, rows, rules, scratch)
        adam(learner[0], learner[1], learner[2], learner[3], 0.01 * (1 - played / games))
    return learner[0]
