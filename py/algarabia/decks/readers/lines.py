"""A text's lines, and how well a mark between word and meaning fits them."""

import re
from collections.abc import Callable, Sequence
from io import StringIO
from itertools import islice
from typing import NamedTuple

from algarabia.decks.model import MOST_CARDS
from algarabia.decks.problems import DeckError
from algarabia.decks.sheet import SAMPLE, Sheet

BULLET = r"\s*(?:\d{1,5}[.)-]+\s+|[-*+–]\s+|[•·▪◦]\s*)"
_SPEECH = "n|v|a|ad|vt|vi|vb|adj|adv|prep|conj|interj|pron|m|f|s|sm|sf|sust|tr|intr|prnl|loc"
_SPEECH_IN_FULL = "noun|verb|adjective|adverb|sustantivo|nombre|verbo|adjetivo|adverbio|اسم|فعل|صفة"
TABLE_MARKS = ("\t", ";", ",", "|", "؛", "،")
TYPED_MARKS = {
    ":": r"[:：]{2}|[:：](?!//)(?!(?<=\d:)\d)",
    "-": r"\s-+>?\s|(?<=[\w)])-\s|\s-(?=[^\W\d])|[–—→]",
    "=": r"(?<=.)=>?",
    " ": r"(?<=\S) {2,}(?=\S)",
}
PART_OF_SPEECH = (
    rf"(?<=\S)[.,]?(?: [/\[][^/\]]{{1,60}}[/\]])?(?: 1\.)? "
    rf"(?:(?:{_SPEECH})\.(?: y| and| &|,)? ?){{1,4}}"
    rf"(?<= )(?=[^\s:=–—-])|(?<=\S) \((?:{_SPEECH}|{_SPEECH_IN_FULL})\.?\) (?=[^\s:=–—-])"
)
"""What stands between the word and its meaning in a dictionary."""
MARKS = {mark: re.escape(mark) for mark in TABLE_MARKS} | TYPED_MARKS | {"n.": PART_OF_SPEECH}
_MOST_LINES = 2**20
"""The most lines that are read. A spreadsheet may pad its export with empty rows, to its very
last."""


class Reading(NamedTuple):
    """One way to read a text."""

    name: str
    fit: float
    """From 0 to 1, the share of the text that it explains; more, if the text declares its form."""
    read: Callable[[], Sheet]


def lines_of(text: str) -> list[str]:
    """Split text into lines, with their ends. `str.splitlines` would also break at characters that
    a cell may hold."""
    if max(text.count("\n"), text.count("\r")) > _MOST_LINES:
        raise DeckError("too_many_cards", number=MOST_CARDS)
    return StringIO(text, newline="").readlines()


def sample_of(lines: Sequence[str]) -> list[str]:
    return [line[:2000].rstrip() for line in islice(filter(str.strip, lines), SAMPLE)]


def is_sentence(line: str) -> bool:
    text = line.strip().lstrip('"“«¿¡(')
    return len(text.split()) > 2 and not text[0].islower() and bool(re.search(r"[.!?؟…]\W?$", text))


def _line_fits(line: str) -> dict[str, float]:
    """Score each mark in a line. The first is likeliest to end the word, unless it is a comma
    among a word's forms: `go, went, gone - ir`."""
    line = re.sub(f'^{BULLET}|"[^"]*"', "x", line.strip())
    found = {mark: at for mark, pattern in MARKS.items() if (at := re.search(pattern, line))}
    order = sorted(found, key=lambda mark: found[mark].start())
    fits = dict.fromkeys(order, 0.6) | dict.fromkeys(order[:1], 1.0)
    if len(order) > 1 and order[0] in ",،" and order[1] not in TABLE_MARKS:
        forms = re.split("[,،]", line[: found[order[1]].start()])
        if all(len(form.split()) <= 3 for form in forms) and all(f[:1] == " " for f in forms[1:]):
            fits |= {order[0]: 0.85, order[1]: 1.0}
    return fits


def mark_fits(sample: Sequence[str]) -> dict[str, float]:
    """Score each mark over a text. A line without it may carry on the entry above."""
    totals, above = dict.fromkeys(MARKS, 0.0), dict[str, float]()
    for line in sample:
        fits = _line_fits(line)
        for mark in totals:
            carries_on = above.get(mark) == 1 and (mark == "\t" or mark not in TABLE_MARKS)
            carried = (1.0 if is_sentence(line) else 0.5) if carries_on else 0
            totals[mark] += fits.get(mark, carried)
        above = fits
    return {mark: total / max(1, len(sample)) for mark, total in totals.items()}
