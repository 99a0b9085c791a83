from collections import Counter

import pytest

from algarabia.decks.builtin import SOURCES, built_in, card_of, source_rows
from algarabia.decks.checks import check_deck
from algarabia.decks.model import POINTS
from algarabia.decks.text import gist
from algarabia.decks.tricks import chance_range, try_tricks
from cards.blind import COLUMNS

SIZES = {"es": 1200, "en": 500, "ar": 500}
each_deck = pytest.mark.parametrize("name", SIZES)


@each_deck
def test_a_deck_is_even_over_the_values(name):
    counts = Counter(card.points for card in built_in(name).cards)
    assert counts == dict.fromkeys(POINTS, SIZES[name] // 5)


@each_deck
def test_a_deck_has_no_fault_and_an_example_on_every_card(name):
    deck = built_in(name)
    assert check_deck(deck) == []
    assert all(card.example for card in deck.cards)


@each_deck
def test_no_text_is_used_twice_even_as_a_spare(name):
    rows = [row for file in (SOURCES / name).glob("*.tsv") for row in source_rows(file)]
    uses = Counter(gist(row[column]) for row in rows for column in ("word", *COLUMNS))
    assert [text for text, count in uses.items() if count > 1] == []


def test_chance_is_20_to_30_of_600_and_16_to_34_of_200():
    assert (chance_range(600), chance_range(200)) == ((0.2, 0.3), (0.16, 0.34))


@each_deck
def test_no_trick_beats_chance(name):
    scores = try_tricks(built_in(name).cards)
    assert len(scores) == 16
    assert [score for score in scores if not score.fair] == []


@each_deck
@pytest.mark.parametrize("points", POINTS)
def test_no_trick_beats_chance_within_a_value(name, points):
    cards = [card for card in built_in(name).cards if card.points == points]
    assert [score for score in try_tricks(cards) if not score.fair] == []


def test_arabic_headwords_carry_their_vowels():
    assert all(set(card.word) & set("َُِ") for card in built_in("ar").cards)


@each_deck
def test_four_cards_in_five_have_an_origin_and_each_says_how_it_was_checked(name):
    rows = [row for file in (SOURCES / name).glob("*.tsv") for row in source_rows(file)]
    told = [row for row in rows if row["origin"]]
    assert len(told) >= 0.8 * len(rows)
    assert {row["checked"] for row in told} <= {"reference", "model"}


@each_deck
def test_a_card_has_one_soundalike_at_most_and_names_it_only_if_it_is_played(name):
    for row in (row for file in (SOURCES / name).glob("*.tsv") for row in source_rows(file)):
        card, place = card_of(row), row["kinds"].find("s")
        assert row["kinds"].count("s") == bool(row["soundalike"]), row["word"]
        assert bool(card.soundalike) == (0 <= place < 3)
        assert not card.soundalike or card.decoys[0] == row[f"decoy{place + 1}"]
