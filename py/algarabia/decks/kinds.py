"""What a meaning shows of its word: its part of speech, and the senses that it lists."""

import re
from collections.abc import Mapping

from algarabia.decks.text import gist

_TAGGED = r"\(?(v|vt|vi|tr|intr|verb|verbo|adj|adjective|adv|n|m|f|noun)(?:\.\)?|\)) "
_KINDS = {"v": "verb", "t": "verb", "i": "verb", "a": "adjective"}
_INFINITIVE = r"\w+[aeií]r(?:se)?\b"
_NOTE = r"\([^()]*\)"
_SMALL = rf"{_NOTE}|^(?:to|an?|the|una?|el|la|los|las) "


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


def senses_of(meaning: str) -> dict[str, str]:
    """Split `fast, quick (informal)` into its senses, without articles, each with its note."""
    parts = [part.strip() for part in re.split(r"[,;/،؛\n](?![^(]*\))", meaning.casefold())]
    senses = {gist(re.sub(_SMALL, "", part)): "".join(re.findall(_NOTE, part)) for part in parts}
    return {sense: note for sense, note in senses.items() if sense}


def share_a_sense(one: Mapping[str, str], other: Mapping[str, str]) -> bool:
    """Say whether two meanings list one sense. Notes tell `you (formal)` from `you (plural)`."""
    both = one.keys() & other.keys()
    return any(not (one[sense] and other[sense]) or one[sense] == other[sense] for sense in both)
