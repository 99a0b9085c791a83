"""The words of the interface, in the device's language.

Call `_` when a screen is drawn, never at import, and never inside an f-string, where the
extractor would miss it.
"""

import re
from collections.abc import Sequence
from gettext import NullTranslations
from typing import NamedTuple

from markupsafe import Markup, escape


class Language(NamedTuple):
    """A language of the interface: its code, name and direction."""

    code: str
    name: str
    direction: str


ENGLISH = Language("en", "English", "ltr")
_language = ENGLISH
_words = NullTranslations()


def speak(language: Language, words: NullTranslations | None) -> None:
    global _language, _words
    _language, _words = language, words or NullTranslations()


def spoken() -> Language:
    return _language


def _(message: str) -> str:
    return _words.gettext(message)


def pgettext(context: str, message: str) -> str:
    return _words.pgettext(context, message)


def ngettext(one: str, many: str, n: int) -> str:
    """Translate a plural, with `{n}` filled in, and any other field left for `say`."""
    return _words.ngettext(one, many, n).replace("{n}", str(n))


def say(template: str, **parts: object) -> Markup:
    """Fill in a sentence. Parts are escaped, unless they are markup already."""
    return escape(template).format(**parts)


def isolated(text: str) -> Markup:
    """Wrap someone's own text, so that it keeps its direction in a sentence of another script."""
    return Markup("<bdi>{}</bdi>").format(text)


def plain(words: str) -> str:
    """Strip any markup, for an attribute or an announcement."""
    return words.striptags() if isinstance(words, Markup) else words


def listed(items: Sequence[str]) -> Markup:
    if len(items) < 2:
        return Markup().join(items)
    # Translators: between the items of a list, as in "red, green and blue". Arabic repeats "and".
    most = escape(pgettext("list with and", ", ")).join(items[:-1])
    words = _("{others} and {last}")
    if re.match("(?i)[ií]|h[ií](?![aeou])", plain(items[-1])):
        # Translators: the same, before the sound "i". Spanish has "Ana e Iñaki".
        words = pgettext("before i", "{others} and {last}")
    return say(words, others=most, last=items[-1])
