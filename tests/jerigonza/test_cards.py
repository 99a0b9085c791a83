"""The rules about the cards, a test for each line."""

from collections import Counter
from random import Random

import pytest
from pydantic import ValidationError

from algarabia.core.chance import Dice, Seeded
from algarabia.decks.face import Face
from algarabia.decks.model import Card
from algarabia.games.jerigonza.rules.cards import TooFewWords, lay_table
from algarabia.games.jerigonza.rules.house import Rules
from tests.kit import card, deck, jerigonza


def values(game):
    counts = Counter(card.points for card in game.settings.words)
    return [counts[points] for points in range(1, 6)]


def test_a_table_plays_with_215_cards_of_1_to_5_points():
    pieces = jerigonza(cards=deck((50,) * 5)).box.pieces
    assert Counter(piece.points for piece in pieces) == dict.fromkeys(range(1, 6), 43)


def test_a_word_card_has_four_meanings_one_of_them_true():
    assert card("x").meanings == ("x truly", "x is not a", "x is not b", "x is not c")
    with pytest.raises(ValidationError, match="must differ"):
        Card(word="x", points=1, meaning="a", decoys=("a", "b", "c"))


def test_a_joker_has_only_its_points():
    box = jerigonza().box
    assert box.face(box.take(180, Seeded(0))) == Face(180, 1)


def test_the_215_are_180_words_and_35_jokers():
    box = jerigonza().box
    assert (len(box.words), len(box.jokers)) == (180, 35)


@pytest.mark.parametrize(
    ("words", "counts"), [("easy", [60, 60, 60, 0, 0]), ("hard", [0, 0, 60, 60, 60])]
)
def test_the_words_setting_is_applied_first(words, counts):
    settings = lay_table(deck((100,) * 5), 2, Rules(words=words), (), Random(0))
    assert Counter(card.points for card in settings.words) == +Counter(dict(enumerate(counts, 1)))


def test_the_values_are_as_even_as_the_deck_allows():
    assert values(jerigonza(cards=deck((10, 200, 20, 200, 200)))) == [10, 50, 20, 50, 50]


def test_within_a_value_unseen_words_come_first():
    whole = deck((40, 40, 40, 40, 40))
    seen = {card.word for card in whole.cards if card.points == 1 or card.word.endswith("7")}
    words = lay_table(whole, 2, Rules(), seen, Random(0)).words
    assert Counter(card.points for card in words if card.word in seen) == {1: 36}


def test_fewer_than_180_words_are_all_used():
    assert values(jerigonza(cards=deck((1, 50, 0, 3, 4)))) == [1, 50, 0, 3, 4]


def test_a_short_deck_is_repeated_and_four_words_are_enough():
    game = jerigonza(8, deck((4, 0, 0, 0, 0)), mode="challenge")
    state = game.start(Seeded(0))
    assert [len(hand) for hand in state.hands] == [4] * 8
    assert len(state.stack.pile) == 4
    with pytest.raises(TooFewWords, match="leave 3"):
        lay_table(deck((9, 9, 1, 1, 1)), 2, Rules(words="hard"), (), Random(0))


@pytest.mark.parametrize(("words", "jokers"), [(20, 5), (28, 5), (29, 6), (100, 19), (180, 35)])
def test_the_jokers_follow_the_words_and_are_valued_in_rotation(words, jokers):
    box = jerigonza(2, deck((words, 0, 0, 0, 0))).box
    assert [box.points(card) for card in box.jokers] == ([1, 2, 3, 4, 5] * 7)[:jokers]


def test_the_meanings_are_shuffled_each_time_a_card_is_dealt():
    box, dice = jerigonza().box, Dice(Random(0))
    assert len({box.face(box.take(0, dice)).meanings for _ in range(300)}) == 24
