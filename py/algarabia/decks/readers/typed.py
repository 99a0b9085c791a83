"""Lists as people type them: a word, a mark and a meaning; or each on a line of its own."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby, pairwise

from algarabia.decks.problems import Problem
from algarabia.decks.readers.continuations import with_continuations
from algarabia.decks.readers.lines import (
    BULLET,
    MARKS,
    TABLE_MARKS,
    TYPED_MARKS,
    Reading,
    sample_of,
)
from algarabia.decks.sheet import SAMPLE, Row, Sheet, gather, mostly

_ANY_MARK = re.compile("|".join([*TYPED_MARKS.values(), "\t"]))
_SOUND = re.compile(r"^\s*(?:/[^/]{1,60}/|\[[^\]]{1,60}\])\s+(?=\S)")
_ITALIC = re.compile(r" \*(\w[^*]{10,}[.!?؟])\*")
_RUN = re.compile(r"(?<=[\w)]) ?(([^\w\s.,;|*:\"'`()!?])\2{1,9}) ?(?=[\w(])")
_TERM = re.compile(r"\s*(?:#{2,6} +\**|\*\*)(?:\d+\. )?([^*#]{1,80}?):?\**:?\s*$")
_BOLD = re.compile(rf"(?:{BULLET})?\s*(\*\*|__|\*|_|`)([^*_`|\t]{{1,200}})\1(.*)")


def split_typed(lines: Sequence[str], mark: str) -> Sheet:
    """Split each line once: at the list's own mark, or else at the first of any."""
    bulleted = mostly([re.match(BULLET, line) for line in sample_of(lines)])
    usual, problems = re.compile(MARKS.get(mark, re.escape(mark))), []

    def cells(number: int, line: str) -> list[str]:
        line = re.sub(f"^{BULLET}" if bulleted else r"^\s*[-•] +(?=\w)", "", line).strip()
        if re.fullmatch(r"https?://\S+", line):
            return [f"# {line}"]  # Where the list came from.
        parts = (usual if usual.search(line) else _ANY_MARK).split(line, maxsplit=1)
        if len(parts) > 1 and _ANY_MARK.search(parts[0].strip()):
            problems.append(Problem("split_unsure", number, text=line))
        return parts

    rows = gather((number, cells(number, line)) for number, line in enumerate(lines, 1))
    sheet = Sheet("lines", _without_sounds(rows), separator=mark, problems=tuple(problems))
    return _with_italic_examples(with_continuations(sheet, lines))


