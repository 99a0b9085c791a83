"""The first step of an import: a file or pasted text to a sheet. `making` takes the second."""

import re
import unicodedata
from pathlib import PurePath

from pydantic_core import from_json

from algarabia.decks import anki
from algarabia.decks.decoding import LOST, decode, guess_encoding
from algarabia.decks.headings import find_header, guess_roles, role_named
from algarabia.decks.model import MOST_BYTES, MOST_CARDS
from algarabia.decks.problems import DeckError
from algarabia.decks.sheet import ANKI_HEADER, OWN_HEADER, STORY_HEADER, Row, Sheet, gather
from algarabia.decks.splitting import split
from algarabia.decks.writing import unguard

_EDGES = " \t\r\n\xa0\u200b\u200e\u200f\u202a\u202b\u202c\u202f\u2003\u2009\u3000\ufeff"
_JSON = r"""\s*+(?:(?:```|//|/\*|#).*+\s*+)?(?:\{\s*["}/']|\[\s*[{\]])"""
_OWN_HEADERS = [(*h, *more) for h in (OWN_HEADER, ANKI_HEADER) for more in ((), STORY_HEADER)]
_JSON_FIELDS = (*OWN_HEADER[:-2], *STORY_HEADER)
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
    if re.match(_JSON, text):
        # A chat puts a fence around it. Its lines stay, so that an error names the right one.
        return _read_json(re.sub(r"(?m)^```\w*", "", text))
    if re.match(r"(?i)\s*<(\?xml|!doctype|html)", text):
        raise DeckError("unknown_kind", text="html")
    if anki.is_anki(text):
        sheet, theirs = anki.read_anki(text)
        sheet = _tidied(anki.without_markup(sheet) if sheet.html else sheet)
        named = [*map(role_named, sheet.headings), *[None] * len(theirs)]
        given = [own or role for own, role in zip(theirs, named, strict=False)]
        return sheet._replace(roles=guess_roles(sheet, given))
    sheet = find_header(_tidied(split(text, separator)))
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


def _json_cell(value: object, card: int, field: str) -> str:
    if value is not None and type(value) not in (str, int, float):
        raise DeckError("damaged", card, field)
    return "" if value is None else str(value)


def _json_row(number: int, card: object) -> Row:
    if not isinstance(card, dict):
        raise DeckError("damaged", number, "card")
    decoys = card.get("decoys") or []
    if not isinstance(decoys, list) or len(decoys) > 3:
        raise DeckError("damaged", number, "decoys")
    fields = card | dict(zip(OWN_HEADER[3:], decoys, strict=False))
    return Row(number, tuple([_json_cell(fields.get(f), number, f) for f in _JSON_FIELDS]))


def _read_json(text: str) -> Sheet:
    try:
        deck = from_json(text)
    except ValueError as error:
        line = re.search(r"line (\d+)", str(error))
        raise DeckError("damaged", int(line[1]) if line else None, "JSON") from error
    deck = deck if isinstance(deck, dict) else {"cards": deck}
    version, cards = deck.get("format", 1), deck.get("cards")
    if isinstance(version, (int, float)) and version > 1:
        raise DeckError("newer_format", text=str(version))
    title, language = deck.get("title") or "", deck.get("language") or ""
    shapes = {"cards": (cards, list), "title": (title, str), "language": (language, str)}
    for field, (value, shape) in shapes.items():
        if not isinstance(value, shape):
            raise DeckError("damaged", text=field)
    if version not in (1, "1"):
        raise DeckError("damaged", text="format")
    if not cards:
        raise DeckError("no_cards")
    if len(cards) > MOST_CARDS:
        raise DeckError("too_many_cards", number=MOST_CARDS)
    rows = tuple([_json_row(number, card) for number, card in enumerate(cards, 1)])
    roles = tuple([role_named(name) or "unused" for name in _JSON_FIELDS])
    return Sheet("json", rows, roles=roles, title=title, language=language, exact=True)
