"""A deck as a file that reads back exactly."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from algarabia.decks.model import EXTRAS, Deck
from algarabia.decks.sheet import ANKI_HEADER, OWN_HEADER, STORY_HEADER

_FORMULA = r"['\s]*[=+\-@＝＋－＠]|'*[\t\r\n]"


def guard(text: str) -> str:
    """Escape a CSV cell with a leading apostrophe, lest a spreadsheet run it as a formula."""
    return f"'{text}" if re.match(_FORMULA, text) else text


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and re.match(_FORMULA, cell[1:]) else cell


def _header(deck: Deck, usual: Sequence[str]) -> list[str]:
    has_stories = any(card.origin or card.soundalike for card in deck.cards)
    return [*usual, *(STORY_HEADER if has_stories else ())]


def _table(deck: Deck, header: Sequence[str]) -> Iterator[list[str | int]]:
    """Yield a row for each card. The deck's language and title stand on its first card's row."""
    about = {"language": deck.language, "title": deck.title}
    for card in deck.cards:
        fields = dict(card) | dict(zip(OWN_HEADER[3:], card.decoys, strict=False)) | about
        yield [fields.get(name, "") for name in header]
        about = {}


def _line(cells: Sequence[str | int], separator: str) -> str:
    """Join cells into a line. All text is quoted: no other separator splits it then, and Anki takes
    none for a comment."""
    quoted = ('"' + c.replace('"', '""') + '"' if c and isinstance(c, str) else c for c in cells)
    return separator.join(map(str, quoted))


def _json(deck: Deck) -> bytes:
    blank = {
        place: {field for field in EXTRAS if not getattr(card, field)}
        for place, card in enumerate(deck.cards)
    }
    return deck.model_dump_json(indent=1, exclude={"cards": blank}).encode() + b"\n"


def csv_file(header: Sequence[str], table: Iterable[Sequence[str | int]]) -> bytes:
    rows = ([guard(c) if isinstance(c, str) else c for c in r] for r in table)
    lines = [",".join(header), *(_line(row, ",") for row in rows), ""]
    # Without the byte-order mark, Excel reads UTF-8 as the local code page.
    return ("\ufeff" + "\r\n".join(lines)).encode()


def _csv(deck: Deck) -> bytes:
    header = _header(deck, OWN_HEADER)
    return csv_file(header, _table(deck, header))


def _anki(deck: Deck) -> bytes:
    header = _header(deck, ANKI_HEADER)
    lines = ["#separator:tab", "#html:false", "#columns:" + "\t".join(header)]
    return "\n".join([*lines, *(_line(row, "\t") for row in _table(deck, header)), ""]).encode()


def _xlsx(deck: Deck) -> bytes:
    from algarabia.decks.xlsx import write_xlsx

    header = _header(deck, OWN_HEADER)
    return write_xlsx([header, *_table(deck, header)], deck.language.startswith("ar"))


WRITERS: dict[str, Callable[[Deck], bytes]] = {
    "json": _json,
    "csv": _csv,
    "xlsx": _xlsx,
    "anki": _anki,
}
ENDINGS = {"json": ".json", "csv": ".csv", "xlsx": ".xlsx", "anki": ".txt"}
