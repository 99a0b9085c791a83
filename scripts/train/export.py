"""Writes weights as `algarabia.games.jackaroo.bots.nets` reads them."""

import numpy as np

from algarabia.games.jackaroo.bots.layout import FINE_UNIT, POLICY_WIDE, UNIT, WIDE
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
