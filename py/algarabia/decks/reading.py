"""The first step of an import: a file or pasted text to a sheet. `making` takes the second."""

import re
import unicodedata
from pathlib import PurePath

from algarabia.decks.columns import find_header, guess_roles, with_header
from algarabia.decks.decoding import LOST, decode, guess_encoding
from algarabia.decks.model import MOST_BYTES
from algarabia.decks.problems import DeckError
from algarabia.decks.readers import anki, json_lists, markup
from algarabia.decks.readers.choice import split
from algarabia.decks.sheet import ANKI_HEADER, OWN_HEADER, STORY_HEADER, Sheet, gather
from algarabia.decks.writing import unguard

_EDGES = " \t\r\n\xa0\u200b\u200e\u200f\u202a\u202b\u202c\u202f\u2003\u2009\u3000\ufeff"
_OWN_HEADERS = [(*h, *more) for h in (OWN_HEADER, ANKI_HEADER) for more in ((), STORY_HEADER)]
_ACCENT = re.compile("[\u0300-\u036f\u0653-\u0655]")


def is_zip(data: bytes) -> bool:
    """Say whether the data is a zip, so that reading it will import openpyxl."""
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def read_file(
    data: bytes, name: str = "", *, encoding: str = "", separator: str = "", tab: str = ""
) -> Sheet:
    """Read a file as a sheet. The content decides what kind of file it is. The name is only a title
    to fall back on."""
    if len(data) > MOST_BYTES:
        raise DeckError("too_big", number=MOST_BYTES)
    if is_zip(data):
        from algarabia.decks.xlsx import read_xlsx

        sheet = find_header(_tidied(read_xlsx(data, tab)))
    else:
        encoding = encoding or guess_encoding(data)
        sheet = _read_text(decode(data, encoding), separator)._replace(encoding=encoding)
    return sheet._replace(name=_without_surrogates(PurePath(name).stem))


def read_pasted(text: str, *, separator: str = "") -> Sheet:
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        raise DeckError("too_big", number=MOST_BYTES)
    return _read_text(_without_surrogates(text).lstrip("\ufeff"), separator)


def _without_surrogates(text: str) -> str:
    return re.sub("[\ud800-\udfff]", LOST, text)


def _read_text(text: str, separator: str) -> Sheet:
    if json_lists.is_json(text):
        sheet = json_lists.read_json(text)
        return sheet if sheet.exact else with_header(_tidied(sheet), 0)
    if re.match(r"(?i)\s*<(\?xml|!doctype|html)", text):
        raise DeckError("unknown_kind", text="html")
    if anki.is_anki(text):
        sheet = _tidied(anki.read_anki(text))
        return sheet._replace(roles=guess_roles(sheet))
    sheet = _tidied(split(text, separator))
    if sheet.kind == "quiz":
        return with_header(sheet, None)
    sheet = find_header(sheet if sheet.exact else markup.without_emphasis(sheet))
    if sheet.separator == "\t" and sheet.header is None and anki.is_marked_up(sheet):
        return find_header(anki.without_markup(sheet))
    return sheet


def _tidy(cell: str) -> str:
    cell = cell.strip(_EDGES).strip().replace("\xa0", " ").replace("\r\n", "\n")
    # Only for accents and hamzas stored apart: normalising would also reorder Arabic vowels.
    return unicodedata.normalize("NFC", cell) if _ACCENT.search(cell) else cell


def _tidied(sheet: Sheet) -> Sheet:
    if sheet.rows and sheet.rows[0].cells in _OWN_HEADERS:
        problems = tuple(problem for problem in sheet.problems if problem.code != "split_unsure")
        sheet = sheet._replace(exact=True, problems=problems)
        clean = unguard if sheet.kind == "table" else str
    else:
        clean = _tidy
    if not (rows := gather((row.number, list(map(clean, row.cells))) for row in sheet.rows)):
        raise DeckError("empty")
    return sheet._replace(rows=rows)
