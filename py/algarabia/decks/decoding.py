"""Bytes to text, when nothing says which encoding they are in."""

import codecs
import re

from algarabia.decks.problems import DeckError

LOST = "\ufffd"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "xls",
    b"%PDF": "pdf",
    b"{\\rtf": "rtf",
    b"\x89PNG": "png",
    b"\xff\xd8\xff": "jpeg",
    b"\x1f\x8b": "gzip",
}
_CODE_PAGES = ("cp1252", "mac_roman", "cp850")
_SAMPLE = 200_000


def _unmarked_utf16(data: bytes) -> str | None:
    """Detect UTF-16 that has no byte order mark. Every other byte is then the page of Latin or of
    Arabic letters."""
    for encoding, high in (("utf-16-le", data[1:60:2]), ("utf-16-be", data[:60:2])):
        if 2 * (high.count(0) + high.count(6)) > len(high):
            return encoding
    return None


def _is_utf8(data: bytes) -> bool:
    """Guess whether the bytes are UTF-8. A few broken bytes among many good letters are damage, and
    no code page."""
    text = data.decode(errors="replace")
    lost = text.count(LOST) - data.count(LOST.encode())
    beyond_ascii = len(text) - len(text.encode("ascii", errors="ignore"))
    return 2 * lost <= beyond_ascii


def _code_page(data: bytes) -> str:
    """Guess the code page. Arabic words are runs of high bytes. In Western words they come alone or
    in pairs."""
    runs = re.findall(rb"[\x80-\x9f\xa1-\xff]+", data[:_SAMPLE])
    if 2 * sum(len(run) for run in runs if len(run) > 2) > sum(map(len, runs)):
        return "cp1256"

    # Windows' page is by far the likeliest. An old Mac's or DOS's shows as odd signs inside words.
    if not re.search(f"[a-z][‡Ž‚¢¤¡{LOST}][a-z]", data[:_SAMPLE].decode("cp1252", "replace")):
        return "cp1252"

    def likely_letters(encoding: str) -> int:
        text = data[:_SAMPLE].decode(encoding, errors="replace")
        return len(re.findall("(?<=[a-zA-Z])[áéíóúñüçàèêôäöãß]", text))

    return max(_CODE_PAGES, key=likely_letters)


def guess_encoding(data: bytes) -> str:
    for start, kind in _OTHER_FILES.items():
        if data.startswith(start):
            raise DeckError("unknown_kind", text=kind)
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    return marked or _unmarked_utf16(data) or ("utf-8" if _is_utf8(data) else _code_page(data))


def decode(data: bytes, encoding: str) -> str:
    """Decode bytes to text. What cannot be read becomes `LOST`, so that its row can be named."""
    text = data.decode(encoding, errors="replace").lstrip("\ufeff")
    if re.search("[\x00-\x08]", text[:40]):
        raise DeckError("unknown_kind")
    return text


def looks_garbled(text: str) -> bool:
    """Say whether letters were lost, or UTF-8 was once opened as a code page and saved again."""
    return bool(
        re.search(f"{LOST}|Ã[\xa1-\xbc]|â€|(?:[ØÙ][^\\x00-\\x7f]){{2}}|^\\?\\?[? ]+$", text)
    )
