"""Chooses which three of each card's six decoys are played, and rewrites the deck's sources.

    python scripts/cards/pick.py es en ar

The choice depends on the cards' text alone, not on the order that the decoys are in. Card by
card, it takes two rivals (kinds `m` and `r`, and always the `m`) and a third decoy, if it can
of the kind that the card is allotted: the three that bring these closest to chance, in the deck
and in each value:

- how often the truth comes first, second, third and last by each clue;
- how often each common word marks the truth;
- how far the wording of one card foretells the truth of another. The aim is no agreement at
  all. Balancing every word exactly would overshoot: a word in one truth would then have to be
  in a decoy elsewhere, and a learner could win by betting against what it had learnt.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from math import sqrt
from random import Random

from algarabia.decks.builtin import SOURCES, TITLES, source_rows
from algarabia.decks.model import POINTS
from algarabia.decks.tricks import CHANCE
from cards.blind import COLUMNS
from cards.clues import WORDINGS, clue_values

TRIOS = list(combinations(range(1, 7), 3))
JOKES = {"es": 45, "en": 20, "ar": 45}
"""Per cent of the cards with a matched rival whose third decoy is a joke, and not another rival. A
joke rules itself out, and the English ones often play on the word as well."""
POINTERS = "es"
"""A sound-alike or a false etymology points to the word. It is played on the cards that have no
matched rival, whose truth stands out anyway."""
OTHER_THIRD = 8.0
"""The cost of a third decoy of another kind, which is taken where the balance needs it."""
PASSES = 10
WHOLE_DECK = 0
WEIGHTS = {WHOLE_DECK: 4.0, **dict.fromkeys(POINTS, 2.0)}
AGREEMENT_WEIGHT = 3.0
COMMON = 20
"""Meanings that a word must be in, to be watched by itself."""
BANDS = (6, 40)
"""Rare, middling and common features are balanced apart, so that none can hide another."""

Feature = tuple[int, str]
Family = tuple[int, int]


def rank_shares(values: Sequence[float]) -> list[float]:
    """How much more than by chance the first value takes each rank, with ties shared."""
    below, tied = sum(value < values[0] for value in values), values.count(values[0])
    return [(below <= rank < below + tied) / tied - CHANCE for rank in range(len(values))]


class Choice:
    """One card, and what each trio of its decoys would give away."""

    def __init__(self, row: dict[str, str], jokes: int) -> None:
        self.row = row
        self.kinds = dict(zip((row[column] for column in COLUMNS[1:]), row["kinds"], strict=True))
        self.texts = [row["meaning"], *sorted(self.kinds)]
        (third,) = Random(f"{row['word']}/third").choices("fr", [jokes, 100 - jokes])
        rivals, self.third = (["m", "r"], third) if "m" in row["kinds"] else (["r", "r"], POINTERS)
        self.trios = [trio for trio in TRIOS if self._kinds_of(trio)[:2] == rivals]
        self.own_costs = [self._cost_of(self._kinds_of(trio)[2]) for trio in self.trios]
        self.groups = (WHOLE_DECK, int(row["points"]))
        self.features = [
            [(kind, name) for kind, find in enumerate(WORDINGS) for name in sorted(find(text))]
            for text in self.texts
        ]
        self.ranks = [self._ranks(trio) for trio in self.trios]
        self.trio = Random(row["word"]).randrange(len(self.trios))

    def _cost_of(self, third: str) -> float:
        if third in self.third:
            return 0
        return OTHER_THIRD * (4 if third in POINTERS else 1)

    def _kinds_of(self, trio: Sequence[int]) -> list[str]:
        """List a trio's kinds, the rivals first."""
        return sorted((self.kinds[self.texts[place]] for place in trio), key="mrfes".index)

    def _ranks(self, trio: Sequence[int]) -> list[float]:
        clues = clue_values(self.row["word"], [self.texts[place] for place in (0, *trio)])
        return [share for values in clues for share in rank_shares(values)]

    def leaning(self) -> dict[Feature, float]:
        """Above zero for features of the truth, and below for those of the played decoys."""
        lean = defaultdict(float, dict.fromkeys(self.features[0], 1 - CHANCE))
        for place in self.trios[self.trio]:
            for feature in self.features[place]:
                lean[feature] -= CHANCE
        return lean

    def picked_row(self) -> dict[str, str]:
        places = sorted(range(1, 7), key=lambda place: place not in self.trios[self.trio])
        texts = [self.texts[place] for place in places]
        kinds = "".join(self.kinds[text] for text in texts)
        return self.row | dict(zip(COLUMNS[1:], texts, strict=True)) | {"kinds": kinds}


