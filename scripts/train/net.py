"""The value net: its forward and backward passes, and Adam. Its weights are one flat array."""

from math import exp, sqrt

import numpy as np

from algarabia.games.jackaroo.bots.layout import INPUTS, NARROW, WIDE
from train.compiled import Array, compiled

SECOND = INPUTS * WIDE
"""The offset of the second layer: nARROW rows of WIDE, and one more that goes straight to the
output."""
BIASES = SECOND + (NARROW + 1) * WIDE
LAST = BIASES + NARROW + 1
SIZE = LAST + NARROW
ZERO = np.float32(0)


def fresh(rng: Array) -> Array:
    spreads = np.repeat([0.03, 0.08, 0, 0.2], np.diff([0, SECOND, BIASES, LAST, SIZE]))
    return (rng.standard_normal(SIZE) * spreads).astype(np.float32)


@compiled
def chance_of(odds: float) -> float:
    return 1 / (1 + exp(-odds))


@compiled
def add_rows(total: Array, weights: Array, inputs: Array) -> None:
    for unit in range(WIDE):
        total[unit] = 0
    for place in range(1, inputs[0] + 1):
        row = weights[inputs[place] * WIDE :]
        for unit in range(WIDE):
            total[unit] += row[unit]


@compiled
def forward(weights: Array, inputs: Array, layers: Array) -> float:
    """Compute the log odds of winning. `layers` keeps what `backward` needs."""
    wide, narrow = layers[0], layers[1]
    add_rows(wide, weights, inputs)
    for unit in range(WIDE):
        wide[unit] = max(wide[unit], ZERO)
    for upper in range(NARROW + 1):
        row, total = weights[SECOND + upper * WIDE :], weights[BIASES + upper]
        for unit in range(WIDE):
            total += row[unit] * wide[unit]
        narrow[upper] = total
    odds = narrow[NARROW]
    for upper in range(NARROW):
        odds += max(narrow[upper], ZERO) * weights[LAST + upper]
    return float(odds)


@compiled
def backward(weights: Array, slopes: Array, inputs: Array, layers: Array, error: float) -> None:
    wide, narrow, blame = layers[0], layers[1], layers[2]
    for unit in range(WIDE):
        blame[unit] = 0
    for upper in range(NARROW + 1):
        share = np.float32(error)
        if upper < NARROW:
            if narrow[upper] <= 0:
                continue
            slopes[LAST + upper] += share * narrow[upper]
            share *= weights[LAST + upper]
        slopes[BIASES + upper] += share
        row, slope = weights[SECOND + upper * WIDE :], slopes[SECOND + upper * WIDE :]
        for unit in range(WIDE):
            slope[unit] += share * wide[unit]
        for unit in range(WIDE):
            blame[unit] += share * row[unit]
    for unit in range(WIDE):
        blame[unit] = blame[unit] if wide[unit] > 0 else ZERO
    for place in range(1, inputs[0] + 1):
        slope = slopes[inputs[place] * WIDE :]
        for unit in range(WIDE):
            slope[unit] += blame[unit]


@compiled
def adam(weights: Array, slopes: Array, means: Array, squares: Array, rate: float) -> None:
    """Take one step of Adam, with a little decay. The tiny constants keep denormal numbers away."""
    f = np.float32
    step, keep = f(rate), f(1 - 0.01 * rate)
    for index in range(len(weights)):
        slope = slopes[index] + f(1e-12)
        means[index] = f(0.9) * means[index] + f(0.1) * slope
        squares[index] = f(0.999) * squares[index] + f(0.001) * slope * slope
        change = step * means[index] / (f(sqrt(squares[index])) + f(1e-3))
        weights[index] = weights[index] * keep - change
        slopes[index] = 0


@compiled
def learn(
    learner: Array, seen: Array, targets: Array, order: Array, layers: Array, rate: float
) -> float:
    """Train for one pass over the samples. `learner` has the weights, their slopes, and Adam's
    moments."""
    weights, slopes, loss = learner[0], learner[1], 0.0
    for number in range(len(order)):
        inputs = seen[order[number]]
        error = chance_of(forward(weights, inputs, layers)) - targets[order[number]]
        backward(weights, slopes, inputs, layers, error)
        loss += error * error
        if number % 512 == 511:
            adam(weights, slopes, learner[2], learner[3], rate)
    return sqrt(loss / len(order))
