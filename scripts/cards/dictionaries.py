"""Readers of other people's word data. Each yields a headword and one sense, which may be blank."""

import gzip
import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase, digits

Entries = Iterator[tuple[str, str]]
_BASE64 = ascii_uppercase + ascii_lowercase + digits + "+/"


def _lines(path: Path, encoding: str = "utf-8") -> list[str]:
    return path.read_text(encoding=encoding).splitlines()


def word_list(path: Path) -> Entries:
    """a word a line, or a Hunspell .dic"""
    for line in _lines(path):
        yield re.split(r"[/\t]", line)[0].strip(), ""


def wiktionary(path: Path) -> Entries:
    """lines of `word {part of speech} :: gloss`"""
    for line in _lines(path):
        if "::" in line and not line.startswith("#"):
            yield line.partition(" {")[0], line.partition("::")[2]


def mythes(path: Path) -> Entries:
    """a MyThes .dat"""
    word = ""
    for line in _lines(path, _lines(path, "latin-1")[0])[1:]:
        head, *rest = line.split("|")
        if rest and rest[0].isdecimal():
            word = head
        else:
            yield word, " ".join(rest)


def wordnet(path: Path) -> Entries:
    """the folder of WordNet's data files"""
    for file in sorted(path.glob("data.*")):
        for line in _lines(file):
            if not line.startswith(" "):
                fields, gloss = line.split(), line.partition("|")[2].partition('"')[0]
                for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]:
                    yield word.partition("(")[0], gloss


def _base64(number: str) -> int:
    return sum(_BASE64.index(digit) << 6 * place for place, digit in enumerate(reversed(number)))


def dictd(path: Path) -> Entries:
    """a dictd .index, with its .dict.dz beside it"""
    text = gzip.decompress(path.with_suffix(".dict.dz").read_bytes())
    for line in _lines(path):
        word, start, length = line.split("\t")[:3]
        entry = text[_base64(start) : _base64(start) + _base64(length)]
        for sense in entry.decode(errors="replace").split("\n\n"):
            yield word, sense


def arramooz(path: Path) -> Entries:
    """Arramooz's arabicdictionary.sqlite"""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as data:
        for word, definition in data.execute("select unvocalized, definition from nouns"):
            for sense in re.split(r"\d\.", definition or ""):
                yield word, sense
        for (word,) in data.execute("select unvocalized from verbs"):
            yield word, ""


READERS: dict[str, Callable[[Path], Entries]] = {
    "words": word_list,
    "wiktionary": wiktionary,
    "mythes": mythes,
    "wordnet": wordnet,
    "dictd": dictd,
    "arramooz": arramooz,
}
