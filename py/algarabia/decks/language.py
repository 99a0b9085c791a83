"""Which language a list's words are in, where its file doesn't say."""

import re
from collections.abc import Sequence

from algarabia.decks.model import Card
from algarabia.decks.text import words_of

UNKNOWN = "und"
_SMALL_WORDS = {
    "en": "the of to and or that with an in for is on by from which who very something",
    "es": "el la los las de del que y o un una con en para por se al muy algo",
}
_SPELLING = {"en": r"th|sh|ck|w|k|oo|y$|ght|[^aeiounrlsdz\W]$", "es": r"[ñáéíóú]|[ao]s?$|[ai]r$"}


def guess_language(cards: Sequence[Card]) -> str:
    """Guess the words' language. A list may teach one language in another, so the words count
    before their meanings."""
    return language_of([c.word for c in cards[:200]], [c.meaning for c in cards[:200]])


def language_of(words: Sequence[str], meanings: Sequence[str]) -> str:
    words = [word.casefold() for word in words]
    letters = "".join(filter(str.isalpha, "".join(words)))
    if 2 * len(re.findall("[\u0600-\u06ff]", letters)) > len(letters):
        return "ar"
    if 2 * len(re.findall("[a-zà-ÿ]", letters)) <= len(letters):
        return UNKNOWN
    looks = {name: sum(bool(re.search(_SPELLING[name], w)) for w in words) for name in _SPELLING}
    if max(looks.values()) > 3 * min(looks.values()) + 2:
        return max(looks, key=looks.__getitem__)
    prose = [word for meaning in meanings for word in words_of(meaning)]
    small = {name: set(common.split()) for name, common in _SMALL_WORDS.items()}
    return max(looks, key=lambda name: looks[name] + sum(word in small[name] for word in prose))
