from itertools import combinations
from math import dist
from random import Random

import pytest

from algarabia.decks.builtin import built_in
from algarabia.games.jerigonza.lesson import lesson
from algarabia.games.jerigonza.ui.scores import _places


@pytest.mark.parametrize("goal", [5, 21, 99])
def test_no_pawn_hides_another_or_leaves_the_track(goal):
    rng = Random(goal)
    for _ in range(300):
        least = rng.randrange(goal + 1)
        scores = [least + rng.randrange(rng.choice([1, 3, 9])) for _ in range(rng.randint(2, 8))]
        places = _places(scores, goal)
        assert min(dist(*pair) for pair in combinations(places, 2)) >= 18, scores
        assert all(14 <= x <= 326 for x, _y in places), scores


def test_the_lessons_truth_is_not_always_in_one_place():
    deck = built_in("en")
    assert {lesson(deck).positions[0][1].asked.word.order.index(0) for _ in range(60)} == {
        0,
        1,
        2,
        3,
    }
