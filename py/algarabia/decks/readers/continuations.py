"""Lines that belong to the entry above them: its example, or the rest of its meaning."""

import re
from collections.abc import Sequence
from itertools import pairwise

from algarabia.decks.headings import is_header, is_section, role_named
from algarabia.decks.problems import Problem
from algarabia.decks.readers.lines import BULLET, is_sentence
from algarabia.decks.sheet import Role, Row, Sheet
from algarabia.decks.text import plain


def _labelled_example(row: Row, above: Row) -> str:
    """Read `Example: …`. The label alone is not enough, since *example* can be a word to learn."""
    label = row.cells[0].strip(" *_.:").casefold()
    is_label = role_named(label) == "example" or label in ("e.g", "ex", "ej")
    text = row.cells[1].strip() if len(row.cells) == 2 and is_label else ""
    return text if _has_word(text, above) else ""


def _has_word(text: str, entry: Row) -> bool:
    word = max(plain(entry.cells[0]).split(), key=len, default="")
    return word[: max(3, len(word) - 2)] in plain(text)


def _is_bare(row: Row, sheet: Sheet, lines: Sequence[str]) -> bool:
    """Say whether a row has no mark at all, and several words: a single one lacks its meaning."""
    line = lines[row.number - 1].strip("\r\n")
    has_mark = "\t" in line if sheet.kind == "table" else line.rstrip().endswith((":", "-", "="))
    is_apart = has_mark or is_section(line) or re.match(r"\s*(\d+[.)]\s|#|```|[-=_*]{3})", line)
    # In a typed list, a line that is neither indented nor a sentence has more likely lost its mark.
    goes_on = sheet.kind == "table" or line[:1].isspace() or is_sentence(line)
    return len(row.cells) == 1 and len(line.split()) > 1 and goes_on and not is_apart


def with_continuations(sheet: Sheet, lines: Sequence[str]) -> Sheet:
    """Fold such lines into their entries. Each is remarked on, unless most entries have one."""
    under = {
        row.number: text
        for above, row in pairwise(sheet.rows)
        if row.number == above.number + 1
        if (text := _labelled_example(row, above) or (_is_bare(row, sheet, lines) and row.cells[0]))
    }
    entries = sum(len(row.cells) > 1 and row.number not in under for row in sheet.rows)
    uses = sum(_has_word(under.get(row.number, ""), above) for above, row in pairwise(sheet.rows))
    are_examples = 2 * sum(map(is_sentence, under.values())) > entries and 3 * uses >= entries
    rows, problems, has_examples = list[Row](), list[Problem](), False
    for row in sheet.rows:
        entry = rows[-1] if rows and len(rows[-1].cells) > 1 else None
        if entry is None or row.number not in under or is_header(entry.cells):
            rows.append(row)
            continue
        word, meaning, example = (*entry.cells, "")[:3]
        text = re.sub(f"^{BULLET}", "", under[row.number]).strip()
        is_example = len(row.cells) > 1 or (is_sentence(text) and _has_word(text, entry))
        if are_examples or is_example or example:
            example, has_examples = f"{example} {text}".strip(), True
        else:
            meaning = f"{meaning.strip()}\n{text}"
        rows[-1] = entry._replace(cells=(word, meaning, example)[: 3 if example else 2])
        if not are_examples:
            problems.append(Problem("line_joined", row.number, text=text))
    given: tuple[Role | None, ...] = (None, None, "example") if has_examples else ()
    return sheet._replace(rows=tuple(rows), given=given, problems=(*sheet.problems, *problems))
