"""The faults of one card, as it is typed, and of a whole deck."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from algarabia.decks.model import EXTRAS, LONGEST, POINTS, USUAL_POINTS, Card, Deck
from algarabia.decks.problems import Problem
from algarabia.decks.text import gist, words_of

DECOYS = ("decoy1", "decoy2", "decoy3")


class Draft(NamedTuple):
    """A card that may be unfinished or wrong. A blank decoy is one still to be found."""

    word: str = ""
    meaning: str = ""
    points: int = USUAL_POINTS
    decoys: tuple[str, ...] = ()
    example: str = ""
    region: str = ""
    origin: str = ""
    soundalike: str = ""

    @classmethod
    def of(cls, card: Card) -> "Draft":
        return cls(**dict(card))

    def card(self) -> Card:
        """Convert to a card. The draft must have three decoys and no faults."""
        return Card(**self._asdict())

    @property
    def written_decoys(self) -> tuple[str, ...]:
        return tuple([decoy for decoy in self.decoys if decoy.strip()])


def faults(draft: Draft) -> Iterator[Problem]:
    """Yield what keeps a draft from being a card, apart from missing decoys."""
    if not draft.word.strip():
        yield Problem("no_word", field="word", text=draft.meaning)
    if not draft.meaning.strip():
        yield Problem("no_meaning", field="meaning", text=draft.word)
    if draft.points not in POINTS:
        yield Problem("bad_points", field="points", text=str(draft.points))
    for field in ("word", *EXTRAS):
        if len(text := getattr(draft, field)) > LONGEST[field]:
            yield Problem("too_long", field=field, text=text, number=LONGEST[field])
    seen = set()
    for field, text in zip(("meaning", *DECOYS), (draft.meaning, *draft.decoys), strict=False):
        if len(text) > LONGEST["meaning"]:
            yield Problem("too_long", field=field, text=text, number=LONGEST["meaning"])
        elif text in seen and text.strip():
            yield Problem("same_meanings", field=field, text=text)
        seen.add(text)


def _remarks(draft: Draft) -> Iterator[Problem]:
    decoys = draft.written_decoys
    if len(decoys) < len(DECOYS):
        yield Problem("few_decoys", field="decoys", number=len(DECOYS) - len(decoys))
    elif len(draft.meaning) > 2 * max(map(len, decoys)) + 10:
        yield Problem("truth_stands_out", field="meaning", text=draft.meaning)
    word = " ".join(words_of(draft.word))
    if len(word) > 2 and f" {word} " in f" {' '.join(words_of(draft.meaning))} ":
        yield Problem("word_in_meaning", field="meaning", text=draft.word)


def near_copies(draft: Draft) -> Iterator[Problem]:
    """Report meanings that a player could not tell apart, though their letters differ."""
    seen: dict[str, str] = {}
    for field, text in zip(("meaning", *DECOYS), (draft.meaning, *draft.decoys), strict=False):
        if text.strip() and seen.setdefault(gist(text), text) != text:
            yield Problem("same_meanings", field=field, text=text)


def check_card(draft: Draft, others: Sequence[str] = ()) -> list[Problem]:
    """List one card's problems, for an editor. `others` are the deck's other words."""
    problems = [*faults(draft), *near_copies(draft), *_remarks(draft)]
    word = gist(draft.word)
    for place, other in enumerate(others, 1):
        if gist(other) == word:
            return [*problems, Problem("word_twice", None, "word", draft.word, place)]
    return problems


def borrows_decoys(cards: Sequence[Card]) -> bool:
    """Say whether most decoys are the true meanings of other cards, as in a plain word list."""
    truths = {card.meaning for card in cards}
    borrowed = sum(decoy in truths for card in cards for decoy in card.decoys)
    return 2 * borrowed > len(DECOYS) * len(cards)


def check_deck(deck: Deck) -> list[Problem]:
    """List a deck's problems. Each problem's row is the place of its card."""
    problems = []
    words: dict[str, int] = {}
    decoys: dict[str, int] = {}
    repeats_are_meant = borrows_decoys(deck.cards)
    for place, card in enumerate(deck.cards, 1):
        problems += [problem._replace(row=place) for problem in check_card(Draft.of(card))]
        if (first := words.setdefault(gist(card.word), place)) != place:
            problems.append(Problem("word_twice", place, "word", card.word, first))
        for field, decoy in zip(DECOYS, card.decoys, strict=True):
            first = decoys.setdefault(gist(decoy), place)
            if first != place and not repeats_are_meant:
                problems.append(Problem("decoy_twice", place, field, decoy, first))
    return problems
