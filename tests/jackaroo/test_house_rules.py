"""A test for each value that is not classic."""

from algarabia.core.chance import Seeded
from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jackaroo.rules.house import PRESETS
from tests.jackaroo.kit import SAFE, Table, cards, deals, left_by, plays


def test_a_king_captures_its_own_too():
    assert left_by("10 12 23 / - / - / -", "K 10>23", king_own="captures") == "23 / - / - / -"


def test_but_not_a_protected_or_safe_one():
    assert "K 10>23" not in plays("10 15 / 14 / - / -", "K", king_own="captures")
    assert "K 64>0S3" not in plays("64 S2 / - / - / -", "K", king_own="captures")


def test_landing_on_own_colour_is_not_allowed():
    assert plays("10 12 / - / - / -", "2", own_landing="forbidden") == {"2 12>14"}
    assert "K 10>23" not in plays("10 23 / - / - / -", "K", own_landing="forbidden")


def test_except_for_a_king_that_captures_its_own():
    assert "K 10>23" in plays(
        "10 23 / - / - / -", "K", own_landing="forbidden", king_own="captures"
    )


def test_a_base_protects_any_marble_on_it():
    assert plays("15 / - / - / 19", "6 J", base_protects="any") == {"6 burn", "J burn"}


def test_which_then_also_stops_fielding():
    assert plays("- / 0 / - / -", "A", base_protects="any") == {"A burn"}


def test_a_pair_protects_the_same_colour_only():
    assert plays("10 / 13 14 / - / -", "6", pair_protects="same") == {"6 burn"}
    assert plays("10 / 13 / - / 14", "6", pair_protects="same") == {"6 10>16"}


def test_a_pair_never_protects():
    assert plays("10 / 13 14 / - / -", "6", pair_protects="never") == {"6 10>16"}


def test_with_no_playable_card_the_hand_is_thrown_in_and_the_seat_sits_out():
    table = Table("- / - / - / -", "2 3 6 / A 2 / - / -", no_play="throw_in")
    table.play(0, "3 throw")
    assert sorted(play.card for _, play in table.state.history) == [2, 3, 6]
    table.play(1, "A H>19")
    assert (table.state.hands[0], table.state.turn) == ((), 1)


def test_the_4_4_5_deal_uses_the_whole_pack():
    states = [state for _, state in deals(4, deal="4-4-5")]
    assert [len(state.hands[0]) for state in states] == [4, 4, 5, 4]
    assert [len(state.pile) for state in states] == [36, 20, 0, 36]


def test_a_5_walks_your_own_only():
    assert plays("10 / 25 / 45 / -", "5", five="own") == {"5 10>15"}


def test_a_5_turns_an_opponent_in_at_its_entry():
    assert plays("- / 15 / - / -", "5", five_at_entry="turns_in") == {"5 15>1S3"}


def test_which_can_win_the_game_for_the_opponents():
    table = Table(f"- / 13 S2 S3 S4 / - / {SAFE}", "5 / 2 / 2 / 2", five_at_entry="turns_in")
    table.play(0, "5 13>1S1")
    assert table.game.winners(table.state) == (1, 3)


def test_a_king_fields_only():
    assert plays("10 / - / - / -", "K", king="fields") == {"K H>0"}


def test_a_10_makes_the_next_seat_burn_a_card_of_its_choice_as_its_turn():
    table = Table("5 / - / - / -", "10 / A 2 3 / 6 / 6", ten="attacks", no_play="throw_in")
    assert table.offered(0) == {"10 5>15", "10 attack"}
    table.play(0, "10 attack")
    assert table.offered(1) == {"A burn", "2 burn", "3 burn"}
    table.play(1, "2 burn")
    assert (table.state.hands[1], table.state.turn, table.state.attacked) == (
        cards("A 3"),
        2,
        False,
    )


def test_a_queen_makes_the_next_seat_burn_a_random_card_as_its_turn():
    burnt = set()
    for seed in range(20):
        table = Table("- / - / - / -", "Q / A 2 3 / 6 / 6", queen="attacks")
        _, burn = table.play(0, "Q attack", seed)
        assert (burn.seat, len(table.state.hands[1]), table.state.turn) == (1, 2, 2)
        burnt.add(burn.play.card)
    assert burnt == {1, 2, 3}


def test_an_attack_counts_as_a_playable_card_only_if_the_next_seat_holds_one():
    assert Table("- / - / - / -", "10 2 / 3 / 3 / 3", ten="attacks").offered(0) == {"10 attack"}
    assert Table("- / - / - / -", "10 / - / 3 / 3", ten="attacks").offered(0) == {"10 burn"}


def test_each_seat_starts_with_a_marble_on_its_base():
    assert str(Jackaroo(PRESETS["quick"]).start(Seeded(0)).board) == "0 / 19 / 38 / 57"


def test_the_presets():
    assert {name: rules.model_dump(exclude_defaults=True) for name, rules in PRESETS.items()} == {
        "classic": {},
        "basic": {"five": "own", "king": "fields"},
        "gulf": {"king_own": "captures", "no_play": "throw_in", "deal": "4-4-5", "ten": "attacks"},
        "quick": {"start": "base"},
        "short": {"start": "base", "goal": "four"},
        "duel": {"players": 2},
    }
