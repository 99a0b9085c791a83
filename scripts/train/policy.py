"""Teaches the policy net to rank a turn's plays as the value net does."""

from math import exp
from random import Random
from typing import NamedTuple

import numpy as np

from algarabia.games.jackaroo.bots.layout import (
    POLICY_BIAS,
    POLICY_CARD,
    POLICY_INPUTS,
    POLICY_WIDE,
)
from algarabia.games.jackaroo.rules.board import HOLES
from train import engine, selfplay
from train.compiled import Array, compiled
from train.features import progress_of, put
from train.net import adam
from train.selfplay import Record, Table
from train.value import numbered, some_rules

SHARPNESS = 8.0
"""The factor on log odds that makes the chances of choosing each play."""
SCALE = 0.25
"""The factor on the output, which is the sum of the even units less the odd ones."""


class Lessons(NamedTuple):
    """The training samples: a row for each play of each turn that offered a choice."""

    shown: Array
    odds: Array
    counts: Array
    """How many rows each turn has, at its first row."""


@compiled
def show(inputs: Array, play: Array, seat: int, hand: Array, rules: Array) -> None:
    inputs[0] = 0
    put(inputs, POLICY_BIAS)
    for marble in range(16):
        absent = rules[engine.DUEL] and marble // 4 % 2
        progress = HOLES + marble % 4 if absent else progress_of(play, marble)
        put(inputs, engine.side_of(marble // 4, seat, rules) * 81 + progress)
    for card in range(1, 14):
        for _ in range(hand[card] - (card == play[engine.ITS_CARD])):
            put(inputs, POLICY_CARD + card - 1)


@compiled
def look(weights: Array, inputs: Array, units: Array) -> float:
    for unit in range(POLICY_WIDE):
        units[unit] = 0
    for place in range(1, inputs[0] + 1):
        row = weights[inputs[place] * POLICY_WIDE :]
        for unit in range(POLICY_WIDE):
            units[unit] += row[unit]
    odds = 0.0
    for unit in range(POLICY_WIDE):
        odds += max(units[unit], 0) * (1 - unit % 2 * 2)
    return odds * SCALE


@compiled
def soften(odds: Array, count: int) -> None:
    """Turn log odds of winning into chances of being chosen."""
    most, total = odds[selfplay.pick(odds, count, 0.0)], 0.0
    for number in range(count):
        odds[number] = exp(SHARPNESS * (odds[number] - most))
        total += odds[number]
    for number in range(count):
        odds[number] /= total


@compiled
def restore(table: Table, row: Array, seat: int) -> None:
    for marble in range(16):
        table.board[marble] = row[marble]
    for card in range(14):
        table.hands[seat, card] = row[16 + card]
    for other in range(4):
        table.sizes[other] = row[30 + other]


@compiled
def note_choices(
    lessons: Lessons,
    at: int,
    value_net: Array,
    table: Table,
    record: Record,
    rows: int,
    rules: Array,
) -> int:
    """Write the plays of one game's turns from this row on, and return the next row."""
    for row in range(rows):
        seat = record.seats[row]
        restore(table, record.tables[row], seat)
        count = engine.list_plays(table.plays, table.board, seat, table.hands[seat], False, rules)
        if count == 1 or at + count > len(lessons.odds):
            continue
        selfplay.rate_plays(table, count, seat, record.tables[row, 34], value_net, rules)
        lessons.counts[at] = count
        for number in range(count):
            show(lessons.shown[at], table.plays[number], seat, table.hands[seat], rules)
            lessons.odds[at] = min(table.odds[number], 10)
            at += 1
    return at


def gather(value_net: Array, games: int, goal: int) -> Lessons:
    rows, rng = 300 * goal * games, Random(0)
    lessons = Lessons(np.zeros((rows, 22), np.int16), np.zeros(rows), np.zeros(rows, np.int16))
    table, record, at = selfplay.new_table(), selfplay.new_record(selfplay.LONGEST), 0
    for _ in range(games):
        rules = numbered(some_rules(rng, goal))
        played = selfplay.play_game(table, (value_net, value_net), rules, 0.1, record, 0)
        at = note_choices(lessons, at, value_net, table, record, played, rules)
    return lessons


@compiled
def study(learner: Array, lessons: Lessons, first: int, units: Array, odds: Array) -> float:
    """Add one turn's slopes, and return the log odds that the policy net's choice loses."""
    count, looks, judged = lessons.counts[first], odds[0], odds[1]
    for number in range(count):
        looks[number] = look(learner[0], lessons.shown[first + number], units[number])
        judged[number] = lessons.odds[first + number]
    lost = judged[selfplay.pick(judged, count, 0.0)] - judged[selfplay.pick(looks, count, 0.0)]
    soften(looks, count)
    soften(judged, count)
    for number in range(count):
        error, blame = looks[number] - judged[number], units[number]
        for unit in range(POLICY_WIDE):
            blame[unit] = error * (1 - unit % 2 * 2) if blame[unit] > 0 else 0
        inputs = lessons.shown[first + number]
        for place in range(1, inputs[0] + 1):
            slope = learner[1, inputs[place] * POLICY_WIDE :]
            for unit in range(POLICY_WIDE):
                slope[unit] += blame[unit]
    return min(float(lost), 2.0)


@compiled
def study_all(
    learner: Array, lessons: Lessons, turns: Array, units: Array, odds: Array, rate: float
) -> float:
    lost = 0.0
    for number in range(len(turns)):
        lost += study(learner, lessons, turns[number], units, odds)
        if number % 128 == 127:
            adam(learner[0], learner[1], learner[2], learner[3], rate)
    return lost / len(turns)


def teach(lessons: Lessons, passes: int, rate: float = 0.003) -> tuple[Array, float]:
    """Train the policy net, and return its weights and the log odds that it loses a choice."""
    rng, learner = np.random.default_rng(0), np.zeros((4, POLICY_INPUTS * POLICY_WIDE), np.float32)
    learner[0], learner[3] = rng.normal(0, 0.05, learner.shape[1]), 1
    units = np.zeros((engine.MOST_PLAYS, POLICY_WIDE), np.float32)
    odds, turns = np.zeros((2, engine.MOST_PLAYS)), np.flatnonzero(lessons.counts)
    order = np.concatenate([rng.permutation(turns) for _ in range(passes)])
    for step, part in enumerate(np.array_split(order, 20)):
        lost = study_all(learner, lessons, part, units, odds, rate * (1 - step / 20))
    return learner[0], lost
