from math import dist

import pytest

from algarabia.games.jackaroo.rules.board import HOLES, HOME, base_of, entry_of, safe_slot
from algarabia.games.jackaroo.ui.geometry import marble_point, point


def test_the_holes_are_where_the_real_board_has_them():
    holes = {0: (633, 916), 4: (350, 633), 11: (-350, 633), 15: (-633, 916), 74: (774, 774)}
    assert {hole: point(hole, 0) for hole in holes} == holes
    assert [point(safe_slot(0, depth), 0) for depth in (1, 4)] == [(704, 704), (491, 491)]
    assert {marble_point(n, HOME, 0) for n in range(4)} == {
        (220, 935),
        (145, 860),
        (220, 785),
        (295, 860),
    }


def test_each_step_is_one_hole_long_all_the_way_round_and_into_each_zone():
    steps = [(hole, (hole + 1) % HOLES) for hole in range(HOLES)]
    steps += [(entry_of(colour), safe_slot(colour, 1)) for colour in range(4)]
    assert [dist(point(a, 0), point(b, 0)) for a, b in steps] == pytest.approx([100] * 80, abs=1.5)


def test_the_board_turns_so_that_your_colour_is_nearest():
    assert {point(base_of(seat), nearest=seat) for seat in range(4)} == {(633, 916)}
