"""A card put as a question with four choices, outside any game."""

from collections.abc import Sequence
from random import Random

from algarabia.core.model import Model
from algarabia.decks.kinds import kind_of, senses_of, share_a_sense
from algarabia.decks.model import Card, Language

CANDIDATES = 60

Spoken = tuple[str, str, Sequence[str]]
"""A language, what is asked, and the choices."""


class Prompt(Model):
    """A word to find the meaning of; or if it is reversed, a meaning to find the word for."""

    language: Language
    card: Card
    choices: tuple[str, str, str, str]
    is_reversed: bool = False

    @classmethod
    def of(cls, language: str, card: Card, rng: Random) -> "Prompt":
        choices = rng.sample(sorted(card.meanings), 4)
        return cls.model_validate({"language": language, "card": card, "choices": choices})

    def reversed_among(self, others: Sequence[Card], rng: Random) -> "Prompt":
        """Turn it round, if three other cards have words that could not be right."""
        card, in_spanish = self.card, self.language.startswith("es")
        senses, kind = senses_of(card.meaning), kind_of(card.word, card.meaning, in_spanish)
        some = rng.sample(others, min(CANDIDATES, len(others)))
        right = {card.word, *(c.word for c in some if share_a_sense(senses, senses_of(c.meaning)))}
        some.sort(key=lambda other: kind_of(other.word, other.meaning, in_spanish) != kind)
        words = [*dict.fromkeys(other.word for other in some if other.word not in right)][:3]
        if len(words) < 3:
            return self
        return self.but(choices=rng.sample([card.word, *words], 4), is_reversed=True)

    @property
    def truth(self) -> int:
        return self.choices.index(self.card.word if self.is_reversed else self.card.meaning)

    def spoken(self) -> Spoken:
        asked = self.card.meaning if self.is_reversed else self.card.word
        return self.language, asked, self.choices
