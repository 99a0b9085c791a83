"""Workbooks. Only this module imports openpyxl, and it is itself imported only when needed."""

import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time, timedelta
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element, iterparse
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.reader.excel import ExcelReader
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from algarabia.decks.headings import is_header
from algarabia.decks.model import MOST_BYTES, MOST_CARDS
from algarabia.decks.problems import DeckError, Problem
from algarabia.decks.sheet import HEADER_WITHIN, MOST_COLUMNS, Sheet, gather

_TEXT, _RUN, _ITEM, _INLINE, _FORMULA = (
    f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("t", "r", "si", "is", "f")
)
_ESCAPE = re.compile("_x((?![dD][89a-fA-F])[0-9a-fA-F]{4})_")
_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9a-fA-F]{4})")
MOST_EMPTY = 400_000
_WIDTHS = (20, 8, 50, 50, 50, 50, 50, 15, 10, 20, 50, 20)


def _refuse_doctype(*_: object) -> None:
    raise DeckError("damaged", text="DOCTYPE")


def _guard(archive: ZipFile) -> None:
    """Refuse what would swell when unpacked or parsed. zipfile holds parts to their stated size."""
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > MOST_BYTES:
        raise DeckError("too_big", number=MOST_BYTES)
    if "[Content_Types].xml" not in archive.namelist() or "word/document.xml" in archive.namelist():
        raise DeckError("unknown_kind", text="zip")
    empty = 0
    for part in parts:
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise DeckError("damaged")
        with archive.open(part) as file:
            data = file.read(part.file_size)
        _guard_xml(data)
        if (empty := empty + _empty_elements(data)) > MOST_EMPTY:
            raise DeckError("too_many_empty", number=MOST_EMPTY)


def _empty_elements(data: bytes) -> int:
    """Estimate how many elements hold nothing. Each costs time and memory to parse, and a text
    needs at most four: a cell, a string, a run and itself."""
    data = data.replace(b"\0", b"") if b"\0" in data[:4] else data
    if not data.lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").startswith(b"<"):
        return 0
    data = data.translate(None, b" \t\r\n")
    tags = data.count(b"<")
    return max(0, tags - data.count(b"</") - 4 * (tags - data.count(b"><")))


def _guard_xml(data: bytes) -> None:
    # A parser is asked only about the few parts that could have a doctype, in any encoding.
    if b"<!DOCTYPE" in data.replace(b"\0", b""):
        parser = expat.ParserCreate()
        parser.StartDoctypeDeclHandler = _refuse_doctype
        try:
            parser.Parse(data, True)
        except expat.ExpatError:
            return
    if data.count(b"</row>") > MOST_CARDS + HEADER_WITHIN:
        filled = sum(b"</v>" in row or b"</t>" in row for row in data.split(b"</row>"))
        if filled > MOST_CARDS + HEADER_WITHIN:
            raise DeckError("too_many_cards", number=MOST_CARDS)


def _string(item: Element) -> str:
    text = item.findtext(_TEXT) or "".join([run.findtext(_TEXT, "") for run in item.iter(_RUN)])
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text


# openpyxl builds a styled-text object for every string, which is most of the time that it takes.
# These two read the text alone, and leave the rest of a workbook to it.
class _Reader(ExcelReader):
    def read_worksheets(self) -> None:
        """Skip the worksheets. Opening one would parse it whole, to measure it. `_rows` parses each
        just once."""

    def read_strings(self) -> None:
        package: Any = self.package
        if part := package.find(SHARED_STRINGS):
            with self.archive.open(part.PartName[1:]) as file:
                items = (item for _, item in iterparse(file) if item.tag == _ITEM)
                self.shared_strings = [_string(item) for item in items]


class _Parser(WorkSheetParser):
    def parse_cell(self, element: Any) -> Any:
        inline = element.find(_INLINE)
        if inline is not None:
            element.remove(inline)
        cell: Any = super().parse_cell(element)
        if inline is not None:
            cell["value"] = _string(inline)
        elif cell["value"] is None and element.get("t") != "str" and element.findtext(_FORMULA):
            cell["value"] = "=" + element.findtext(_FORMULA)
        return cell


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    return str(value).removesuffix(" 00:00:00") if isinstance(value, datetime) else str(value)


def _rows(reader: Any, part: str, problems: list[Problem]) -> Iterator[tuple[int, list[str]]]:
    with reader.archive.open(part) as file:
        parser = _Parser(
            file, reader.shared_strings, True, reader.wb.epoch, reader.wb._date_formats
        )
        for number, cells in parser.parse():
            values = {cell["column"]: cell["value"] for cell in cells if cell["value"] is not None}
            texts = [""] * min(max(values, default=0), MOST_COLUMNS + 1)
            for column, value in values.items():
                text = value if isinstance(value, str) else _shown(value)
                texts[min(column, len(texts)) - 1] = text
                if isinstance(value, (date, time, timedelta)):
                    problems.append(Problem("date_cell", number, text=text, number=column))
            yield number, texts


def _promise(sheet: Sheet) -> tuple[bool, int]:
    headed = any(is_header(row.cells) for row in sheet.rows[:HEADER_WITHIN])
    return headed, 0 if headed else sum(len(row.filled) > 1 for row in sheet.rows)


def _read(data: bytes, wanted: str) -> Sheet:
    with ZipFile(BytesIO(data)) as archive:
        _guard(archive)
    reader: Any = _Reader(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.read()
    sheets = {}
    for tab, link in sorted(reader.parser.find_sheets(), key=lambda t: t[0].state != "visible"):
        problems: list[Problem] = []
        if rows := gather(_rows(reader, link.target, problems)):
            sheets[tab.name] = Sheet("xlsx", rows, problems=tuple(problems))
    if not sheets:
        raise DeckError("empty")
    chosen = wanted if wanted in sheets else max(sheets, key=lambda name: _promise(sheets[name]))
    sheet = sheets.pop(chosen)
    unread = [Problem("tab_unused", text=name) for name in sheets]
    return sheet._replace(tabs=(chosen, *sheets), problems=(*sheet.problems, *unread))


def read_xlsx(data: bytes, tab: str = "") -> Sheet:
    """Read a workbook as a sheet: the named tab, or the first with a header, or the longest."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _read(data, tab)
    except DeckError:
        raise
    except Exception as error:
        # zipfile, zlib, expat and openpyxl each fail in several ways of their own.
        raise DeckError("damaged") from error


def write_xlsx(rows: Iterable[Sequence[str | int]], right_to_left: bool) -> bytes:
    book = Workbook(write_only=True)
    tab = book.create_sheet("Jerigonza")
    tab.sheet_view.rightToLeft = right_to_left
    tab.freeze_panes = "A2"
    for letter, width in zip("ABCDEFGHIJKL", _WIDTHS, strict=True):
        tab.column_dimensions[letter].width = width

    def text_cell(text: str) -> object:
        cell = WriteOnlyCell(tab, _UNWRITABLE.sub(lambda char: f"_x{ord(char[0]):04X}_", text))
        # The type keeps "=1+1" text now, and the format keeps it so when someone edits it.
        cell.data_type, cell.number_format = "s", "@"
        return cell

    for row in rows:
        tab.append([(text_cell(v) if v else None) if isinstance(v, str) else v for v in row])
    book.save(file := BytesIO())
    return file.getvalue()
