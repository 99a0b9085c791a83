"""Tables with a separator: CSV, TSV, Markdown's, and Quizlet's export."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import islice

from algarabia.decks.headings import is_header
from algarabia.decks.problems import Problem
from algarabia.decks.readers.continuations import with_continuations
from algarabia.decks.readers.lines import TABLE_MARKS, Reading, lines_of
from algarabia.decks.sheet import HEADER_WITHIN, MOST_COLUMNS, SAMPLE, Sheet, gather

Rows = Iterator[tuple[int, list[str]]]


def _loose_cells(line: str, separator: str) -> list[str]:
    """Split a line into cells, leniently. Quotes count only where they wrap a whole cell."""
    mark = re.escape(separator)
    cells = re.findall(f' *"((?:[^"]|"")*+)" *{mark}|([^{mark}]*){mark}', line + separator)
    return [quoted.replace('""', '"') or bare for quoted, bare in cells]


def _swallows_rows(cells: Sequence[str], separator: str) -> bool:
    """Say whether two stray quotes have made one cell out of what looks like several rows."""
    lines = [line for cell in cells if len(split := lines_of(cell)) > 1 for line in split[1:]]
    marks = (re.findall(re.escape(separator) + r"(?!\s)", line) for line in lines)
    return any(len(found) >= max(1, len(cells) - 1) for found in marks)


def _table_rows(lines: Sequence[str], separator: str, problems: list[Problem]) -> Rows:
    start = 0
    while start < len(lines):
        first = start
        rest = map(lines.__getitem__, range(first, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                if first + reader.line_num > start + 1 and _swallows_rows(cells, separator):
                    problems.append(Problem("split_unsure", start + 1, text=lines[start].strip()))
                yield start + 1, cells
                start = first + reader.line_num
        except csv.Error:
            cells = _loose_cells(lines[start].rstrip("\r\n"), separator)
            start += 1
            if separator != "\t" and any(c.startswith('"') and c.count('"') % 2 for c in cells):
                problems.append(Problem("stray_quote", start, text=lines[start - 1].strip()))
            yield start, cells


def _quotes_are_text(lines: Sequence[str]) -> bool:
    """Guess whether quotes are part of the cells' text. Quizlet quotes nothing, and then a cell
    that begins with a quote means it."""
    cells = [cell.strip() for line in lines if '"' in line for cell in line.split("\t")]
    bare = any('"' in cell[1:-1] and cell[0] != '"' for cell in cells)
    return bare and all(cell.count('"') % 2 == 0 for cell in cells if cell.startswith('"'))


def _join_pairs(sheet: Sheet, lines: Sequence[str]) -> Sheet:
    """Rejoin meanings that were split at a separator. In "word, meaning" typed without quotes, all
    after the first comma is the meaning."""
    widths = [len(row.cells) for row in sheet.rows if len(row.cells) > 1]
    headed = any(is_header(row.cells) for row in sheet.rows[:HEADER_WITHIN])
    if sheet.width > 2 and (headed or 5 * widths.count(2) < len(widths)):
        return sheet
    tight = re.escape(sheet.separator) + r"(?!\s)"
    joined = []
    for row in sheet.rows:
        line = lines[row.number - 1].rstrip().rstrip(sheet.separator)
        word, _, meaning = line.partition(sheet.separator)
        if len(row.cells) > 2 and re.search(tight + '|^ *"', meaning):
            return sheet
        joined.append(row._replace(cells=(word, meaning)) if len(row.cells) > 2 else row)
    return sheet._replace(rows=tuple(joined))


def _usual_width(lines: Sequence[str], separator: str) -> int:
    """Count a usual row's cells: the header's, or most rows'. Empty cells count: a spreadsheet pads
    all rows alike."""
    rows = (cells for _, cells in _table_rows(lines, separator, []) if any(cells[1:]))
    sample = list(islice(rows, SAMPLE))
    widths = [len(cells) for cells in sample[:HEADER_WITHIN] if is_header(cells)][:1]
    return Counter(widths or map(len, sample)).most_common(1)[0][0] if sample else MOST_COLUMNS


def split_table(lines: Sequence[str], separator: str) -> Sheet:
    problems: list[Problem] = []
    rows = gather(_table_rows(lines, separator, problems))
    width = MOST_COLUMNS if separator == "\t" else _usual_width(lines, separator)
    return Sheet("table", rows, separator=separator, width=width, problems=tuple(problems))


def _header_separator(sample: Sequence[str]) -> str | None:
    for line in sample[:HEADER_WITHIN]:
        known = [s for s in TABLE_MARKS if s in line and is_header(_loose_cells(line, s)[:99])]
        if known:
            return max(known, key=line.count)
    return None


def _read(lines: Sequence[str], separator: str) -> Sheet:
    if separator != "\t":
        return _join_pairs(split_table(lines, separator), lines)
    if _quotes_are_text(lines):
        rows = ((number, line.rstrip("\r\n").split("\t")) for number, line in enumerate(lines, 1))
        sheet = Sheet("table", gather(rows), separator=separator)
    else:
        sheet = split_table(lines, separator)
    is_pairs = all(len(row.cells) <= 2 for row in sheet.rows)
    return with_continuations(sheet, lines) if is_pairs else sheet


def readings(
    lines: Sequence[str], sample: Sequence[str], fits: Mapping[str, float]
) -> list[Reading]:
    """A header settles the separator, and a tab is never mere punctuation."""
    fits = dict(fits)
    if 2 * sum("\t" in line.strip() for line in sample) >= len(sample):
        fits["\t"] = 1.5
    if headed := _header_separator(sample):
        fits[headed] = 2
    return [Reading(mark, fits[mark], partial(_read, lines, mark)) for mark in TABLE_MARKS]


def cards_on_one_line(text: str) -> list[str]:
    """Split Quizlet's export that has a semicolon between cards. One with a space after it, or no
    card of its own, is a meaning's."""
    pieces = text.strip().split(";")
    are_tight = 2 * sum(piece[:1] == " " for piece in pieces) < len(pieces) - 1
    mark = max(("\t", ",", " - ", ":", "،"), key=lambda each: sum(each in p for p in pieces))
    cards: list[list[str]] = []
    for piece in pieces:
        if cards and piece[:1] == " " and (are_tight or mark not in piece):
            cards[-1].append(piece)
        else:
            cards.append([piece])
    return [";".join(card) for card in cards]
