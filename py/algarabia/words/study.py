"""Which of a deck's words a player is asked next, and how many they know."""

from collections.abc import Iterable, Sequence
from random import Random

from algarabia.decks.model import Card
from algarabia.words.memory import Remembered
from algarabia.words.questions import Prompt

ROUND = 10

Asked = tuple[str, Card]
"""A card, with its language."""


class Study:
    """Some cards, and what the device remembers of them."""

    def __init__(
        self,
        title: str,
        cards: Sequence[Asked],
        remembered: Iterable[Remembered],
        *,
        keeps_order: bool = False,
        only_due: bool = False,
    ) -> None:
        self.title, self.cards, self.only_due = title, cards, only_due
        self._words = {(each.language, *each.sense): each for each in remembered}
        self._keeps_order = keeps_order

    def _word(self, language: str, card: Card) -> Remembered | None:
        return self._words.get((language, card.word, card.meaning))

    def note(self, prompt: Prompt, right: bool, today: int) -> None:
        language, card = prompt.language, prompt.card
        word = self._word(language, card) or Remembered(language=language, card=card)
        self._words[language, *word.sense] = word.after_answer(right, today)

    def known(self) -> int:
        return sum(
            bool(word and word.rights) for word in (self._word(*each) for each in self.cards)
        )

    def next_round(self, today: int, rng: Random) -> list[Asked]:
        """Choose ten: up to five that are due again, then those not known yet, then any."""
        due, new, known = list[int](), list[int](), list[int]()
        places = [*range(len(self.cards))]
        for place in places if self._keeps_order else rng.sample(places, len(places)):
            word = self._word(*self.cards[place])
            (due if word and word.is_due(today) else known if word and word.rights else new).append(
                place
            )
        rng.shuffle(known)
        half = ROUND // 2
        chosen = (due if self.only_due else due[:half] + new + due[half:] + known)[:ROUND]
        ordered = sorted(chosen) if self._keeps_order else rng.sample(chosen, len(chosen))
        return [self.cards[place] for place in ordered]

    def prompt(self, asked: Asked, is_reversed: bool, rng: Random) -> Prompt:
        prompt = Prompt.of(*asked, rng)
        if not is_reversed:
            return prompt
        return prompt.reversed_among([card for its, card in self.cards if its == asked[0]], rng)
