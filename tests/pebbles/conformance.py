"""What the conformance test needs to know of Pebbles."""

from tests.pebbles.rules import Pebbles, Rules, Settings

TABLES = {f"pebbles of {n}": Pebbles(Settings(rules=Rules(), seats=n)) for n in (2, 3)}


def with_a_card_lost(state):
    return state._replace(hands=(state.hands[0][1:], *state.hands[1:]))


def with_the_unseen_shuffled(game, state, seat, rng):
    pool = [each for other, hand in enumerate(state.hands) if other != seat for each in hand]
    rng.shuffle(pool)
    hands = [
        hand if other == seat else tuple(pool.pop() for _ in hand)
        for other, hand in enumerate(state.hands)
    ]
    return state._replace(hands=tuple(hands))
