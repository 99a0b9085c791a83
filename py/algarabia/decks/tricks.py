"""Ways to guess a card without knowing its word. On a fair deck none beats one in four.

A clue gives a number to each of a card's meanings. It makes two tricks: choose the highest,
and choose the lowest.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import ceil, fsum, log, sqrt
from typing import NamedTuple

from algarabia.decks.checks import borrows_decoys
from algarabia.decks.model import Card
from algarabia.decks.text import letter_runs, words_of

CHANCE = 0.25
Clue = Callable[[str, Sequence[str]], Sequence[float]]
Features = Callable[[str], set[str]]


class TrickScore(NamedTuple):
    """How well one trick guesses a deck's cards."""

    trick: str
    share: float
    """The share of the cards that it guesses right."""
    fair: bool


def chance_range(cards: int) -> tuple[float, float]:
    """Compute the range of shares that chance explains. It is 2.8 standard deviations each way,
    rounded out to a whole per cent."""
    margin = ceil(280 * sqrt(CHANCE * (1 - CHANCE) / cards))
    return max(0, 25 - margin) / 100, min(100, 25 + margin) / 100


def overlap(one: set[str], other: set[str]) -> float:
    shared = len(one & other)
    return shared and shared / (len(one) + len(other) - shared)


def off_centre(values: Sequence[float]) -> list[float]:
    mean = fsum(values) / len(values)
    return [abs(value - mean) for value in values]


def like_the_others(features: Sequence[set[str]]) -> list[float]:
    return [fsum(overlap(one, other) for other in features if other is not one) for one in features]


def _like_the_word(word: str, meanings: Sequence[str]) -> list[float]:
    runs = letter_runs(word, 3)
    return [len(runs & letter_runs(meaning, 3)) for meaning in meanings]


CLUES: dict[tuple[str, str], Clue] = {
    ("longest", "shortest"): lambda _, texts: [len(text) for text in texts],
    ("most_words", "fewest_words"): lambda _, texts: [len(text.split()) for text in texts],
    ("extreme", "middling"): lambda _, texts: off_centre([len(text) for text in texts]),
    ("most_commas", "fewest_commas"): lambda _, texts: [t.count(",") + t.count("،") for t in texts],
    ("like_word", "unlike_word"): _like_the_word,
    ("like_others", "unlike_others"): lambda _, texts: like_the_others(
        [set(words_of(text)) for text in texts]
    ),
}
LEARNT: dict[tuple[str, str], Features] = {
    ("true_wording", "decoy_wording"): lambda text: set(words_of(text)),
    ("true_opening", "decoy_opening"): lambda text: set(words_of(text)[:1]),
}


def learnt(cards: Sequence[Card], features: Features) -> Iterator[list[float]]:
    """Yield, for each card, how true its meanings sound to naive Bayes trained on all the
    others."""
    described = [[features(text) for text in card.meanings] for card in cards]
    in_truths = Counter(feature for truth, *_ in described for feature in truth)
    in_decoys = Counter(f for _, *decoys in described for decoy in decoys for f in decoy)
    for meanings in described:
        truth, *decoys = meanings
        odds = {}
        for feature in truth.union(*decoys):
            as_truth = in_truths[feature] - (feature in truth)
            as_decoy = in_decoys[feature] - sum(feature in decoy for decoy in decoys)
            odds[feature] = log((as_truth + 1) / (as_decoy / len(decoys) + 1))
        yield [fsum(odds[feature] for feature in meaning) for meaning in meanings]


def credit(values: Sequence[float], chosen: float) -> float:
    """Compute the chance that a draw among the meanings with the chosen value gives the first."""
    return 1 / values.count(chosen) if values[0] == chosen else 0.0


def _clue_values(cards: Sequence[Card]) -> Iterator[tuple[tuple[str, str], list[Sequence[float]]]]:
    for names, clue in CLUES.items():
        yield names, [clue(card.word, card.meanings) for card in cards]
    # Where decoys are borrowed, a learner has been told every meaning on the card but the truth.
    if not borrows_decoys(cards):
        for names, features in LEARNT.items():
            yield names, list(learnt(cards, features))


def try_tricks(cards: Sequence[Card]) -> list[TrickScore]:
    if not cards:
        return []
    least, most = chance_range(len(cards))
    scores = []
    for names, by_card in _clue_values(cards):
        for name, choose in zip(names, (max, min), strict=True):
            share = fsum(credit(values, choose(values)) for values in by_card) / len(cards)
            scores.append(TrickScore(name, share, least <= share <= most))
    return scores
