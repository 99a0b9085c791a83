"""What each card does, the rules that no card overrides, and the fine points."""

import pytest

from algarabia.games.jackaroo.rules.board import Board
from algarabia.games.jackaroo.rules.cards import parse_card
from algarabia.games.jackaroo.rules.house import CLASSIC
from algarabia.games.jackaroo.rules.notation import parse_play, write_play
from algarabia.games.jackaroo.rules.play import legs
from algarabia.games.jackaroo.rules.reasons import Reason, why_not
from tests.jackaroo.kit import SAFE, left_by, plays


class TestCards:
    def test_an_ace_fields_or_walks_1_or_11(self):
        assert plays("10 / - / - / -", "A") == {"A H>0", "A 10>11", "A 10>21"}

    @pytest.mark.parametrize("card", ["2", "3", "6", "8", "9", "10", "Q"])
    def test_a_plain_card_walks_one_of_yours_that_many(self, card):
        steps = 12 if card == "Q" else int(card)
        assert plays("10 / 40 / 50 / -", card) == {f"{card} 10>{10 + steps}"}

    def test_a_4_walks_backward(self):
        assert plays("10 / - / - / -", "4") == {"4 10>6"}

    def test_a_5_walks_a_marble_of_any_colour(self):
        assert plays("10 / 25 / 45 / 60", "5") == {"5 10>15", "5 25>30", "5 45>50", "5 60>65"}

    def test_a_5_leaves_another_colours_protected_marbles_alone(self):
        assert plays("- / 19 / - / -", "5") == {"5 burn"}
        assert plays("- / 30 / - / 31", "5") == {"5 30>35"}

    def test_a_7_walks_one_or_two_marbles_for_7_in_all(self):
        whole = {"7 10>17", "7 40>47"}
        splits = {
            f"7 {a}>{a + n} {b}>{b + 7 - n}" for a, b in [(10, 40), (40, 10)] for n in range(1, 7)
        }
        assert plays("10 40 / - / 60 / -", "7") == whole | splits

    def test_a_7_is_not_split_on_one_marble(self):
        assert plays("10 / - / - / -", "7") == {"7 10>17"}

    def test_a_jack_swaps_yours_with_another_colours(self):
        assert plays("10 20 / 30 / 45 / -", "J") == {"J 10x30", "J 10x45", "J 20x30", "J 20x45"}
        assert left_by("10 / 30 / - / -", "J 10x30") == "30 / 10 / - / -"

    def test_a_king_fields_or_walks_13_capturing_all_it_meets(self):
        assert plays("10 / - / - / -", "K") == {"K H>0", "K 10>23"}
        assert left_by("10 / 12 24 / 15 / 23", "K 10>23") == "23 / H 24 / - / -"


class TestCapture:
    @pytest.mark.parametrize(
        "board", ["10 13 / - / - / -", "10 / 13 / - / -", "10 / - / 13 / -", "10 / - / - / 13"]
    )
    def test_a_marble_that_is_landed_on_goes_home_whatever_its_colour(self, board):
        assert left_by(board, "3 10>13") == "13 / - / - / -"

    def test_a_marble_that_is_only_passed_stays(self):
        assert left_by("10 / 12 / - / -", "3 10>13") == "13 / 12 / - / -"


class TestProtection:
    def test_a_marble_on_its_own_base_is_not_passed_or_landed_on(self):
        assert plays("16 / 19 / - / -", "3 6") == {"3 burn", "6 burn"}

    def test_not_even_by_its_partner(self):
        assert plays("35 / - / 38 / -", "6") == {"6 burn"}

    def test_another_colours_base_protects_nothing(self):
        assert left_by("16 / - / - / 19", "3 16>19") == "19 / - / - / -"

    def test_a_marble_with_another_of_any_colour_just_behind_is_protected(self):
        assert plays("10 / 14 / 15 / -", "6 K") == {"K H>0"}

    def test_a_pair_reaches_round_the_end_of_the_track(self):
        assert plays("- / 72 / 75 / 0", "6", seat=1) == {"6 burn"}

    def test_behind_is_the_same_hole_for_a_backward_walker(self):
        assert plays("14 / 9 / - / 10", "4") == {"4 burn"}
        assert plays("14 / 10 / - / 11", "4") == {"4 burn"}

    def test_a_protected_marble_is_never_swapped(self):
        assert plays("0 / 30 / - / -", "J") == {"J burn"}
        assert plays("10 / 19 30 31 / - / -", "J") == {"J 10x30"}

    def test_only_the_seat_playing_its_colour_may_walk_a_protected_marble(self):
        assert plays("0 / - / 38 / -", "5") == {"5 0>5"}
        assert plays(f"{SAFE} / - / 38 / -", "5") == {"5 38>43"}

    def test_the_rear_of_a_pair_is_not_protected_by_it(self):
        assert left_by("10 / 13 14 / - / -", "3 10>13") == "13 / H 14 / - / -"


