"""Anki's text export: `#` lines that describe it, and HTML in its fields."""

import html
import re
from collections.abc import Iterator, Sequence

from algarabia.decks.problems import Problem
from algarabia.decks.readers.choice import ranked
from algarabia.decks.readers.lines import TABLE_MARKS, lines_of
from algarabia.decks.readers.markup import without_clozes, without_fronts
from algarabia.decks.readers.tables import split_table
from algarabia.decks.sheet import MOST_COLUMNS, Role, Row, Sheet

_SETTING = (
    r"(?i)\s*#(separator|html|tags|columns|deck|notetype|if matches|"
    r"(?:tags|deck|notetype|guid) column) *:(.*)"
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_BREAK = r"(?i)</?(?:br|div|p|li|ul|ol|tr|td|hr|h\d)\b[^<>]*>"
_MEDIA = r"(?i)<img\b[^<>]*>|\[sound:[^\[\]]*\]"
_TAG = r"</?[a-zA-Z][^<>]*>|<!--[^<>]*-->"
_MARKUP = r"(?i)</(?:div|b|i|u|span|p|font|strong|em)>|<br ?/?>|&(?:nbsp|amp|quot);"


def _settings(lines: Sequence[str]) -> Iterator[tuple[int, str, str]]:
    """Yield the `#` settings, each with the place of its line. A spreadsheet may have quoted or
    padded them."""
    for place, line in enumerate(lines[:20]):
        if setting := re.match(_SETTING, re.sub(r'^"(#[^"]*)"[\s,;]*$', r"\1", line)):
            value = setting[2].strip()
            yield place, setting[1].lower(), value.rstrip(",;") or value[:1]
        elif '"' in line:
            # What looks like a setting from here on may be a line inside a quoted field.
            return


def is_anki(text: str) -> bool:
    return any(_settings(lines_of(text[:2000]))) or "{{c1::" in text[:2000]


def _separator(named: str, lines: Sequence[str]) -> str:
    separator = _SEPARATORS.get(named.lower(), named)
    is_used = any(separator in line or "{{c" in line for line in lines)
    if separator in _SEPARATORS.values() and is_used:
        return separator
    return next(each.name for each in ranked(lines) if each.name in (*TABLE_MARKS, ":"))


def read_anki(text: str) -> Sheet:
    """Read an Anki export as a sheet, with the roles that its settings give. A `#columns` line
    becomes the header."""
    lines = lines_of(text)
    settings, header = {}, None
    for place, name, value in _settings(lines):
        settings[name], lines[place] = value, "\n"
        if name == "columns":
            lines[place], header = value + "\n", place + 1
    sheet = split_table(
        lines, _separator(settings.get("separator", "tab" if "{{c1::" in text else ""), lines)
    )
    theirs = [value for name, value in settings.items() if name.endswith(" column")]
    roles: list[Role | None] = [
        "unused" if str(column + 1) in theirs else None for column in range(MOST_COLUMNS)
    ]
    is_html = settings["html"].lower() == "true" if "html" in settings else is_marked_up(sheet)
    title = settings.get("deck", "")
    sheet = sheet._replace(kind="anki", header=header, title=title, given=tuple(roles))
    sheet = without_markup(sheet) if is_html else sheet
    if header and "{{c1::" in text:
        sheet = sheet._replace(rows=sheet.body, header=None)
    return sheet if sheet.header else without_clozes(without_fronts(sheet), roles.index(None))


def is_marked_up(sheet: Sheet) -> bool:
    """Guess whether the cells hold HTML. Older exports don't say so."""
    rows = sheet.rows[:200]
    return 2 * sum(bool(re.search(_MARKUP, " ".join(row.cells))) for row in rows) > len(rows)


def _text_of(markup: str) -> str:
    markup = re.split(r"""(?i)<hr id=["']?answer["']?\s*/?>""", markup)[-1]  # After the front.
    markup = re.sub(r"(?is)<style>[^<]*</style>", "", markup)
    text = re.sub(f"{_MEDIA}|{_TAG}", "", re.sub(_BREAK, " ", markup))
    # Python refuses to read a number of thousands of digits.
    return " ".join(html.unescape(re.sub(r"&#\d{9,}", "\ufffd", text)).split())


def without_markup(sheet: Sheet) -> Sheet:
    media = [
        Problem("media_removed", row.number, text=found[0])
        for row in sheet.rows
        if (found := re.search(_MEDIA, " ".join(row.cells)))
    ]
    rows = tuple([Row(row.number, tuple(map(_text_of, row.cells))) for row in sheet.rows])
    return sheet._replace(rows=rows, html=True, problems=(*sheet.problems, *media))
