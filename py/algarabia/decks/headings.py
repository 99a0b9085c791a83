"""Finding the header, and what each column holds."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import Literal

from algarabia.decks.model import POINTS
from algarabia.decks.problems import Problem
from algarabia.decks.sheet import HEADER_WITHIN, Role, Row, Sheet
from algarabia.decks.text import plain

_NAMES: dict[Role, str] = {
    "word": "word, term, headword, front, question, vocabulary, vocab, concept, expression, "
    "palabra, termino, vocablo, anverso, pregunta, vocabulario, concepto, expresion, "
    "كلمة, كلمات, مصطلح, مفردة, مفردات, لفظ, سؤال",
    "meaning": "meaning, definition, back, translation, description, true meaning, "
    "correct meaning, significado, definicion, definiciones, reverso, traduccion, descripcion, "
    "verdadera, significado correcto, significado verdadero, معنى, معاني, معناها, تعريف, شرح, "
    "ترجمة, معنى صحيح, معنى كلمة",
    "points": "point, pts, value, score, star, level, difficulty, punto, puntuacion, valor, "
    "estrella, nivel, dificultad, نقاط, نقطة, قيمة, درجة, مستوى, صعوبة",
    "decoy": "decoy, wrong, false, fake, distractor, incorrect, wrong answer, incorrect answer, "
    "wrong meaning, false meaning, falsa, falso, senuelo, incorrecta, respuesta incorrecta, "
    "respuesta falsa, significado falso, definicion falsa, opcion falsa, خطأ, خاطئ, خاطئة, "
    "تمويه, مشتت, معنى خاطئ, إجابة خاطئة, خيار خاطئ",
    "example": "example, sentence, example sentence, ejemplo, frase, oracion, frase de ejemplo, "
    "مثال, جملة",
    "region": "region, منطقة",
    "origin": "origin, etymology, origen, etimologia, أصل, أصل كلمة, اشتقاق",
    "soundalike": "soundalike",
    "option": "answer, option, choice, respuesta, opcion, إجابة, جواب, خيار",
    "answer": "correct, correct answer, right answer, key, correcta, respuesta correcta, "
    "solucion, إجابة صحيحة, جواب صحيح, صحيح",
    "title": "title, titulo, عنوان",
    "language": "language, idioma, lengua, لغة",
    "unused": "n, no, num, number, id, tag, time limit, numero, etiqueta, limite de tiempo, رقم, م",
}
_LANGUAGES = (
    "english, spanish, arabic, french, german, ingles, espanol, castellano, arabe, frances, "
    "aleman, عربية, عربي, إنجليزية, إنجليزي, إسبانية, إسباني"
)
_HINTED: tuple[Role, ...] = ("decoy", "example", "meaning", "word")
_SAMPLE = 200
_GUESSES = ("header_unsure", "meaning_first")


def _key(heading: str) -> str:
    """Normalise a heading. It loses numbers, articles, plurals or a note such as
    `- max 75 characters`."""
    name = re.split(r"\s[-–]\s|[(\[]", plain(heading[:200]).replace("(s)", ""))[0]
    words = re.findall(r"[^\W\d_º]+", name)
    if len(words) > 1 and words[-1] in ("a", "b", "c", "d"):
        words.pop()
    return " ".join(word.removeprefix("ال").removesuffix("s").replace("ة", "ه") for word in words)


@cache
def _roles() -> dict[str, Role]:
    return {_key(name): role for role, names in _NAMES.items() for name in names.split(", ")}


def role_named(heading: str) -> Role | None:
    return _roles().get(_key(heading))


def _role_hinted(heading: str) -> Role | None:
    """Guess a heading's role, even from a short heading that begins or ends with a known name:
    `Meaning in Spanish`."""
    words = _key(heading).split()
    ends = [_roles().get(word) for word in words[:1] + words[-1:] if len(words) <= 4]
    return role_named(heading) or next((role for role in _HINTED if role in ends), None)


def is_header(cells: Sequence[str]) -> bool:
    """Say whether a row is a header. One known name is not enough: *word* and *term* can be cards
    themselves."""
    if not {"word", "meaning"} & set(map(role_named, cells)):
        return False
    return len(set(map(_role_hinted, cells)) - {None, "unused"}) > 1


def _names_languages(row: Row) -> bool:
    """Say whether a row names its columns by language, as in `English, Español` or
    `Palabra, Inglés`."""
    others = [cell for cell in row.filled if _key(cell) not in map(_key, _LANGUAGES.split(", "))]
    return len(row.filled) == 2 and [*map(role_named, others)] in ([], ["word"], ["meaning"])


def read_points(text: str) -> int | None:
    """Parse points from `3`, `٣`, `3,0`, `3 pts` or three stars."""
    text = unicodedata.normalize("NFKC", text[:50]).strip()
    if stars := re.fullmatch(r"([*★⭐]+)☆*", text.replace("\ufe0f", "").replace(" ", "")):
        return len(stars[1])
    number = re.fullmatch(r"['+]?(\d+)(?:[.,٫][0٠]*)?(?:[eE]\+0+)?\s*([^\W\d]*)\.?", text)
    if number and (not number[2] or role_named(number[2]) == "points"):
        return int(number[1])
    return None


def _is_scorelike(cell: str) -> bool:
    return cell[0].isdecimal() or read_points(cell) is not None


def _mostly(marks: Sequence[bool]) -> bool:
    return 2 * sum(marks) > len(marks)


def _content(cells: Sequence[str], rows: int) -> Literal["text", "points", "numbers", "nothing"]:
    values = [read_points(cell) for cell in cells]
    if not _mostly([value is not None for value in values]):
        return "text" if cells and 2 * len(cells) >= rows else "nothing"
    if len(values) > 3 and all(b == (a or 0) + 1 for a, b in pairwise(values)):
        return "nothing"
    return "points" if _mostly([value in POINTS for value in values]) else "numbers"


def _is_wordier(first: Sequence[str], second: Sequence[str]) -> bool:
    """Say whether a column of sentences precedes one of single words. Such a list gives its
    meanings first."""
    sentences = _mostly([len(cell.split()) > 3 and not cell.endswith(("?", "؟")) for cell in first])
    return sentences and _mostly([len(cell.split()) == 1 for cell in second])


def _columns(sheet: Sheet) -> list[list[str]]:
    rows = [row.cells for row in sheet.body[:_SAMPLE] if len(row.filled) > 1]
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


def _fill_by_content(roles: list[Role | None], columns: Sequence[Sequence[str]]) -> None:
    bare, rows = not any(roles), max(map(len, columns))
    contents = {at: _content(columns[at], rows) for at, role in enumerate(roles) if role is None}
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
    if len(wanted) == 2 <= len(texts) and _is_wordier(columns[texts[0]], columns[texts[1]]):
        wanted.reverse()
    if bare and len(texts) >= 5:
        wanted += ["decoy", "decoy", "decoy"]
    for at, role in zip(texts, wanted, strict=False):
        roles[at] = role
    # Under an unknown heading, small numbers could be anything, such as a lesson.
    for at in (at for at, content in contents.items() if bare and content == "points"):
        roles[at] = "points"


def guess_roles(sheet: Sheet, given: Sequence[Role | None] = ()) -> tuple[Role, ...]:
    """Guess each column's role: by its heading where known, otherwise by place and content."""
    columns = _columns(sheet)
    exact = [role_named(heading) for heading in sheet.headings]
    hints = [None if hint in exact else hint for hint in map(_role_hinted, sheet.headings)]
    named = given or [role or hint for role, hint in zip(exact, hints, strict=True)]
    roles = _settle_quiz([*named, *[None] * len(columns)][: len(columns)])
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


def find_header(sheet: Sheet) -> Sheet:
    wide = [row for row in sheet.rows[:HEADER_WITHIN] if len(row.filled) > 1]
    for place, row in enumerate(wide):
        # Rows as wide as this one, and many of them, are cards: this one only looks like a header.
        if sum(len(above.filled) >= len(row.filled) for above in wide[:place]) > 3:
            break
        if is_header(row.cells) or (place == 0 and _names_languages(row)):
            return with_header(sheet, row.number)
    sheet = with_header(sheet, None)
    if wide and any(role_named(cell) not in (None, "unused") for cell in wide[0].filled):
        doubt = Problem("header_unsure", wide[0].number, text=" | ".join(wide[0].filled))
        return sheet._replace(problems=(*sheet.problems, doubt))
    return sheet
