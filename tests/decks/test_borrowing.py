import pytest

from algarabia.decks.borrowing import Lender, borrow_decoys
from algarabia.decks.builtin import built_in
from algarabia.decks.checks import Draft
from algarabia.decks.problems import DeckError
from algarabia.decks.tricks import try_tricks


def test_borrowed_decoys_match_in_length_and_give_nothing_away():
    drafts = [Draft(card.word, card.meaning) for card in built_in("es").cards]
    lender = Lender(drafts)
    cards = [lender.filled(draft).card() for draft in drafts]
    gaps = [abs(len(decoy) - len(card.meaning)) for card in cards for decoy in card.decoys]
    assert sum(gaps) / len(gaps) < 1
    # Some truths share a root with their word, whatever their decoys.
    assert {score.trick for score in try_tricks(cards) if not score.fair} <= {"like_word"}


def test_a_card_keeps_its_own_decoys_and_borrows_no_other_sense_of_its_word():
    others = [Draft("Lee", "Dregs"), Draft("a", "shelter."), Draft("b", "Own"), Draft("c", "One")]
    draft = Draft("lee", "Shelter", decoys=("", "Own", ""))
    with pytest.raises(DeckError, match="too_few_meanings"):
        borrow_decoys(draft, others)
    assert sorted(borrow_decoys(draft, [*others, Draft("d", "Two")]).decoys) == [
        "One",
        "Own",
        "Two",
    ]


def test_another_seed_borrows_other_decoys():
    draft, others = Draft("lee", "The side that is out of the wind"), built_in("en").cards
    assert borrow_decoys(draft, others, 1) == borrow_decoys(draft, others, 1)
    assert borrow_decoys(draft, others, 1) != borrow_decoys(draft, others, 2)


def test_a_word_that_fills_its_list_borrows_from_afar():
    others = [Draft("set", f"Sense {n}") for n in range(40)] + [Draft(w, w * 30) for w in "abc"]
    decoys = borrow_decoys(Draft("set", "Put"), others).decoys
    assert sorted(decoys) == ["a" * 30, "b" * 30, "c" * 30]
