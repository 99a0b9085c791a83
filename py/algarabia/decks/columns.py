"""Finding the header, and what each column holds."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from typing import Literal

from algarabia.decks.headings import (
    is_header,
    is_language,
    names_languages,
    numbered_run,
    read_points,
    role_hinted,
    role_named,
)
from algarabia.decks.model import POINTS
from algarabia.decks.problems import Problem
from algarabia.decks.sheet import HEADER_WITHIN, SAMPLE, Role, Row, Sheet, mostly

_NO_MEANING = r"/.+/|\W?\w{0,3} ?\[[^\]]+\].{0,30}|"
_NO_MEANING += r"[^ ]*[ˈˌəɪʊʌɔʃʒθðŋː][^,;]*|https?://\S+|\S+\.(?:png|jpe?g|gif|mp3)"
"""A pronunciation, an address or a file's name."""
_PAIR: tuple[Role, ...] = ("word", "meaning")
_GUESSES = ("header_unsure", "meaning_first")


def _is_scorelike(cell: str) -> bool:
    return cell[0].isdecimal() or read_points(cell) is not None


def _content(
    cells: Sequence[str], rows: int
) -> Literal["text", "points", "numbers", "count", "nothing"]:
    if mostly([bool(re.fullmatch(_NO_MEANING, cell[:200])) for cell in cells]):
        return "nothing"
    values = [read_points(cell) for cell in cells]
    if not mostly([value is not None for value in values]):
        return "text" if cells and 2 * len(cells) >= rows else "nothing"
    if len(values) > 3 and all(b == (a or 0) + 1 for a, b in pairwise(values)):
        return "count"
    return "points" if mostly([value in POINTS for value in values]) else "numbers"


def _is_wordier(first: Sequence[str], second: Sequence[str]) -> bool:
    """Say whether a column of sentences precedes one of single words. Such a list gives its
    meanings first."""
    sentences = mostly([len(cell.split()) > 3 and not cell.endswith(("?", "؟")) for cell in first])
    return sentences and mostly([len(cell.split()) == 1 for cell in second])


def _columns(sheet: Sheet) -> list[list[str]]:
    rows = [row.cells for row in sheet.body[:SAMPLE] if len(row.filled) > 1]
    width = max(len(row.cells) for row in sheet.rows)
    return [[row[at] for row in rows if at < len(row) and row[at]] for at in range(width)]


def _settle_quiz(roles: list[Role | None]) -> list[Role | None]:
    """Settle the roles of a quiz's columns. Without both options and a key, an "answer" is simply
    the meaning."""
    if "answer" in roles and roles.count("option") > 1:
        return roles
    if "meaning" not in roles:
        for name in ("answer", "option"):
            if roles.count(name) == 1:
                roles[roles.index(name)] = "meaning"
                break
    spare: Role = "decoy" if "meaning" in roles else "option"
    return [spare if role == "option" else "unused" if role == "answer" else role for role in roles]


def _repeats(one: Sequence[str], other: Sequence[str]) -> bool:
    return 10 * sum(a == b for a, b in zip(one, other, strict=False)) > 9 * len(other)


def _fill_by_content(roles: list[Role | None], columns: Sequence[Sequence[str]]) -> None:
    bare, rows = not any(roles), max(map(len, columns))
    contents = {at: _content(columns[at], rows) for at, role in enumerate(roles) if role is None}
    contents |= {at: "nothing" for at in contents if at and _repeats(columns[at - 1], columns[at])}
    texts = [at for at, content in contents.items() if content == "text"]
    wanted: list[Role] = [] if "word" in roles else ["word"]
    if "meaning" not in roles and "option" not in roles:
        wanted.append("meaning")
    # A column that keeps repeating itself holds a topic or a part of speech.
    varied = [at for at in texts if 2 * len(set(columns[at])) > len(columns[at])]
    if len(varied) >= len(wanted):
        texts = varied
    elif len(texts) < len(wanted):
        texts = [at for at, content in contents.items() if content in ("text", "numbers")]
    if len(texts) < len(wanted):  # Numbers that count up are meanings, unless they lead each row.
        texts = [at for at, content in contents.items() if content != "nothing"]
        texts = [at for at in texts if at or contents[at] != "count"]
    if len(wanted) == 2 <= len(texts) and _is_wordier(columns[texts[0]], columns[texts[1]]):
        wanted.reverse()
    if bare and len(texts) >= 5:
        wanted += ["decoy", "decoy", "decoy"]
    for at, role in zip(texts, wanted, strict=False):
        roles[at] = role
    # Under an unknown heading, small numbers could be anything, such as a lesson.
    for at in (at for at, content in contents.items() if bare and content == "points"):
        roles[at] = roles[at] or "points"


