"""How a meaning is shown, and when two are the same."""

import re
import unicodedata
from functools import lru_cache

from algarabia.decks.text import folded
from algarabia.match.seats import is_blank

LONGEST = 120
_JOINERS = "\u200c\u200d"


def styled(text: str) -> str:
    """Put a meaning in the one style that all are shown in, so that typing gives nobody away."""
    kept = (c for c in text if c.isspace() or c in _JOINERS or not _is_control(c))
    text = " ".join(unicodedata.normalize("NFC", "".join(kept)).split())
    text = re.sub(" ([,;:!?،؛؟])", r"\1", re.sub(r"([,;،؛])(?=[^\W\d])", r"\1 ", text))
    text = text.rstrip(" .…。۔" + "!" * ("¡" not in text)) or text
    first = len(text) - len(text.lstrip("¿¡\"'«“‘("))
    return text[:first] + text[first : first + 1].title() + text[first + 1 :]


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs")


@lru_cache(maxsize=512)
def essence(text: str) -> str:
    """Make a key that ignores case, accents, Arabic vowels, spaces and punctuation."""
    kept = (c for c in folded(styled(text)) if unicodedata.category(c)[0] not in "PZC")
    return "".join(kept)


def is_empty(text: str) -> bool:
    return is_blank(essence(text))
