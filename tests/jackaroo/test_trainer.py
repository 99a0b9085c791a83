"""The trainer holds a second copy of the rules and of the nets' inputs, compiled by numba."""

import numpy as np
import pytest

from algarabia.games.jackaroo.bots.layout import POLICY_INPUTS, POLICY_WIDE
from algarabia.games.jackaroo.rules import legal

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def check():
    """With untrained weights, which show a slip in the arithmetic as well as any."""
    from train import agreement, net

    rng = np.random.default_rng(0)
    policy = (0.05 * rng.standard_normal(POLICY_INPUTS * POLICY_WIDE)).astype(np.float32)
    weights = net.fresh(rng), policy
    return lambda games, goal=8: agreement.check(weights, goal, games)


@pytest.mark.parametrize("goal", [8, 4])
def test_the_trainer_agrees_with_the_rules_that_the_bots_play_by(check, goal):
    assert check(40, goal) < 0.05


def test_a_change_to_one_copy_of_the_rules_is_caught(check, monkeypatch):
    monkeypatch.setattr(legal, "_swaps", lambda *args: [])
    with pytest.raises(ValueError, match="the legal plays differ"):
        check(5)
