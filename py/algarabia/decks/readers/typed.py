"""Lists as people type them: a word, a mark and a meaning; or each on a line of its own."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import groupby

from algarabia.decks.problems import Problem
from algarabia.decks.readers.continuations import with_continuations
from algarabia.decks.readers.lines import (
    BULLET,
    MARKS,
    TABLE_MARKS,
    TYPED_MARKS,
    Reading,
    mostly,
    sample_of,
)
from algarabia.decks.sheet import Sheet, gather

_ANY_MARK = re.compile("|".join([*TYPED_MARKS.values(), "\t"]))
_BOLD = re.compile(rf"(?:{BULLET})?\s*(\*\*|__|\*|_|`)([^*_`|\t]{{1,200}})\1(.*)")


def split_typed(lines: Sequence[str], mark: str) -> Sheet:
    """Split each line once: at the list's own mark, or else at the first of any."""
    bulleted = mostly([re.match(BULLET, line) for line in sample_of(lines)])
    usual, problems = re.compile(MARKS.get(mark, re.escape(mark))), []

    def cells(number: int, line: str) -> list[str]:
        line = re.sub(f"^{BULLET}", "", line).strip() if bulleted else line.strip()
        parts = (usual if usual.search(line) else _ANY_MARK).split(line, maxsplit=1)
        if len(parts) > 1 and _ANY_MARK.search(parts[0].strip()):
            problems.append(Problem("split_unsure", number, text=line))
        return parts

    rows = gather((number, cells(number, line)) for number, line in enumerate(lines, 1))
    return with_continuations(Sheet("lines", rows, separator=mark, problems=tuple(problems)), lines)


def _read_bold(lines: Sequence[str]) -> Sheet:
    """Read Markdown in which each word is in bold or italics, with or without a mark after it."""

    def cells(line: str) -> list[str]:
        found = _BOLD.match(line)
        if not (found and found[3].strip(" :\r")):
            return [f"# {found[2]}" if found else line.strip().strip("*_")]
        meaning = re.sub(
            r"^\s*(?:[*_]?\([^()]{1,30}\)[*_]?\s*(?=[:=–—-]))?[\s:=–—→-]*", "", found[3]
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


def readings(
    lines: Sequence[str], sample: Sequence[str], fits: Mapping[str, float]
) -> list[Reading]:
    bold = sum(bool((m := _BOLD.match(line)) and m[3].strip(" :")) for line in sample)
    is_table = mostly([line.count("|") > 1 or "\t" in line.strip() for line in sample])
    typed = [mark for mark in MARKS if mark not in TABLE_MARKS]
    return [
        *(Reading(mark, fits[mark], partial(split_typed, lines, mark)) for mark in typed),
        Reading("**", 1.4 * (3 * bold > len(sample) and not is_table), partial(_read_bold, lines)),
        Reading("lines", _blocks_fit(lines), partial(_read_blocks, lines)),
    ]
