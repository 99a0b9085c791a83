"""What the conformance test needs to know of Jackaroo."""

from random import Random

from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jackaroo.rules.house import PRESETS
from tests.kit import random_house_rules

TABLES = {
    **{f"jackaroo {name}": Jackaroo(rules) for name, rules in PRESETS.items()},
    **{f"jackaroo house {n}": Jackaroo(random_house_rules(Random(n))) for n in range(12)},
}


def with_a_card_lost(state):
    return state._replace(hands=(state.hands[0][1:], *state.hands[1:]))


def with_the_unseen_shuffled(game, state, seat, rng):
    """Made here from the true state, so that it owes nothing to the views under test."""
    others = [other for other in range(game.seats) if other != seat]
    pool = [*state.pile, *(card for other in others for card in state.hands[other])]
    rng.shuffle(pool)
    hands = [
        tuple(pool.pop() for _ in hand) if other in others else hand
        for other, hand in enumerate(state.hands)
    ]
    return state._replace(hands=tuple(hands), pile=tuple(pool))
