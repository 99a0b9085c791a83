"""Comparing texts as a reader does."""

import re
import unicodedata

_MARKS = re.compile("[\u0300-\u036f\u0610-\u061a\u0640\u064b-\u065f\u0670]")
_ALIKE = str.maketrans("ةىٱ’", "هيا'")
_WORD = re.compile(r"\w+")


def plain(text: str) -> str:
    """Strip text of capitals, accents and Arabic vowels."""
    return _MARKS.sub("", unicodedata.normalize("NFD", text.casefold()))


def folded(text: str) -> str:
    """Make a key for searching, in which letters that people type for each other are one."""
    return " ".join(plain(text).translate(_ALIKE).split())


def unvowelled(text: str) -> str:
    """Strip text of Arabic vowels alone."""
    return re.sub("[\u0640\u064b-\u0652\u0670]", "", text)


def words_of(text: str) -> list[str]:
    return _WORD.findall(plain(text))


def letter_runs(text: str, size: int) -> set[str]:
    spaced = f" {' '.join(words_of(text))} "
    return {spaced[start : start + size] for start in range(len(spaced) - size + 1)}


def gist(text: str) -> str:
    """Make a key for comparing texts, which ignores capitals, spacing and a full stop.

    Accents and vowels count: they alone tell *papa* from *papá*.
    """
    return " ".join(text.casefold().split()).removesuffix(".")
