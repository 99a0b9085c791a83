from random import Random

import pytest

from algarabia.decks.knowledge import KNOWN
from algarabia.games.jerigonza.bots.player import Player
from algarabia.games.jerigonza.bots.vocabulary import vocabulary
from algarabia.games.jerigonza.rules.state import Answer, Challenge, Exchange, Read
from tests.jerigonza.kit import Table
from tests.kit import jerigonza


def choices(table, seat, knows=(), sway=0.0):
    """Over many tries, for a bot that knows just these cards."""

    def recall(card):
        return table.game.box.word(card).meaning if card in knows else None

    bot = Player(table.game.rules, recall, sway)
    return {next(bot(table.view(seat), table.offered(seat), Random(n))) for n in range(60)}


@pytest.mark.parametrize("level", KNOWN)
def test_a_bot_knows_its_levels_share_of_each_value(level):
    box = jerigonza().box
    recalls = [vocabulary(box, level, seed) for seed in range(20)]
    for points, share in enumerate(KNOWN[level], start=1):
        known = [bool(r(card)) for r in recalls for card in box.words if box.points(card) == points]
        assert sum(known) / len(known) == pytest.approx(share, abs=0.06)


def test_a_bot_that_is_sure_throws_its_best_joker():
    table = Table(" / j2 j5 j1")
    table.do(0, Read(0))
    word = table.state.asked.word
    assert choices(table, 1, knows=[word.card]) == {Answer(word.order.index(0), joker=1)}


def test_a_bot_that_does_not_know_guesses_and_keeps_its_jokers():
    table = Table(" / j2")
    table.do(0, Read(0))
    assert choices(table, 1) == {Answer(choice) for choice in range(4)}


def test_a_bot_is_swayed_most_by_an_answer_with_a_joker():
    table = Table(" / / j1 / ")
    table.do(0, Read(0))
    table.do(1, Answer(0))
    table.do(2, Answer(3, joker=0))
    assert choices(table, 3, sway=1) == {Answer(3)}


def test_a_reader_does_not_hand_the_leader_the_win():
    assert choices(Table("w5 w1 j1 j1 / ", scores=(5, 5)), 0) == {Read(0)}
    assert choices(Table("w5 w1 j1 j1 / ", scores=(5, 17)), 0) == {Read(1)}


def test_a_challenger_picks_a_word_it_knows_or_else_one_held_by_the_last():
    table = Table(" / / ", scores=(0, 15, 3), mode="challenge")
    assert choices(table, 0, knows=[table.state.hands[1][2].card]) == {Challenge(1, 2)}
    assert {action.holder for action in choices(table, 0)} == {2}


def test_with_four_jokers_a_bot_gives_up_the_least():
    assert choices(Table("j4 j1 j5 j2 / "), 0) == {Exchange(1)}
