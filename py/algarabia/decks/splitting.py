"""Text to rows: tables with a separator, and typed lines of "word: meaning"."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import islice

from algarabia.decks.headings import is_header
from algarabia.decks.model import MOST_CARDS
from algarabia.decks.problems import DeckError, Problem
from algarabia.decks.sheet import HEADER_WITHIN, MOST_COLUMNS, Sheet, gather

TABLE_SEPARATORS = ("\t", ";", ",", "|", "؛", "،")
TYPED_SEPARATORS = {
    ":": r"[:：](?!//)(?!(?<=\d:)\d)",
    "-": r"\s-+>?\s|(?<=\w)-\s|\s-(?=[^\W\d])|[–—→]",
    "=": r"(?<=.)=>?",
    " ": r"(?<=\S) {2,}(?=\S)",
}
_BULLET = r"\s*(?:\d{1,5}[.)-]+\s+|[-*–]\s+|[•·▪◦]\s*)"
_MOST_LINES = 2**20
"""The most lines that are read. A spreadsheet may pad its export with empty rows, to its very
last."""
_SAMPLE = 200
Rows = Iterator[tuple[int, list[str]]]


def lines_of(text: str) -> list[str]:
    """Split text into lines, with their ends. `str.splitlines` would also break at characters that
    a cell may hold."""
    if max(text.count("\n"), text.count("\r")) > _MOST_LINES:
        raise DeckError("too_many_cards", number=MOST_CARDS)
    return StringIO(text, newline="").readlines()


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
    sample = list(islice(rows, _SAMPLE))
    widths = [len(cells) for cells in sample[:HEADER_WITHIN] if is_header(cells)][:1]
    return Counter(widths or map(len, sample)).most_common(1)[0][0] if sample else MOST_COLUMNS


def split_table(lines: Sequence[str], separator: str) -> Sheet:
    problems: list[Problem] = []
    rows = gather(_table_rows(lines, separator, problems))
    width = MOST_COLUMNS if separator == "\t" else _usual_width(lines, separator)
    return Sheet("table", rows, separator=separator, width=width, problems=tuple(problems))


def _split_typed(lines: Sequence[str], usual: str) -> Sheet:
    """Split typed lines into word and meaning. Each line breaks once: at the list's usual mark, or
    else at the first of any."""
    written = [line for line in lines[:_SAMPLE] if line.strip()]
    bulleted = 2 * sum(bool(re.match(_BULLET, line)) for line in written) > len(written)
    usual_mark = re.compile(TYPED_SEPARATORS[usual])
    any_mark = re.compile("|".join([*TYPED_SEPARATORS.values(), "\t"]))
    problems = []

    def cells(number: int, line: str) -> list[str]:
        line = re.sub(f"^{_BULLET}", "", line).strip() if bulleted else line.strip()
        parts = (usual_mark if usual_mark.search(line) else any_mark).split(line, maxsplit=1)
        if len(parts) > 1 and any_mark.search(parts[0].strip()):
            problems.append(Problem("split_unsure", number, text=line))
        return parts

    rows = gather((number, cells(number, line)) for number, line in enumerate(lines, 1))
    return Sheet("lines", rows, separator=usual, problems=tuple(problems))


def _header_separator(sample: Sequence[str]) -> str | None:
    for line in sample[:HEADER_WITHIN]:
        known = [s for s in TABLE_SEPARATORS if s in line and is_header(_loose_cells(line, s)[:99])]
        if known:
            return max(known, key=line.count)
    return None


def guess_separator(lines: Sequence[str]) -> str:
    """Guess the separator. It is a header's, or else the mark that most lines have; of several, the
    one that comes first."""
    sample = [line[:2000].rstrip() for line in islice(filter(str.strip, lines), _SAMPLE)]
    if separator := _header_separator(sample):
        return separator
    if 2 * sum("\t" in line.strip() for line in sample) >= len(sample):
        return "\t"
    marks = {mark: re.escape(mark) for mark in TABLE_SEPARATORS} | TYPED_SEPARATORS
    votes: Counter[str] = Counter()
    for line in sample:
        line = re.sub(f'^{_BULLET}|"[^"]*"', "x", line.strip())
        found = {mark: at.start() for mark in marks if (at := re.search(marks[mark], line))}
        votes.update([*found, *found, *sorted(found, key=found.__getitem__)[:1]])
    return max(marks, key=votes.__getitem__)


def split(text: str, separator: str = "") -> Sheet:
    lines = lines_of(text)
    if lines and (hint := re.fullmatch(r'"?sep=([\t;,|])"?[\s;,]*', lines[0])):
        lines[0], separator = "\n", separator or hint[1]
    elif text.count(";") > 2 and not re.search(r"[\r\n]", text.strip()):
        # Quizlet can put a semicolon between cards, in place of a new line.
        lines = text.strip().split(";")
    separator = separator or guess_separator(lines)
    if separator in TYPED_SEPARATORS:
        return _split_typed(lines, separator)
    if separator != "\t":
        return _join_pairs(split_table(lines, separator), lines)
    if _quotes_are_text(lines):
        rows = ((number, line.rstrip("\r\n").split("\t")) for number, line in enumerate(lines, 1))
        return Sheet("table", gather(rows), separator=separator)
    return split_table(lines, separator)
