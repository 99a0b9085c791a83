"""Teaches the value net by self-play."""

from collections.abc import Iterator
from random import Random
from typing import get_args

import numpy as np

from algarabia.games.jackaroo.rules.house import CLASSIC, PRESETS, Rules
from train import net, selfplay
from train.compiled import Array

BATCH = 100
"""Games between lessons."""
VALUES = {name: get_args(field.annotation) for name, field in Rules.model_fields.items()}
DUEL: dict[str, object] = {"players": 2}
SHORT: dict[str, object] = {"goal": "four", "start": "base"}


def some_rules(rng: Random, goal: int = 8) -> Rules:
    """Pick the rules of a game to this many marbles: mostly classic, since most tables are."""
    draw = rng.random()
    if draw < 0.85:
        rules = CLASSIC if draw < 0.65 else PRESETS[rng.choice(["basic", "gulf", "quick"])]
    else:
        rules = Rules(**{name: rng.choice(values) for name, values in VALUES.items()})
    form = rng.choice([DUEL, SHORT]) if goal == 4 else {}
    return rules.but(**{"goal": "all", "players": 4} | form)


def numbered(rules: Rules) -> Array:
    return np.array([VALUES[name].index(value) for name, value in rules], np.int32)


def teach(
    weights: Array, games: int, rate: float, daring: float, seed: int, goal: int
) -> Iterator[tuple[int, Array]]:
    """Train the value net, yielding the games played and the weights so far. The rate falls to
    nothing. `daring` is the most, in log odds, that a seat may give away to try another play."""
    learner = np.zeros((4, net.SIZE), np.float32)
    learner[0], learner[3] = weights, 1
    weights = learner[0]
    rng, shuffler = Random(seed), np.random.default_rng(seed)
    selfplay.seed(seed)
    table, record = selfplay.new_table(), selfplay.new_record(BATCH * selfplay.LONGEST)
    for played in range(0, games, BATCH):
        rows, left = 0, 1 - played / games
        for _ in range(BATCH):
            rules, start = numbered(some_rules(rng, goal)), rows
            noise = daring * rng.choice([0, 1 / 8, 3 / 8, 1])
            rows = selfplay.play_game(table, (weights, weights), rules, noise, record, start)
            selfplay.set_targets(record, start, rows, 0.4 + 0.4 * left**4, rules)
        order = shuffler.permutation(rows)
        net.learn(learner, record.seen, record.targets, order, table.layers, rate * left**1.5)
        yield played + BATCH, weights


def match(ours: Array, theirs: Array, games: int, goal: int) -> float:
    """Measure the share of classic or short games that the first weights win, without search."""
    table, record = selfplay.new_table(), selfplay.new_record(selfplay.LONGEST)
    wins, rules = 0, numbered(CLASSIC if goal == 8 else PRESETS["short"])
    for _ in range(games):
        end = selfplay.play_game(table, (ours, theirs), rules, 0.0, record, 0)
        wins += end > 0 and record.seats[end - 1] % 2 == 0
    return wins / games
