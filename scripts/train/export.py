"""Writes weights as `algarabia.games.jackaroo.bots.nets` reads them."""

import numpy as np

from algarabia.games.jackaroo.bots.layout import FINE_UNIT, INPUTS, POLICY_WIDE, UNIT, WIDE
from train import net
from train.compiled import Array

FINEST = 4
"""Finer steps would play no better, and would compress worse."""


def first_layer(weights: Array, width: int) -> bytes:
    """Encode a first layer: each row as its step, and then each weight in steps, plus 128."""
    rows = weights.reshape(-1, width) * UNIT
    steps = np.maximum(FINEST, np.ceil(abs(rows).max(axis=1, keepdims=True) / 127))
    if steps.max() > 255:
        raise ValueError("a weight is too large to store")
    return bytes(np.hstack([steps, np.rint(rows / steps) + 128]).astype(np.uint8).tobytes())


def export(value_net: Array, policy_net: Array) -> bytes:
    later = np.rint(value_net[net.SECOND :] * FINE_UNIT)
    if abs(later).max() >= 2**15:
        raise ValueError("a weight is too large to store")
    layers = first_layer(value_net[: net.SECOND], WIDE) + first_layer(policy_net, POLICY_WIDE)
    return layers + bytes(later.astype("<i2").tobytes())


def value_net_in(data: bytes) -> Array:
    """Read back the value net of a file of weights."""
    rows = np.frombuffer(data[: INPUTS * (1 + WIDE)], np.uint8).reshape(INPUTS, -1).astype(float)
    first = (rows[:, 1:] - 128) * rows[:, :1] / UNIT
    later = np.frombuffer(data[-2 * (net.SIZE - net.SECOND) :], "<i2") / FINE_UNIT
    return np.concatenate([first.ravel(), later]).astype(np.float32)