def _without_sounds(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """Drop the pronunciation that opens each meaning, if most have one."""
    if not mostly([_SOUND.match(row.cells[-1]) for row in rows[:SAMPLE]]):
        return rows
    return tuple([Row(n, (*cells[:-1], _SOUND.sub("", cells[-1]))) for n, cells in rows])


def _with_italic_examples(sheet: Sheet) -> Sheet:
    """Take a sentence in italics, and what follows it, out of each meaning, if most have one."""
    if sheet.given or not mostly([_ITALIC.search(row.cells[-1]) for row in sheet.rows[:SAMPLE]]):
        return sheet
    rows = []
    for number, cells in sheet.rows:
        meaning, *example = _ITALIC.split(cells[-1], maxsplit=1)
        rows.append(Row(number, (*cells[:-1], meaning, "".join(example))[: 2 + bool(example)]))
    return sheet._replace(rows=tuple(rows), given=(None, None, "example"))


def _read_bold(lines: Sequence[str]) -> Sheet:
    """Read Markdown in which each word is in bold or italics, with or without a mark after it."""

    def cells(line: str) -> list[str]:
        found = _BOLD.match(line)
        if not (found and found[3].strip(" :\r")):
            return [f"# {found[2]}" if found else line.strip().strip("*_")]
        meaning = re.sub(
            r"^\s*(?:[*_]?\([^()]{1,30}\)[*_]?\s*(?=[:=–—-])|\W{1,6}(?=:))?[\s:=–—→-]*",
            "",
            found[3],
        )
        return [found[2].rstrip(" :=–—-"), re.sub(r"(\*\*|__)(.+?)\1", r"\2", meaning)]

    rows = gather((number, cells(line)) for number, line in enumerate(lines, 1))
    return with_continuations(Sheet("lines", rows, separator="**"), lines)


def _blocks(lines: Sequence[str]) -> list[list[tuple[int, str]]]:
    runs = groupby(enumerate(lines, 1), key=lambda each: bool(each[1].strip()))
    return [list(run) for is_written, run in runs if is_written]


def _read_blocks(lines: Sequence[str]) -> Sheet:
    """Read entries of a word, its meaning and perhaps an example, each on a line."""
    rows = (
        (
            block[0][0],
            [line.strip() for _, line in block[:2]] + [" ".join(x.strip() for _, x in block[2:])],
        )
        for block in _blocks(lines)
    )
    return Sheet("lines", gather(rows), separator="lines", given=("word", "meaning", "example"))


def _blocks_fit(lines: Sequence[str]) -> float:
    blocks = _blocks(lines[:600])
    words = [b[0][1] for b in blocks if len(b) in (2, 3) and len(b[0][1].split()) <= 4]
    bare = [word for word in words if not re.search("|".join(MARKS.values()), word.strip())]
    return 1.1 * len(bare) / len(blocks) if len(blocks) > 2 else 0


def _headed_rows(lines: Sequence[str], problems: list[Problem]) -> Iterator[tuple[int, list[str]]]:
    """Yield each heading that has prose under it, with the first paragraph as its meaning."""
    written = [(number, line.strip()) for number, line in enumerate(lines, 1) if line.strip()]
    taken = 0
    for (number, line), (below, text) in pairwise([*written, (0, "")]):
        term, is_entry = _TERM.match(line), re.match(rf"{BULLET}|[#*|]|[^.,]{{0,30}}[:=\t]", text)
        if term and len(text.split()) > 4 and not (is_entry or " - " in text[:30]):
            taken = below
            yield number, [term[1], re.sub(r"\*\*(.+?)\*\*", r"\1", text)]
        elif number != taken:
            problems.append(Problem("not_a_card", number, text=line))


def _read_headed(lines: Sequence[str]) -> Sheet:
    problems: list[Problem] = []
    rows = gather(_headed_rows(lines, problems))
    return Sheet("lines", rows, separator="##", given=("word", "meaning"), problems=tuple(problems))


def _own_mark(lines: Sequence[str], sample: Sequence[str]) -> Reading:
    """Find a separator of the writer's own making, such as `---` or `>>`."""
    runs = Counter(found[1] for line in sample if (found := _RUN.search(line)))
    mark, count = (*runs.most_common(1), ("~", 0))[0]
    is_known = re.fullmatch(MARKS["-"], f" {mark} ") and f" {mark} " in "".join(sample)
    return Reading(
        mark,
        0 if is_known else 1.3 * count / max(1, len(sample)),
        partial(split_typed, lines, mark),
    )


def readings(
    lines: Sequence[str], sample: Sequence[str], fits: Mapping[str, float]
) -> list[Reading]:
    bold = sum(bool((m := _BOLD.match(line)) and m[3].strip(" :")) for line in sample)
    is_table = mostly([line.count("|") > 1 or "\t" in line.strip() for line in sample])
    headed = len([*_headed_rows(sample, [])])
    terms = sum(bool(_TERM.match(line)) for line in sample)
    typed = [mark for mark in MARKS if mark not in TABLE_MARKS]
    return [
        *(Reading(mark, fits[mark], partial(split_typed, lines, mark)) for mark in typed),
        Reading("**", 1.4 * (3 * bold > len(sample) and not is_table), partial(_read_bold, lines)),
        Reading("##", 1.8 * (headed > 3 and 2 * headed > terms), partial(_read_headed, lines)),
        _own_mark(lines, sample),
        Reading("lines", _blocks_fit(lines), partial(_read_blocks, lines)),
    ]