class TestOvertaking:
    def test_a_walker_never_passes_its_own_colour_forward_or_backward(self):
        assert plays("10 12 / - / - / -", "3 4") == {"3 12>15", "4 10>6"}

    def test_that_holds_for_a_king(self):
        assert plays("10 12 S3 S4 / - / - / -", "K") == {"K 12>25"}

    def test_a_walker_may_pass_its_partners(self):
        assert plays("10 / - / 12 / -", "3") == {"3 10>13"}


class TestSafeZone:
    @pytest.mark.parametrize(("seat", "entry"), [(0, 74), (1, 17), (2, 36), (3, 55)])
    def test_from_its_entry_a_marble_steps_into_s1(self, seat, entry):
        board = " / ".join(str(entry) if colour == seat else "-" for colour in range(4))
        assert f"A {entry}>{seat}S1" in plays(board, "A", seat)

    def test_it_never_walks_past_s4_or_takes_another_lap(self):
        assert plays("72 / - / - / -", "6 7 8") == {"6 72>0S4"}

    def test_it_never_passes_or_lands_on_a_marble_in_the_zone(self):
        assert plays("74 S2 / - / - / -", "2 3") == {"2 0S2>0S4"}

    def test_inside_it_walks_forward_never_backward(self):
        assert plays("S1 / - / - / -", "3 4") == {"3 0S1>0S4"}

    def test_inside_it_is_never_captured_swapped_or_pushed(self):
        assert plays("S1 / 70 / - / -", "J", seat=1) == {"J burn"}
        assert plays("S1 / 70 / - / -", "5", seat=1) == {"5 70>75"}
        assert left_by("S1 / 70 / - / -", "K 70>7", seat=1) == "S1 / 7 / - / -"


