import pytest

from algarabia.decks.borrowing import Lender
from algarabia.decks.builtin import built_in
from algarabia.decks.checks import Draft
from algarabia.decks.problems import DeckError
from algarabia.decks.tricks import try_tricks
from tests.decks.test_reading import pasted, places


def borrow_decoys(draft, others):
    return Lender([*others, draft]).filled(draft)


def lent(text):
    drafts = [Draft(*line.split(" = ")) for line in text.split(" | ")]
    lender = Lender(drafts)
    return {draft.meaning: set(lender.filled(draft).decoys) for draft in drafts}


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


@pytest.mark.parametrize(
    ("verbs", "nouns"),
    [
        (
            "coser = to sew | reír = to laugh | huir = to flee | tejer = to knit",
            "pez = fish | río = river | flor = flower | pelo = hair",
        ),
        (
            "sew = coser | laugh = reírse | flee = huir | knit = tejer",
            "fish = pescado | river = río | rose = rosa | place = lugar",
        ),
    ],
)
def test_a_verb_borrows_from_verbs_and_a_noun_from_nouns(verbs, nouns):
    assert lent(f"{verbs} | {nouns}") == lent(verbs) | lent(nouns)


def test_no_decoy_shares_a_sense_with_its_truth():
    found = lent("a = big; large | b = Large | c = huge, (very) big | d = red | e = wet | f = old")
    assert found["big; large"] == {"red", "wet", "old"}


def test_a_word_that_fills_its_list_borrows_from_afar():
    others = [Draft("set", f"Sense {n}") for n in range(40)] + [Draft(w, w * 30) for w in "abc"]
    decoys = borrow_decoys(Draft("set", "Put"), others).decoys
    assert sorted(decoys) == ["a" * 30, "b" * 30, "c" * 30]


def test_a_note_tells_two_senses_apart_and_a_shared_one_is_the_last_resort():
    assert lent("a = he | b = you (formal) | c = you (plural) | d = she | e = you")[
        "you (formal)"
    ] == {"he", "she", "you (plural)"}
    imported = pasted("a: big\nb: big, large\nc: red\nd: wet")
    assert (len(imported.deck.cards), places(imported)) == (
        4,
        [("shared_sense", 1), ("shared_sense", 2)],
    )
