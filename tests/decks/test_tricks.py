from random import Random

import pytest

from algarabia.decks.model import Card
from algarabia.decks.tricks import LEARNT, learnt, try_tricks


def rigged(truth=str, decoy=str, count=200):
    """Cards of nonsense, fair until their texts are dressed. `@` stands for the card's word."""
    rng = Random(1)

    def nonsense(words):
        return " ".join("".join(rng.choices("bcdfghjklmnpqrstvwxz", k=6)) for _ in range(words))

    cards = []
    for _ in range(count):
        word, shared = nonsense(1), nonsense(1)
        texts = [dress(nonsense(4)) for dress in (truth, decoy, decoy, decoy)]
        meaning, *decoys = [text.replace("@", word).replace("&", shared) for text in texts]
        cards.append(Card(word=word, points=3, meaning=meaning, decoys=decoys))
    return cards


def shares(cards):
    return {score.trick: score.share for score in try_tricks(cards)}


def test_ties_are_shared():
    assert shares(rigged())["longest"] == shares(rigged())["true_wording"] == 0.25
    assert all(score.fair for score in try_tricks(rigged()))


@pytest.mark.parametrize(
    ("dress", "on_truth", "on_decoys"),
    [
        ("{}ooo", "longest", "shortest"),
        ("{} o", "most_words", "fewest_words"),
        ("{},", "most_commas", "fewest_commas"),
        ("{}،", "most_commas", "fewest_commas"),
        ("{} @s", "like_word", "unlike_word"),
        ("{} indeed", "true_wording", None),
        ("Indeed {}", "true_opening", None),
        ("{} &", None, "unlike_others"),
        ("{}ooo", "extreme", "extreme"),
    ],
)
def test_a_trick_catches_the_deck_rigged_for_it(dress, on_truth, on_decoys):
    for trick, cards in ((on_truth, rigged(dress.format)), (on_decoys, rigged(decoy=dress.format))):
        assert trick is None or (trick, 1.0, False) in try_tricks(cards)


def with_endings(card, endings):
    meaning, *decoys = map(str.__add__, card.meanings, endings)
    return Card(word=card.word, points=3, meaning=meaning, decoys=decoys)


def test_a_truth_of_middling_length_is_caught():
    cards = [with_endings(card, ("ooo", "", "o", "oooooooo")) for card in rigged()]
    assert shares(cards)["middling"] == 1


def test_a_truth_that_the_decoys_were_spun_from_is_caught():
    cards = [with_endings(card, (" a e i", " a", " e", " i")) for card in rigged()]
    assert shares(cards)["like_others"] == 1


@pytest.mark.parametrize("trick", ["decoy_wording", "decoy_opening"])
def test_wording_that_is_balanced_too_exactly_is_caught(trick):
    cards = []
    for number, card in enumerate(rigged()):
        meaning, *decoys = card.meanings
        decoys[0] = f"w{(number + 1) % 200} {decoys[0]}"
        cards.append(Card(word=card.word, points=3, meaning=f"w{number} {meaning}", decoys=decoys))
    assert shares(cards)[trick] == 1


def test_the_learner_never_sees_the_card_that_it_guesses():
    for features in LEARNT.values():
        assert list(learnt(rigged(count=3), features)) == [[0, 0, 0, 0]] * 3