class TestFinePoints:
    def test_a_marble_is_not_protected_from_the_walker_by_the_walker(self):
        assert left_by("10 / 11 / - / -", "A 10>11") == "11 / - / - / -"

    def test_protection_is_judged_as_the_walk_began(self):
        assert plays("10 / 11 12 / - / -", "K") == {"K H>0"}

    def test_for_a_swap_a_fielding_and_a_5_the_board_is_judged_as_it_stands(self):
        assert plays("10 / 11 / - / -", "J") == {"J burn"}
        assert plays("10 / 11 / - / -", "5") == {"5 10>15"}
        assert "A H>0" not in plays("75 / 0 / - / -", "A")

    def test_fielding_captures_the_marble_on_your_base(self):
        assert left_by("- / - / 0 / -", "K H>0") == "0 / - / - / -"

    def test_fielding_is_not_allowed_onto_a_protected_marble_or_your_own(self):
        assert plays("- / 75 0 / - / -", "A") == {"A burn"}
        assert plays("0 / - / - / -", "K") == {"K 0>13"}

    def test_fielding_needs_a_marble_at_home(self):
        assert plays("10 S2 S3 S4 / - / - / -", "K") == {"K 10>23"}

    def test_no_lap_is_counted(self):
        assert left_by(left_by("0 / - / - / -", "4 0>72"), "3 72>0S1") == "S1 / - / - / -"

    def test_a_backward_walk_stays_on_the_track(self):
        assert plays("1 / - / - / -", "4") == {"4 1>73"}

    def test_one_hole_past_its_entry_a_marble_has_a_whole_lap_to_go(self):
        assert plays("75 / - / - / -", "2") == {"2 75>1"}

    def test_a_5_walks_an_opponent_past_its_entry(self):
        assert plays("- / 15 / - / -", "5") == {"5 15>20"}

    def test_a_5_turns_a_partner_into_its_safe_zone_if_it_fits(self):
        assert plays("- / - / 34 / -", "5") == {"5 34>2S3"}
        assert plays("- / - / 36 / -", "5") == {"5 burn"}

    def test_under_a_5_own_colour_is_the_walkers(self):
        assert plays("32 / 30 / - / -", "5") == {"5 32>37", "5 30>35"}
        assert plays("- / 30 32 / - / -", "5") == {"5 32>37"}

    def test_the_second_leg_of_a_7_is_judged_on_the_board_that_the_first_leaves(self):
        assert plays("72 S1 / - / - / -", "7") == {"7 0S1>0S4 72>0S2"}

    def test_a_marble_captured_by_the_first_leg_cannot_make_the_second(self):
        assert not [play for play in plays("10 12 / - / - / -", "7") if "10>12 " in play]

    def test_both_legs_must_be_possible_even_if_the_first_would_win(self):
        assert plays(f"74 S2 S3 S4 / - / {SAFE} / -", "7") == {"7 burn"}

    def test_after_its_fourth_marble_a_seat_ends_the_7_with_its_partners(self):
        assert plays("73 S2 S3 S4 / - / 40 / -", "7") == {"7 73>0S1 40>45"}

    def test_a_7_captures_only_where_a_walk_lands(self):
        board = "10 40 / 12 42 / - / 44"
        assert left_by(board, "7 10>13 40>44") == "13 44 / 12 42 / - / -"


def test_legs_tell_each_marbles_path_and_captures():
    first, second = legs(Board.parse("73 10 / 13 / - / -"), parse_play("7 73>0S3 10>13"))
    assert (first.marble, first.path, first.captured) == (0, (74, 76, 77, 78), ())
    assert (second.marble, second.path, second.captured) == (1, (11, 12, 13), (4,))
    assert legs(Board.parse("1 / - / - / -"), parse_play("4 1>73"))[0].path == (0, 75, 74, 73)


@pytest.mark.parametrize("text", ["A H>19", "7 72>0S1 10>14", "J 10x30", "9 burn", "10 attack"])
def test_the_notation_reads_what_it_writes(text):
    assert write_play(parse_play(text)) == text


@pytest.mark.parametrize("text", ["", "A", "Z burn", "7 1>2 3>4 5>6", "2 80>82", "2 4S1>4S3"])
def test_the_notation_refuses_anything_else(text):
    with pytest.raises(ValueError, match="is not a"):
        parse_play(text)


@pytest.mark.parametrize(
    ("board", "card", "reasons"),
    [
        ("- / - / - / -", "9", [Reason.NONE_ON_THE_TRACK]),
        ("S3 S4 / - / - / -", "2", [Reason.NONE_ON_THE_TRACK]),
        ("S1 / - / - / -", "4", [Reason.NONE_ON_THE_TRACK]),
        ("15 / 19 / - / -", "9", [Reason.PROTECTED_IN_THE_WAY]),
        ("70 73 / - / - / -", "6", [Reason.OWN_IN_THE_WAY, Reason.TOO_FAR_FOR_THE_ZONE]),
        ("74 S3 S4 / - / - / -", "3", [Reason.ZONE_BLOCKED]),
        ("- / 75 0 / - / -", "K", [Reason.BASE_BLOCKED]),
        ("0 / 30 / - / -", "J", [Reason.YOURS_ARE_PROTECTED]),
        ("5 / 19 / - / -", "J", [Reason.NOTHING_TO_SWAP_WITH]),
        ("- / 19 / - / -", "5", [Reason.NONE_ON_THE_TRACK, Reason.NOTHING_TO_PUSH]),
    ],
)
def test_a_card_that_cannot_be_played_has_its_reasons(board, card, reasons):
    assert plays(board, card) == {f"{card} burn"}
    assert why_not(Board.parse(board), 0, parse_card(card), CLASSIC) == reasons
