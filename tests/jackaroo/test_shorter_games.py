"""The duel, and the goal of four marbles."""

from random import Random

import pytest

from algarabia.core.chance import Seeded
from algarabia.games.jackaroo.bots.levels import bot
from algarabia.games.jackaroo.cli.positions import Position
from algarabia.games.jackaroo.coach.advice import hint
from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jackaroo.rules.house import PRESETS
from algarabia.games.jackaroo.rules.notation import write_play
from tests.jackaroo.kit import Table, deals, plays

HOME = ["H"] * 4


def test_a_duel_has_two_seats_on_colours_0_and_2():
    game = Jackaroo(PRESETS["duel"].but(start="base"))
    assert (game.seats, str(game.start(Seeded(0)).board)) == (2, "0 / - / 38 / -")
    table = Table("- / - / - / -", "A / K", turn=1, players=2)
    assert table.offered(1) == {"K H>38"}


def test_in_a_duel_a_5_pushes_the_other_colour_past_its_entry():
    assert plays("- / - / 34 / -", "5") == {"5 34>2S3"}
    assert plays("- / - / 34 / -", "5", players=2) == {"5 34>39"}


def test_in_a_duel_both_legs_of_a_7_are_your_own():
    board = "73 S2 S3 S4 / - / 10 / -"
    assert plays(board, "7") == {"7 73>0S1 10>15"}
    assert plays(board, "7", players=2) == {"7 burn"}


def test_a_duel_is_won_by_one_seat_with_four_safe():
    table = Table("5 / - / 36 S2 S3 S4 / -", "2 / A", turn=1, players=2)
    table.play(1, "A 36>2S1")
    assert table.game.winners(table.state) == (1,)


@pytest.mark.parametrize(("deal", "sizes"), [("4-4-4", [4] * 7), ("4-4-5", [4, 4, 5, 4, 4, 5, 4])])
def test_a_duel_has_six_deals_to_a_dealer(deal, sizes):
    states = [state for _before, state in deals(7, players=2, deal=deal)]
    assert [len(state.hands[1]) for state in states] == sizes
    assert [state.dealer == states[0].dealer for state in states] == [True] * 6 + [False]


@pytest.mark.parametrize(("goal", "winners"), [("all", ()), ("four", (0, 2))])
def test_any_four_of_a_teams_marbles_win_the_short_game(goal, winners):
    table = Table("74 S4 / S2 S3 S4 / S3 S4 / -", "2 / 3 / - / -", goal=goal)
    table.play(0, "2 74>0S2")
    assert table.game.winners(table.state) == winners


@pytest.mark.parametrize("level", ["easy", "normal", "expert", "greedy"])
def test_in_a_duel_a_bot_takes_the_other_colour_for_a_rival(level):
    table = Table("66 / - / 63 10 / -", "2 / 3", turn=1, players=2)
    view, offered = table.game.view(table.state, 1), table.game.actions(table.state, 1)
    *_, chosen = bot(table.game, level)(view, offered, Random(0))
    assert write_play(chosen) == "3 63>66"
    *_, advised = hint(table.game, view, offered, Random(0))
    assert (advised.play, advised.why.motive.name) == (chosen, "CAPTURES")


def test_a_duels_position_numbers_its_seats_by_colour():
    marbles = [HOME, HOME, [40, "H", "H", "H"], HOME]
    position = {
        "marbles": marbles,
        "seat": 2,
        "hand": ["10"],
        "rules": {"players": 2, "ten": "attacks"},
    }
    kinds = [
        {play.kind for play in Position(**position, hand_sizes=sizes).plays()}
        for sizes in ([1, 0, 1, 0], [0, 0, 1, 0])
    ]
    assert kinds == [{"walk", "attack"}, {"walk"}]
    for fault, words in [
        ({"seat": 1}, "seat is 0 or 2"),
        ({"hand_sizes": [1, 1, 1, 1]}, "0 for rows 1 and 3"),
        ({"marbles": [HOME, [5, "H", "H", "H"], HOME, HOME]}, "not in a duel"),
    ]:
        with pytest.raises(ValueError, match=words):
            Position(**position | fault)
