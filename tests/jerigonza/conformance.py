"""What the conformance test needs to know of Jerigonza."""

from dataclasses import replace

from algarabia.core.chance import Dice
from tests.kit import deck, jerigonza

TABLES = {
    **{f"jerigonza of {n}": jerigonza(n, rounds=8) for n in range(2, 9)},
    **{f"challenge of {n}": jerigonza(n, mode="challenge", rounds=8) for n in range(2, 9)},
    "jerigonza at once": jerigonza(4, answers="at_once", juniors=(1,), rounds=10),
    "four words": jerigonza(8, deck((4, 0, 0, 0, 0)), rounds=10, points_to_win=99),
    "four words, challenge": jerigonza(2, deck((1, 1, 1, 1, 0)), mode="challenge", rounds=30),
}


def with_a_card_lost(state):
    return replace(state, hands=(state.hands[0][1:], *state.hands[1:]))


def with_the_unseen_shuffled(game, state, seat, rng):
    """Made here from the true state, so that it owes nothing to the views under test."""
    others = [other for other in range(game.seats) if other != seat]
    hidden = others if game.rules.mode == "normal" else []
    pool = [*state.stack.pile, *(held.card for other in hidden for held in state.hands[other])]
    rng.shuffle(pool)
    hands = [
        tuple(game.box.take(pool.pop() if other in hidden else h.card, Dice(rng)) for h in hand)
        if other in others
        else hand
        for other, hand in enumerate(state.hands)
    ]
    asked = state.asked
    if asked and game.rules.answers == "at_once":
        answers = [
            replace(a, choice=rng.randrange(4)) if a.seat != seat else a for a in asked.answers
        ]
        asked = replace(asked, answers=tuple(answers))
    return replace(
        state,
        hands=tuple(hands),
        stack=replace(state.stack, pile=tuple(pool)),
        prizes=replace(state.prizes, pile=Dice(rng).shuffled(state.prizes.pile)),
        asked=asked,
    )
