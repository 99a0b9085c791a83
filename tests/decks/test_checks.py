import pytest

from algarabia.decks.checks import Draft, check_card, check_deck
from algarabia.decks.model import Deck
from algarabia.decks.problems import Problem

GOOD = Draft("lee", "The sheltered side", 2, ("A meadow", "Dregs of wine", "A sly look"))


def test_a_good_card_has_no_problem():
    assert check_card(GOOD) == []
    assert Draft.of(GOOD.card()) == GOOD


@pytest.mark.parametrize(
    ("change", "code", "field"),
    [
        ({"word": " "}, "no_word", "word"),
        ({"meaning": ""}, "no_meaning", "meaning"),
        ({"points": 6}, "bad_points", "points"),
        ({"example": "x" * 1001}, "too_long", "example"),
        ({"decoys": ("a", "b", "x" * 1001)}, "too_long", "decoy3"),
        ({"decoys": ("A meadow", "A meadow", "b")}, "same_meanings", "decoy2"),
        ({"decoys": ("the sheltered  side.", "a", "b")}, "same_meanings", "decoy1"),
        ({"decoys": ("A meadow", "", "")}, "few_decoys", "decoys"),
        ({"meaning": "The Lee side"}, "word_in_meaning", "meaning"),
        ({"meaning": "The side that is sheltered from the wind"}, "truth_stands_out", "meaning"),
    ],
)
def test_a_problem_names_its_field(change, code, field):
    assert [(p.code, p.field) for p in check_card(GOOD._replace(**change))] == [(code, field)]


def test_a_typed_word_is_looked_for_among_the_others():
    others = [GOOD._replace(word="lée").card(), GOOD._replace(word="Lee").card()]
    assert check_card(GOOD, [card.word for card in others]) == [
        Problem("word_twice", None, "word", "lee", 2)
    ]


def test_repeats_in_a_deck_name_both_cards():
    again = GOOD._replace(meaning="Shelter", decoys=("One", "A meadow", "Two"))
    deck = Deck(title="", language="en", cards=(GOOD.card(), again.card()))
    assert check_deck(deck) == [
        Problem("word_twice", 2, "word", "lee", 1),
        Problem("decoy_twice", 2, "decoy2", "A meadow", 1),
    ]