def by_trio(choice: Choice, values: Sequence[float]) -> list[float]:
    """From a value for each of a card's seven meanings, the truth's lead with each trio."""
    truth = (1 - CHANCE) * values[0]
    return [truth - CHANCE * (values[a] + values[b] + values[c]) for a, b, c in choice.trios]


class Tally:
    """What a group of cards gives away. Each cost is a square of standard deviations."""

    def __init__(self, choices: Sequence[Choice]) -> None:
        self.uses = Counter(f for choice in choices for text in choice.features for f in text)
        self.family = {f: (f[0], sum(n > band for band in BANDS)) for f, n in self.uses.items()}
        self.spread: dict[Family, float] = defaultdict(float)
        for feature, uses in self.uses.items():
            self.spread[self.family[feature]] += (uses - 1) / uses / 200
        self.rank_variance = len(choices) * CHANCE * (1 - CHANCE)
        self.ranks = [0.0] * len(choices[0].ranks[0])
        self.lean: dict[Feature, float] = defaultdict(float)
        self.agreement: dict[Family, float] = defaultdict(float)
        for choice in choices:
            self.count(choice, +1)

    def count(self, choice: Choice, sign: int) -> None:
        """Add a card, or take it out."""
        shares = choice.ranks[choice.trio]
        self.ranks = [total + sign * share for total, share in zip(self.ranks, shares, strict=True)]
        for feature, lean in choice.leaning().items():
            others = self.lean[feature] - (lean if sign < 0 else 0)
            self.agreement[self.family[feature]] += sign * lean * others / self.uses[feature]
            self.lean[feature] += sign * lean

    def costs(self, choice: Choice) -> list[float]:
        """Of each trio, for a card that has been taken out."""
        parts = [
            self._rank_costs(choice),
            *self._agreement_costs(choice),
            *self._word_costs(choice),
        ]
        return [sum(costs) for costs in zip(*parts, strict=True)]

    def _rank_costs(self, choice: Choice) -> list[float]:
        return [
            sum([(total + share) ** 2 for total, share in zip(self.ranks, shares, strict=True)])
            / self.rank_variance
            for shares in choice.ranks
        ]

    def _agreement_costs(self, choice: Choice) -> list[list[float]]:
        pull: dict[Family, list[float]] = defaultdict(lambda: [0.0] * len(choice.texts))
        for place, features in enumerate(choice.features):
            for feature in features:
                pull[self.family[feature]][place] += self.lean[feature] / self.uses[feature]
        return [
            [
                AGREEMENT_WEIGHT * (self.agreement[family] + lead) ** 2 / (self.spread[family] or 1)
                for lead in by_trio(choice, values)
            ]
            for family, values in pull.items()
        ]

    def _word_costs(self, choice: Choice) -> list[list[float]]:
        """A common word is free to stray as far as chance often takes it."""
        costs = []
        for feature in sorted({f for text in choice.features for f in text if f[0] < 2}):
            if self.uses[feature] >= COMMON:
                deviation = sqrt(self.uses[feature] * 4 / 7 * CHANCE * (1 - CHANCE))
                leads = by_trio(choice, [feature in text for text in choice.features])
                strays = [abs(self.lean[feature] + lead) / deviation for lead in leads]
                costs.append([4 * max(0.0, stray - 1.3) ** 2 for stray in strays])
        return costs


def pick(rows: Sequence[dict[str, str]], jokes: int = JOKES["es"]) -> list[dict[str, str]]:
    choices = [Choice(row, jokes) for row in rows]
    groups = sorted({group for choice in choices for group in choice.groups})
    tallies = {group: Tally([c for c in choices if group in c.groups]) for group in groups}
    for choice in choices * PASSES:
        costs = list(choice.own_costs)
        for group in choice.groups:
            tallies[group].count(choice, -1)
            for trio, cost in enumerate(tallies[group].costs(choice)):
                costs[trio] += WEIGHTS[group] * cost
        # Rounding keeps the last bits of a sum, which differ between Pythons, from deciding.
        choice.trio = min(range(len(costs)), key=lambda trio: round(costs[trio], 6))
        for group in choice.groups:
            tallies[group].count(choice, +1)
    return [choice.picked_row() for choice in choices]


def rewrite(name: str) -> None:
    files = {file: source_rows(file) for file in sorted((SOURCES / name).glob("*.tsv"))}
    picked = iter(pick([row for rows in files.values() for row in rows], JOKES[name]))
    for file, rows in files.items():
        lines = ["\t".join(rows[0]), *("\t".join(next(picked).values()) for _ in rows)]
        file.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decks", nargs="+", choices=TITLES)
    for deck in parser.parse_args().decks:
        rewrite(deck)
