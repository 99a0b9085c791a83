"""What a heading says, in the languages that lists come in."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import takewhile

from algarabia.decks.sheet import Role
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
    "option": "answer, option, choice, answer option, answer choice, reponse, resposta, respuesta, "
    "opcion, إجابة, جواب, خيار",
    "answer": "correct, correct answer, correct option, answer key, opcion correcta, "
    " right answer, key, correcta, respuesta correcta, "
    "solucion, إجابة صحيحة, جواب صحيح, صحيح",
    "title": "title, titulo, عنوان",
    "language": "language, idioma, lengua, لغة",
    "unused": "n, no, num, number, id, tag, time limit, numero, etiqueta, limite de tiempo, "
    "رقم, م, "
    "question type, time in seconds, image link, image, imagen, imagem, pos, transliteration, "
    "audio, ipa, pronunciation, pronunciacion",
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
_HINTED: tuple[Role, ...] = ("decoy", "example", "meaning", "word")


def key_of(heading: str) -> str:
    """Normalise a heading. It loses numbers, articles, plurals or a note such as
    `- max 75 characters`."""
    name = re.split(
        r"\s[-–]\s|[(\[]", plain(unicodedata.normalize("NFKC", heading[:200])).replace("(s)", "")
    )[0]
    words = re.findall(r"[^\W\d_º]+", name)
    if len(words) > 1 and words[-1] in ("a", "b", "c", "d"):
        words.pop()
    return " ".join(word.removeprefix("ال").removesuffix("s").replace("ة", "ه") for word in words)


@cache
def _roles() -> dict[str, Role]:
    return {key_of(name): role for role, names in _NAMES.items() for name in names.split(", ")}


def role_named(heading: str) -> Role | None:
    return _roles().get(key_of(heading))


def role_hinted(heading: str) -> Role | None:
    """Guess a heading's role, even from a short heading that begins or ends with a known name:
    `Meaning in Spanish`."""
    words = key_of(heading).split()
    ends = [_roles().get(word) for word in words[:1] + words[-1:] if len(words) <= 4]
    return role_named(heading) or next((role for role in _HINTED if role in ends), None)


def numbered_run(cells: Sequence[str]) -> list[int]:
    """Find the columns headed as a quiz's options are in any language: `Choix 1`, `Choix 2`, … or
    just `A`, `B`, …"""
    ends = [re.match(r"(?i)(\D*?)\s*\b([1-6a-f])\b\s*(?:[-(–].*)?$", cell[:80]) for cell in cells]
    for start, end in enumerate(ends):
        is_placeholder = end and re.match("(?i)unnamed|col|field", end[1])
        if end and end[2].lower() in "1a" and (end[1] or end[2].isalpha()) and not is_placeholder:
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
    if len(numbered_run(cells)) > 2 and len(cells) > 4:
        return True
    if not {"word", "meaning"} & set(map(role_named, cells)):
        return False
    return len(set(map(role_hinted, cells)) - {None, "unused"}) > 1


def is_language(heading: str) -> bool:
    words = key_of(heading).split()
    is_code = words[:1] in (["en"], ["es"], ["ar"], ["fr"], ["de"]) and " " not in heading
    return is_code or (len(words) < 3 and not _language_keys().isdisjoint(words))


@cache
def _language_keys() -> frozenset[str]:
    return frozenset(map(key_of, _LANGUAGES.split(", ")))


def names_languages(cells: Sequence[str]) -> bool:
    """Say whether a row names its columns by language, as in `English, Español, Topic` or
    `Palabra, Inglés`."""
    languages = sum(map(is_language, cells))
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
