"""Decoys for cards that have none, taken from the other meanings of their list."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from algarabia.decks.checks import DECOYS, Draft
from algarabia.decks.model import Card
from algarabia.decks.problems import DeckError
from algarabia.decks.text import gist

GROUP = 6
"""The fewest meanings that lend to each other, where the list has so many."""


class Lender:
    """A source of decoys. It sorts the meanings by length, into groups that lend only among
    themselves.

    A truth is then as likely as any of its decoys to be the longest, the shortest or the one in
    the middle. Taking the nearest lengths would always leave it in the middle.
    """

    def __init__(self, cards: Iterable[Draft | Card], seed: int = 0) -> None:
        self._rng = Random(seed)
        self._senses: dict[str, set[str]] = defaultdict(set)
        self._texts: dict[str, str] = {}
        self._far: dict[str, list[str]] = {}
        for card in cards:
            self._texts.setdefault(key := gist(card.meaning), card.meaning)
            self._senses[gist(card.word)].add(key)
        keys = sorted(self._texts, key=lambda key: (len(self._texts[key]), self._rng.random()))
        count = max(1, len(keys) // GROUP)
        self._groups = [
            keys[len(keys) * group // count : len(keys) * (group + 1) // count]
            for group in range(count)
        ]
        self._group_of = {key: place for place, group in enumerate(self._groups) for key in group}

    def _candidates(self, word: str, meaning: str) -> Iterator[str]:
        """Yield possible decoys: from the meaning's own group, then those beside it, then
        anywhere."""
        home, senses = self._group_of[meaning], self._senses[word]
        for place in (home, home + 1, home - 1):
            if 0 <= place < len(self._groups):
                group = sorted(self._groups[place], key=lambda _: self._rng.random())
                yield from (key for key in group if key not in senses)
        # Kept, so that a word with thousands of senses costs one search and not one for each.
        if word not in self._far:
            self._far[word] = list(islice((key for key in self._texts if key not in senses), GROUP))
        yield from self._far[word]

    def filled(self, draft: Draft) -> Draft:
        """Fill a draft up to three decoys. No sense of its own word is ever among those lent."""
        decoys = list(draft.written_decoys)
        taken = set(map(gist, decoys))
        candidates = self._candidates(gist(draft.word), gist(draft.meaning))
        while len(decoys) < len(DECOYS):
            key = next((key for key in candidates if key not in taken), None)
            if key is None:
                raise DeckError("too_few_meanings", text=draft.word, number=len(DECOYS) + 1)
            taken.add(key)
            decoys.append(self._texts[key])
        return draft._replace(decoys=tuple(decoys))


def borrow_decoys(draft: Draft, others: Sequence[Card | Draft], seed: int = 0) -> Draft:
    """Fill a draft's decoys from other cards, for an editor. Another seed gives other decoys."""
    return Lender([*(card for card in others if card.meaning.strip()), draft], seed).filled(draft)
