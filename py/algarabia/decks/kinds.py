"""What a meaning shows of its word: its part of speech, and the senses that it lists."""

import re

from algarabia.decks.text import gist

_TAGGED = r"\(?(v|vt|vi|tr|intr|verb|verbo|adj|adjective|adv|n|m|f|noun)(?:\.\)?|\)) "
_KINDS = {"v": "verb", "t": "verb", "i": "verb", "a": "adjective"}
_INFINITIVE = r"\w+[aeií]r(?:se)?\b"
_SMALL = r"\([^()]*\)|^(?:to|an?|the|una?|el|la|los|las) "


def kind_of(word: str, meaning: str, in_spanish: bool) -> str:
    """Guess a part of speech from how the meaning opens. `in_spanish` is the list's language."""
    word, meaning = gist(word), gist(meaning)
    if tag := re.match(_TAGGED, meaning):
        return _KINDS.get(tag[1][0], "")
    if meaning.startswith("to ") or word.startswith("to "):
        return "verb"
    if in_spanish and re.match(_INFINITIVE, meaning) and not meaning.startswith(("lugar", "mujer")):
        return "verb"
    if re.match("ي[\u064b-\u0652]?[\u0621-\u064a]", meaning) and word.startswith("ي"):
        return "verb"
    is_adjective = re.match(r"(que|dicho de|having|relating to|full of|able to|very|muy) ", meaning)
    return "adjective" if is_adjective else ""


def senses_of(meaning: str) -> frozenset[str]:
    """Split `fast, quick` into its senses, without articles or notes in brackets."""
    parts = (re.sub(_SMALL, "", part.strip()) for part in re.split("[,;/،؛\n]", meaning.casefold()))
    return frozenset(filter(None, map(gist, parts)))
