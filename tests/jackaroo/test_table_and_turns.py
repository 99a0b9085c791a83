"""The rules of the table, the deal and the turn, a test for each line."""

from collections import Counter
from random import Random

from algarabia.core.chance import Dice, Recorded, Seeded
from algarabia.games.jackaroo.rules.board import HOME, Board, base_of, entry_of, partner_of
from algarabia.games.jackaroo.rules.cards import PACK
from algarabia.games.jackaroo.rules.game import Jackaroo
from tests.jackaroo.kit import SAFE, Table, deals, left_by, plays

GAME = Jackaroo()


def test_four_seats_play_in_two_teams_with_four_marbles_each():
    assert GAME.seats == 4
    assert [partner_of(seat) for seat in range(4)] == [2, 3, 0, 1]
    assert GAME.start(Seeded(0)).board == (HOME,) * 16


def test_a_marble_is_at_home_on_the_track_or_in_its_own_safe_zone():
    assert Board.parse("3 S4 / - / S1 / -").names()[:3:2] == [[3, "S4", "H", "H"], ["S1", *"HHH"]]
    assert plays("15 / - / - / -", "3") == {"3 15>18"}


def test_the_track_has_76_holes_with_a_base_and_an_entry_for_each_seat():
    assert [base_of(seat) for seat in range(4)] == [0, 19, 38, 57]
    assert [entry_of(seat) for seat in range(4)] == [74, 17, 36, 55]
    assert plays("- / 75 / - / -", "2", seat=1) == {"2 75>1"}


def test_the_team_whose_eight_marbles_are_safe_wins_at_once():
    table = Table(f"74 S2 S3 S4 / - / {SAFE} / -", "A 2 / 3 / 3 / 3")
    assert GAME.winners(table.state) == ()
    table.play(0, "A 74>0S1")
    assert GAME.winners(table.state) == (0, 2)
    assert table.offered(1) == set()


def test_nothing_is_dealt_after_a_win_with_the_last_card():
    table = Table(f"74 S2 S3 S4 / - / {SAFE} / -", "A / - / - / -")
    assert len(table.play(0, "A 74>0S1")) == 1
    assert table.state.hands == ((), (), (), ())


def test_the_pack_is_52_cards_with_no_jokers():
    assert Counter(PACK) == dict.fromkeys(range(1, 14), 4)


def test_the_first_dealer_is_drawn_by_lot():
    assert {GAME.start(Dice(Random(seed))).dealer for seed in range(40)} == {0, 1, 2, 3}


def test_four_cards_each_are_dealt_one_at_a_time_from_the_dealers_left():
    state = GAME.start(Recorded([(2, 0, 1, 3), (*tuple(range(3, 52)), 0, 1, 2)]))
    assert state.dealer == 2
    assert state.hands == ((2, 3, 4, 5), (2, 3, 4, 5), (2, 3, 4, 5), (1, 2, 3, 4))


def test_the_dealers_left_plays_first():
    assert all(state.turn == (state.dealer + 1) % 4 for _, state in deals(7))


def test_play_goes_clockwise_one_card_a_turn_and_played_cards_lie_face_up():
    table = Table("- / - / - / -", "2 3 / 6 3 / 8 3 / 9 3", turn=2)
    for seat, play in [(2, "8 burn"), (3, "9 burn"), (0, "2 burn"), (1, "6 burn")]:
        assert [other for other in range(4) if table.offered(other)] == [seat]
        table.play(seat, play)
    assert [play.card for _, play in GAME.view(table.state, 0).history] == [8, 9, 2, 6]


def test_hands_are_hidden_from_partners_too():
    one, other = (Table("- / - / - / -", f"2 / 3 / {card} / 6").state for card in "AK")
    assert GAME.view(one, 0) == GAME.view(other, 0)
    assert GAME.view(one, 2) != GAME.view(other, 2)


def test_a_seat_that_holds_no_card_is_skipped():
    table = Table("- / - / - / -", "2 3 / - / - / 6")
    table.play(0, "2 burn")
    assert table.state.turn == 3


def test_with_fewer_than_16_cards_the_discards_are_shuffled_under_them():
    before, state = deals(4)[3]
    assert len(before.pile) == 4
    assert tuple(state.hands[(state.turn + n) % 4][0] for n in range(4)) == before.pile
    assert (len(state.pile), state.history) == (36, ())


def test_each_dealer_deals_three_rounds():
    dealers = [state.dealer for _, state in deals(7)]
    assert [(dealer - dealers[0]) % 4 for dealer in dealers] == [0, 0, 0, 1, 1, 1, 2]


def test_one_seed_gives_the_same_deals_however_they_are_played():
    assert [state.hands for _, state in deals(8)] == [s.hands for _, s in deals(8, style=1)]


def test_a_seat_that_can_play_must_even_to_its_own_harm():
    assert plays("73 / - / - / -", "4 8 9") == {"4 73>69"}


def test_a_seat_that_cannot_play_burns_a_card_of_its_choice():
    assert plays("- / - / - / -", "2 J Q") == {"2 burn", "J burn", "Q burn"}
    assert left_by("73 / 5 / - / -", "9 burn") == "73 / 5 / - / -"


def test_a_seat_whose_marbles_are_safe_plays_its_partners_colour():
    assert plays(f"{SAFE} / - / 34 / -", "A 3") == {"A H>38", "A 34>35", "3 34>2S1"}
    assert left_by(f"{SAFE} / - / - / -", "K H>38") == f"{SAFE} / - / 38 / -"
