"""Moodle's quizzes in text, Aiken and GIFT: the question is the word, and the key the meaning."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from algarabia.decks.readers.lines import Reading
from algarabia.decks.sheet import Role, Sheet, gather

_OPTION = re.compile(r"\s*([A-Ha-hأابجد])[.)-]\s+(.*)")
_KEY = re.compile(r"(?i)\s*(?:answer|respuesta|correcta|الإجابة|الجواب)\s*:\s*(\S[^:]{0,9}?)\s*$")
_GIFT = re.compile(r"([^{}]*)\{([^{}]*)\}([^{}]*)")
_ESCAPED = {f"\\{mark}": chr(0xF0000 + n) for n, mark in enumerate("~=#{}:n")}
_UNESCAPED = {
    ord(stand_in): " " if each == "\\n" else each[1] for each, stand_in in _ESCAPED.items()
}

Rows = Iterator[tuple[int, list[str]]]


def _sheet(rows: Rows, name: str) -> Sheet:
    """Make a sheet of rows that hold the question, the number of its key, and its options."""
    options: list[Role] = ["option"] * 8
    return Sheet("quiz", gather(rows), separator=name, given=("word", "answer", *options))


def _aiken_rows(lines: Sequence[str]) -> Rows:
    first, question, options = 0, list[str](), dict[str, str]()
    for number, line in enumerate(map(str.strip, lines), 1):
        key, option = _KEY.match(line), _OPTION.match(line)
        if option and question:
            options[option[1].upper().replace("ا", "أ")] = option[2]
            continue
        if question and (key or (options and line)):
            letter = key[1].upper().replace("ا", "أ").rstrip(".)") if key else ""
            place = str([*options].index(letter) + 1) if letter in options else letter
            yield first, [" ".join(question), place, *options.values()]
            question, options = [], {}
        elif (
            question
            and not (line or options)
            and not _OPTION.match("".join(lines[number : number + 1]))
        ):
            yield first, [" ".join(question)]  # A title.
            question = []
        if line and not key:
            first = first if question else number
            question.append(re.sub(r"^\d+[.)]\s+", "", line))
    if question:
        yield first, [" ".join(question), "", *options.values()]


def _gift_row(text: str) -> list[str]:
    for escaped, stand_in in _ESCAPED.items():
        text = text.replace(escaped, stand_in)
    text = re.sub(r"^\s*::[^:]*::|\[(?:html|plain|markdown|moodle)\]|</?p>", "", text)
    if not (found := _GIFT.fullmatch(text)):
        return [text.translate(_UNESCAPED)]
    options = re.findall(r"([=~])(%100%)?(?:%-?[\d.]+%)?([^=~#]*)", found[2])
    right = [str(n) for n, (mark, full, _) in enumerate(options, 1) if mark == "=" or full]
    question = " … ".join(filter(None, [found[1].strip(), found[3].strip()]))
    cells = [question, ",".join(right), *(option.strip() for _, _, option in options)]
    return [cell.translate(_UNESCAPED) for cell in cells]


def _gift_rows(lines: Sequence[str]) -> Rows:
    first, block = 0, list[str]()
    for number, line in enumerate([*map(str.strip, lines), ""], 1):
        if line and not line.startswith(("//", "$CATEGORY")):
            first = first if block else number
            block.append(line)
        if block and (not line or line.endswith("}")):
            yield first, _gift_row(" ".join(block))
            block = []


def readings(lines: Sequence[str], sample: Sequence[str]) -> list[Reading]:
    keys = sum(bool(_KEY.match(line)) for line in sample)
    options = sum(bool(_OPTION.match(line)) for line in sample)
    is_aiken = keys and 2 * (keys + options) > len(sample) and options >= 2 * keys
    braces = len(re.findall(r"\{\s*[=~][^{}]*\}", " ".join(sample)))
    is_gift = braces and 2 * braces > "".join(sample).count("{") and 10 * braces >= len(sample)
    return [
        Reading("aiken", 3 * bool(is_aiken), partial(_sheet, _aiken_rows(lines), "aiken")),
        Reading("gift", 3 * bool(is_gift), partial(_sheet, _gift_rows(lines), "gift")),
    ]
