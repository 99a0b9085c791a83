"""What Anki and Markdown leave in cells: a repeated front, cloze deletions, and emphasis."""

import re

from algarabia.decks.readers.lines import TYPED_MARKS
from algarabia.decks.sheet import SAMPLE, Row, Sheet, mostly

_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::([^{}]*))?\}\}")
_EMPHASIS = re.compile(r"(\*\*|__|`)(?=\S)([^*`]+?)\1|^([*_])([^*_]+)\3$")
_MARK = re.compile("|".join(TYPED_MARKS.values()))


def without_emphasis(sheet: Sheet) -> Sheet:
    """Drop Markdown's asterisks, if most rows have them."""
    if not mostly([any(map(_EMPHASIS.search, row.cells)) for row in sheet.rows[:SAMPLE]]):
        return sheet
    rows = [Row(n, tuple([_EMPHASIS.sub(r"\2\4", c) for c in cells])) for n, cells in sheet.rows]
    return sheet._replace(rows=tuple(rows))


def without_fronts(sheet: Sheet) -> Sheet:
    """Drop the word from the start of its meaning, if every row repeats it there."""
    pairs = [row.cells[:2] for row in sheet.rows if len(row.cells) > 1]
    if len(pairs) < 2 or not all(back.startswith(f"{front} ") for front, back in pairs):
        return sheet
    rows = [
        Row(n, (cells[0], cells[1][len(cells[0]) :].strip(), *cells[2:]) if cells[1:] else cells)
        for n, cells in sheet.rows
    ]
    return sheet._replace(rows=tuple(rows))


def _cloze_card(text: str, extra: str) -> tuple[str, ...]:
    """Give a note's word, meaning and example. The first deletion is the word, unless the note is
    a word and a meaning with a mark between them."""
    first, whole = _CLOZE.search(text), _CLOZE.sub(r"\1", text)
    assert first
    sides = [side.strip() for side in _MARK.split(whole, maxsplit=1)]
    if len(sides) == 2 and first[1].strip() in (sides[0], sides[1], sides[1].rstrip(".")):
        return sides[0], sides[1]
    if extra or first[2]:
        return first[1], extra or first[2], whole
    return first[1], _CLOZE.sub(r"\1", _CLOZE.sub("…", text, count=1))


def without_clozes(sheet: Sheet, first: int = 0) -> Sheet:
    """Turn Anki's cloze notes into cards. A note's text is in this column, and its extra next."""
    if not any(_CLOZE.search(cell) for row in sheet.rows for cell in row.cells[first : first + 1]):
        return sheet
    rows = []
    for number, cells in sheet.rows:
        text, extra = (*cells[first:], "", "")[:2]
        rows.append(Row(number, _cloze_card(text, extra) if _CLOZE.search(text) else (text, extra)))
    return sheet._replace(rows=tuple(rows), given=("word", "meaning", "example"))