def _roles_by_heading(
    headings: Sequence[str], columns: Sequence[Sequence[str]]
) -> list[Role | None]:
    """Give the roles that headings name, where the columns' content does not gainsay them."""
    exact = [role_named(heading) for heading in headings]
    for at, cells in enumerate(columns[: len(exact)]):
        is_numbering = _content(cells, len(cells)) == "count" or "#" in headings[at]
        if exact[at] == "word" and is_numbering and len(columns) > 2:
            exact[at] = "unused"
    hints = [None if hint in exact else hint for hint in map(role_hinted, headings)]
    roles = [role or hint for role, hint in zip(exact, hints, strict=True)]
    languages = [at for at, each in enumerate(headings) if is_language(each)]
    missing: list[Role] = [role for role in _PAIR if role not in roles]
    if len(languages) == 1 < len(missing) and languages[0]:
        missing.reverse()  # Something else comes first, and this explains it.
    for at, role in zip(languages, missing, strict=False):
        roles[at] = role
    options = numbered_run(headings)
    if len(options) > 2 and roles[options[0]] in (None, "option") and "answer" not in roles:
        others = [at for at in range(len(roles)) if at not in options]
        keys = [at for at in others if roles[at] in (None, "option") and _holds_keys(columns[at])]
        for at in options + keys[:1]:
            roles[at] = "option" if at in options else "answer"
    return roles


def _holds_keys(cells: Sequence[str]) -> bool:
    is_count = _content(cells, len(cells)) == "count"
    return mostly([cell.lower() in list("123456abcdef") for cell in cells]) and not is_count


def guess_roles(sheet: Sheet) -> tuple[Role, ...]:
    """Guess each column's role: by its heading and content, and failing those by its place."""
    columns = _columns(sheet)
    named = zip_longest(sheet.given, _roles_by_heading(sheet.headings, columns), columns)
    roles = [given or role for given, role, _ in named][: len(columns)]
    roles = roles if sheet.kind == "quiz" else _settle_quiz(roles)
    _fill_by_content(roles, columns)
    found: list[Role] = []
    for role, cells in zip(roles, columns, strict=True):
        repeated = role in found and role not in ("decoy", "option")
        # A "Level" of A1 or B2 is no score.
        unscored = role == "points" and cells and not any(map(_is_scorelike, cells))
        found.append("unused" if not role or repeated or unscored else role)
    return tuple(found)


def with_header(sheet: Sheet, number: int | None) -> Sheet:
    """Return the sheet with that row as its header, or with none, and its columns guessed
    afresh."""
    problems = tuple(problem for problem in sheet.problems if problem.code not in _GUESSES)
    sheet = sheet._replace(header=number, problems=problems)
    roles = guess_roles(sheet)
    if number is None and [r for r in roles if r in ("word", "meaning")] == ["meaning", "word"]:
        problems += (Problem("meaning_first"),)
    return sheet._replace(roles=roles, problems=problems)


def _heads_languages(rows: Sequence[Row]) -> bool:
    """Say whether the first row names languages, in a list that does not teach their names."""
    return names_languages(rows[0].filled) and not any(names_languages(r.filled) for r in rows[1:2])


def _heads_by_content(rows: Sequence[Row]) -> bool:
    """Say whether the first row of a wide table has a known name, and a word where the rest have
    numbers or addresses."""
    first, known = rows[0].cells, lambda cell: role_hinted(cell) or is_language(cell)
    for at, heading in enumerate(first if len(first) > 2 and any(map(known, first)) else ()):
        cells = [row.cells[at] for row in rows[1:] if at < len(row.cells) and row.cells[at]]
        is_word = heading[:1].isalpha() and _content([heading], 1) == "text"
        if is_word and len(cells) > 3 and _content(cells, len(cells)) != "text":
            return True
    return False


def find_header(sheet: Sheet) -> Sheet:
    wide = [row for row in sheet.rows[:HEADER_WITHIN] if len(row.filled) > 1]
    for place, row in enumerate(wide):
        # Rows as wide as this one, and many of them, are cards: this one only looks like a header.
        if sum(len(above.filled) >= len(row.filled) for above in wide[:place]) > 3:
            break
        if is_header(row.cells) or (
            place == 0 and (_heads_languages(wide) or _heads_by_content(wide))
        ):
            return with_header(sheet, row.number)
    sheet = with_header(sheet, None)
    if wide and any(role_named(cell) not in (None, "unused") for cell in wide[0].filled):
        doubt = Problem("header_unsure", wide[0].number, text=" | ".join(wide[0].filled))
        return sheet._replace(problems=(*sheet.problems, doubt))
    return sheet
