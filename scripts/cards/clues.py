"""Everything that the picker balances: many more clues than `algarabia deck check` tries."""

from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache

from algarabia.decks.text import letter_runs, plain, words_of
from algarabia.decks.tricks import CLUES, Features, like_the_others, off_centre, overlap

words = cache(words_of)
runs = cache(letter_runs)


def _uses(*wanted: str) -> Callable[[str, str], float]:
    return lambda _, text: sum(word in wanted for word in words(text))


def _shared_runs(size: int) -> Callable[[str, str], float]:
    return lambda word, text: len(runs(word, size) & runs(text, size))


def _run_overlap(size: int) -> Callable[[str, str], float]:
    return lambda word, text: overlap(runs(word, size), runs(text, size))


def _shared_start(word: str, text: str) -> int:
    return sum(text.startswith(word[:size]) for size in range(1, len(word) + 1))


def _resemblance(word: str, text: str) -> float:
    return SequenceMatcher(None, plain(word), plain(text)).ratio()


MEASURES: tuple[Callable[[str, str], float], ...] = (
    lambda _, text: len(text),
    lambda _, text: len(text.split()),
    lambda _, text: len(text) / len(text.split()),
    lambda _, text: max(map(len, words(text))),
    lambda _, text: len(words(text)[0]),
    lambda _, text: len(words(text)[-1]),
    lambda _, text: sum(not (char.isalpha() or char == " ") for char in text),
    _uses("o", "u", "or", "او"),
    lambda _, text: sum(word in ("y", "e", "and") or word[0] == "و" for word in words(text)),
    _uses("que", "that", "which", "who", "ما", "الذي", "التي"),
    _uses("de", "del", "of", "من"),
    _uses("un", "una", "a", "an", "في"),
    lambda word, text: max(_shared_start(plain(word), other) for other in words(text)),
    lambda word, text: _shared_start(plain(word), plain(text)),
    lambda word, text: len(set(plain(word)) & set(plain(text))),
    lambda word, text: max(_resemblance(word, other) for other in words(text)),
    _resemblance,
    *map(_shared_runs, (2, 3, 4)),
    *map(_run_overlap, (2, 3)),
)
"""Of one meaning, given the word."""

WORDINGS: tuple[Features, ...] = (
    lambda text: set(words(text)),
    lambda text: set(words(text)[:1]),
    lambda text: set(words(text)[-1:]),
    lambda text: set(map(" ".join, zip(words(text), words(text)[1:], strict=False))),
    lambda text: runs(text, 2),
    lambda text: runs(text, 3),
    lambda text: runs(text, 4),
)
"""What a learner might be trained on."""


@cache
def _measured(word: str, text: str) -> list[float]:
    return [measure(word, text) for measure in MEASURES]


def clue_values(word: str, meanings: Sequence[str]) -> Iterator[Sequence[float]]:
    measured = list(zip(*(_measured(word, text) for text in meanings), strict=True))
    yield from measured
    yield off_centre(measured[1])
    yield from (clue(word, meanings) for clue in CLUES.values())
    yield like_the_others([{w for w in words(text) if len(w) > 3} for text in meanings])
    yield like_the_others([set(words(text)[:1]) for text in meanings])
    yield like_the_others([runs(text, 2) for text in meanings])
    yield like_the_others([runs(text, 3) for text in meanings])
