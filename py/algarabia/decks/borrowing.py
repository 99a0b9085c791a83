"""Decoys for cards that have none, taken from the other meanings of their list."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from random import Random

from algarabia.decks.checks import DECOYS, Draft
from algarabia.decks.kinds import kind_of, senses_of, share_a_sense
from algarabia.decks.language import language_of
from algarabia.decks.problems import DeckError
from algarabia.decks.text import gist

GROUP = 6
"""The fewest meanings that lend to each other, where the list has so many."""
FAR = 200
"""How many meanings from anywhere are tried, for a card that its own groups cannot serve."""


class Lender:
    """A source of decoys. It sorts the meanings by part of speech and then by length, into groups
    that lend only among themselves.

    A truth is then as likely as any of its decoys to be the longest, the shortest or the one in
    the middle. Taking the nearest lengths would always leave it in the middle.
    """

    def __init__(self, cards: Sequence[Draft]) -> None:
        self._rng = Random(0)
        self._meanings_of: dict[str, set[str]] = defaultdict(set)
        self._texts: dict[str, str] = {}
        self._kinds: dict[str, str] = {}
        self._far: dict[str, list[str]] = {}
        self._senses: dict[str, dict[str, str]] = {}
        self._groups: dict[str, list[list[str]]] = {}
        self._group_of: dict[str, int] = {}
        if all(len(card.written_decoys) == len(DECOYS) for card in cards):
            return
        meanings = [card.meaning for card in cards[:200]]
        in_spanish = language_of([each.split()[0] for each in meanings], meanings) == "es"
        for card in cards:
            self._texts.setdefault(key := gist(card.meaning), card.meaning)
            self._kinds.setdefault(key, kind_of(card.word, card.meaning, in_spanish))
            self._meanings_of[gist(card.word)].add(key)
        counts = Counter(self._kinds.values())
        self._kinds = {
            k: kind if counts[kind] > len(DECOYS) else "" for k, kind in self._kinds.items()
        }
        keys = sorted(self._texts, key=lambda key: (len(self._texts[key]), self._rng.random()))
        for kind in dict.fromkeys(self._kinds.values()):
            self._groups[kind] = groups = _grouped([k for k in keys if self._kinds[k] == kind])
            self._group_of |= {key: place for place, group in enumerate(groups) for key in group}

    def _candidates(self, word: str, meaning: str) -> Iterator[str]:
        """Yield meanings from this one's own group, then those beside it, then anywhere."""
        home, groups = self._group_of[meaning], self._groups[self._kinds[meaning]]
        for place in (home, home + 1, home - 1):
            if 0 <= place < len(groups):
                yield from sorted(groups[place], key=lambda _: self._rng.random())
        # Kept, so that a word with thousands of senses costs one search and not one for each.
        if word not in self._far:
            others = (key for key in self._texts if key not in self._meanings_of[word])
            self._far[word] = list(islice(others, FAR))
        yield from self._far[word]

    def _senses_of(self, key: str) -> dict[str, str]:
        if key not in self._senses:
            self._senses[key] = senses_of(self._texts[key])
        return self._senses[key]

    def fits(self, decoy: str, meaning: str) -> bool:
        """Say whether a meaning of this list is of another's kind, and shares no sense with it."""
        one, other = gist(decoy), gist(meaning)
        return self._kinds.get(one) == self._kinds[other] and not self._share(one, other)

    def sharing(self, meaning: str, decoys: Iterable[str]) -> list[str]:
        return [decoy for decoy in decoys if self._share(gist(decoy), gist(meaning))]

    def _share(self, one: str, other: str) -> bool:
        return share_a_sense(self._senses_of(one), self._senses_of(other))

    def filled(self, draft: Draft, chosen: Iterable[str] = ()) -> Draft:
        """Fill a draft of this list up to three decoys: first with the chosen ones that are still
        its meanings. No other is a meaning of its own word, and one shares a sense with its truth
        only if nothing else is left."""
        decoys = list(draft.written_decoys)
        if len(decoys) == len(DECOYS):
            return draft._replace(decoys=tuple(decoys))
        word, meaning = gist(draft.word), gist(draft.meaning)
        taken, own = {meaning, *map(gist, decoys)}, self._meanings_of[word]
        kept = (key for key in map(gist, chosen) if key in self._texts)
        sound = (k for k in self._candidates(word, meaning) if not self._share(k, meaning))
        others = (key for key in chain(sound, self._candidates(word, meaning)) if key not in own)
        for key in chain(kept, others):
            if key not in taken:
                taken.add(key)
                decoys.append(self._texts[key])
            if len(decoys) == len(DECOYS):
                return draft._replace(decoys=tuple(decoys))
        raise DeckError("too_few_meanings", text=draft.word, number=len(DECOYS) + 1)


def _grouped(keys: list[str]) -> list[list[str]]:
    count = max(1, len(keys) // GROUP)
    return [keys[len(keys) * n // count : len(keys) * (n + 1) // count] for n in range(count)]
