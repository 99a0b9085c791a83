"""Finding the header, and what each column holds."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import pairwise, takewhile, zip_longest
from typing import Literal

from algarabia.decks.model import POINTS
from algarabia.decks.problems import Problem
from algarabia.decks.sheet import HEADER_WITHIN, Role, Row, Sheet
from algarabia.decks.text import plain

_NAMES: dict[Role, str] = {
    "word": "word, term, headword, front, question, vocabulary, vocab, concept, expression, "
    "question text, lemma, entry, phrase, idiom, mot, wort, parola, palavra, entrada, enunciado, "
    "texto de la pregunta, نص سؤال, "
    "palabra, termino, vocablo, anverso, pregunta, vocabulario, concepto, expresion, "
    "كلمة, كلمات, مصطلح, مفردة, مفردات, لفظ, سؤال",
    "meaning": "meaning, definition, back, translation, description, true meaning, "
    "correct meaning, significado, definicion, definiciones, reverso, traduccion, descripcion, "
    "verdadera, significado correcto, significado verdadero, معنى, معاني, معناها, تعريف, شرح, "
    "def, gloss, sense, acepcion, signification, traduction, bedeutung, ubersetzung, significato, "
    "definizione, definicao, traducao, ترجمة, معنى صحيح, معنى كلمة",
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
    "option": "answer, option, choice, answer option, answer choice, reponse, respuesta, "
    "opcion, إجابة, جواب, خيار",
    "answer": "correct, correct answer, correct option, answer key, opcion correcta, "
    " right answer, key, correcta, respuesta correcta, "
    "solucion, إجابة صحيحة, جواب صحيح, صحيح",
    "title": "title, titulo, عنوان",
    "language": "language, idioma, lengua, لغة",
    "unused": "n, no, num, number, id, tag, time limit, numero, etiqueta, limite de tiempo, "
    "رقم, م, "
    "question type, time in seconds, image link, image, audio, ipa, pronunciation, pronunciacion",
}
_LANGUAGES = (
    "english, spanish, arabic, french, german, ingles, espanol, castellano, arabe, frances, "
    "aleman, italian, portuguese, russian, chinese, japanese, korean, turkish, latin, dutch, "
    "polish, greek, hindi, persian, hebrew, urdu, catalan, swedish, italiano, portugues, deutsch, "
    "francais, anglais, englisch, espagnol, spanisch, فرنسية, ألمانية, تركية, عربية, عربي, "
    "إنجليزية, إنجليزي, إسبانية, إسباني"
)
_SECTION = (
    r"#{1,6} \S|(week|unit|lesson|chapter|list|part|day|semana|unidad|leccion|tema|capitulo|"
    r"الاسبوع|الوحدة|الدرس) (\d+|الاول|الثان|الثالث|الرابع)"
)
_NO_MEANING = r"/.+/|\[[^\]]+\]|[^ ]*[ˈˌəɪʊʌɔʃʒθðŋː][^,;]*|https?://\S+|\S+\.(?:png|jpe?g|gif|mp3)"
"""A pronunciation, an address or a file's name."""
_PAIR: tuple[Role, ...] = ("word", "meaning")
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


def _numbered_run(cells: Sequence[str]) -> list[int]:
    """Find the columns headed as a quiz's options are in any language: `Choix 1`, `Choix 2`, … or
    just `A`, `B`, …"""
    ends = [re.match(r"(?i)(\D*?)\s*\b([1-6a-f])\b\s*(?:[-(–].*)?$", cell[:80]) for cell in cells]
    for start, end in enumerate(ends):
        if end and end[2].lower() in "1a" and (end[1] or end[2].isalpha()):
            wanted = [(end[1], chr(ord(end[2]) + n)) for n in range(6)]
            found = [each and (each[1], each[2]) for each in ends[start:]]
            same = takewhile(lambda pair: pair[0] == pair[1], zip(wanted, found, strict=False))
            return [start + n for n, _ in enumerate(same)]
    return []


def is_section(text: str) -> bool:
    """Say whether a text heads a part of a list: `## Tools`, `Week 2`."""
    return bool(re.match(_SECTION, plain(text[:60]).strip()))


def is_header(cells: Sequence[str]) -> bool:
    """Say whether a row is a header. One known name is not enough: *word* and *term* can be cards
    themselves."""
    if len(_numbered_run(cells)) > 2 and len(cells) > 4:
        return True
    if not {"word", "meaning"} & set(map(role_named, cells)):
        return False
    return len(set(map(_role_hinted, cells)) - {None, "unused"}) > 1


@cache
def _language_keys() -> frozenset[str]:
    return frozenset(map(_key, _LANGUAGES.split(", ")))


def names_languages(cells: Sequence[str]) -> bool:
    """Say whether a row names its columns by language, as in `English, Español, Topic` or
    `Palabra, Inglés`."""
    languages = sum(_key(cell) in _language_keys() for cell in cells)
    return languages > 1 or (
        languages == 1 and bool({"word", "meaning"} & {*map(role_named, cells)})
    )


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


def _content(
    cells: Sequence[str], rows: int
) -> Literal["text", "points", "numbers", "count", "nothing"]:
    if _mostly([bool(re.fullmatch(_NO_MEANING, cell[:200])) for cell in cells]):
        return "nothing"
    values = [read_points(cell) for cell in cells]
    if not _mostly([value is not None for value in values]):
        return "text" if cells and 2 * len(cells) >= rows else "nothing"
    if len(values) > 3 and all(b == (a or 0) + 1 for a, b in pairwise(values)):
        return "count"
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
    hints = [None if hint in exact else hint for hint in map(_role_hinted, headings)]
    roles = [role or hint for role, hint in zip(exact, hints, strict=True)]
    languages = [at for at, each in enumerate(headings) if _key(each) in _language_keys()]
    missing: list[Role] = [role for role in _PAIR if role not in roles]
    for at, role in zip(languages, missing, strict=False):
        roles[at] = role
    options = _numbered_run(headings)
    if len(options) > 2 and roles[options[0]] in (None, "option") and "answer" not in roles:
        others = [at for at in range(len(roles)) if at not in options]
        keys = [at for at in others if roles[at] in (None, "option") and _holds_keys(columns[at])]
        for at in options + keys[:1]:
            roles[at] = "option" if at in options else "answer"
    return roles


def _holds_keys(cells: Sequence[str]) -> bool:
    is_count = _content(cells, len(cells)) == "count"
    return _mostly([cell.lower() in list("123456abcdef") for cell in cells]) and not is_count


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


def find_header(sheet: Sheet) -> Sheet:
    wide = [row for row in sheet.rows[:HEADER_WITHIN] if len(row.filled) > 1]
    for place, row in enumerate(wide):
        # Rows as wide as this one, and many of them, are cards: this one only looks like a header.
        if sum(len(above.filled) >= len(row.filled) for above in wide[:place]) > 3:
            break
        if is_header(row.cells) or (place == 0 and _heads_languages(wide)):
            return with_header(sheet, row.number)
    sheet = with_header(sheet, None)
    if wide and any(role_named(cell) not in (None, "unused") for cell in wide[0].filled):
        doubt = Problem("header_unsure", wide[0].number, text=" | ".join(wide[0].filled))
        return sheet._replace(problems=(*sheet.problems, doubt))
    return sheet
