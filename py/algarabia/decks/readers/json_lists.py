"""JSON: the game's own deck, and word lists in the shapes that other programs give them."""

import re

from pydantic import JsonValue
from pydantic_core import from_json

from algarabia.decks.headings import role_named
from algarabia.decks.model import MOST_CARDS
from algarabia.decks.problems import DeckError
from algarabia.decks.sheet import MOST_COLUMNS, OWN_HEADER, STORY_HEADER, Row, Sheet

_JSON = r"""\s*+(?:(?:```|//|/\*|#).*+\s*+)?(?:\{\s*["}/']|\[\s*(?:[{\]]|\[\s*"))"""
_JSON_FIELDS = (*OWN_HEADER[:-2], *STORY_HEADER)


def is_json(text: str) -> bool:
    return bool(re.match(_JSON, text))


def _parsed(text: str) -> JsonValue:
    # A chat puts a fence around it. Its lines stay, so that an error names the right one.
    text = re.sub(r"(?m)^```\w*", "", text)
    if len(re.findall(r"(?m)^\{.*\}\s*$", text[:20_000])) > 1:  # An object on each line.
        text = "[" + re.sub(r"\}(?=\s*\n\{)", "},", text) + "]"
    try:
        parsed: JsonValue = from_json(text)
    except ValueError as error:
        line = re.search(r"line (\d+)", str(error))
        raise DeckError("damaged", int(line[1]) if line else None, "JSON") from error
    return parsed


def read_json(text: str) -> Sheet:
    parsed = _parsed(text)
    deck: dict[str, JsonValue] = parsed if isinstance(parsed, dict) else {"cards": parsed}
    cards = deck.get("cards")
    first = cards[0] if isinstance(cards, list) and cards else None
    is_marked = type(deck.get("format")) in (int, float) or (cards is not None and not first)
    if is_marked or (isinstance(first, dict) and _is_own_card(first)):
        return _own_deck(deck)
    return _other_list(parsed)


def _is_own_card(card: dict[str, JsonValue]) -> bool:
    strange = any(role_named(key) for key in card.keys() - {*_JSON_FIELDS, "decoys"})
    return "word" in card and ("meaning" in card or not strange)


def _json_cell(value: object, card: int, field: str) -> str:
    if value is not None and type(value) not in (str, int, float):
        raise DeckError("damaged", card, field)
    return "" if value is None else str(value)


def _json_row(number: int, card: object) -> Row:
    if not isinstance(card, dict):
        raise DeckError("damaged", number, "card")
    decoys = card.get("decoys") or []
    if not isinstance(decoys, list) or len(decoys) > 3:
        raise DeckError("damaged", number, "decoys")
    fields = card | dict(zip(OWN_HEADER[3:], decoys, strict=False))
    return Row(number, tuple([_json_cell(fields.get(f), number, f) for f in _JSON_FIELDS]))


def _own_deck(deck: dict[str, JsonValue]) -> Sheet:
    version, cards = deck.get("format", 1), deck.get("cards")
    if isinstance(version, (int, float)) and version > 1:
        raise DeckError("newer_format", text=str(version))
    title, language = deck.get("title") or "", deck.get("language") or ""
    shapes = {"cards": (cards, list), "title": (title, str), "language": (language, str)}
    for field, (value, shape) in shapes.items():
        if not isinstance(value, shape):
            raise DeckError("damaged", text=field)
    if version not in (1, "1"):
        raise DeckError("damaged", text="format")
    if not (cards and isinstance(cards, list)):
        raise DeckError("no_cards")
    if len(cards) > MOST_CARDS:
        raise DeckError("too_many_cards", number=MOST_CARDS)
    rows = tuple([_json_row(number, card) for number, card in enumerate(cards, 1)])
    roles = tuple([role_named(name) or "unused" for name in _JSON_FIELDS])
    return Sheet("json", rows, roles=roles, title=str(title), language=str(language), exact=True)


def _text(value: JsonValue, depth: int = 0) -> str:
    """Give a value as one cell. Of a list all are joined, and of an object its meaning."""
    if isinstance(value, list) and depth < 4:
        return "; ".join(filter(None, (_text(each, depth + 1) for each in value)))
    if isinstance(value, dict) and depth < 4:
        return _text([v for key, v in value.items() if role_named(key) == "meaning"], depth + 1)
    return str(value) if type(value) in (str, int, float) else ""


def _fields(entry: JsonValue) -> dict[str, str]:
    if not isinstance(entry, dict):
        cells = entry if isinstance(entry, list) else [entry]
        return {str(place): _text(each) for place, each in enumerate(cells, 1)}
    fields: dict[str, str] = {}
    for key, value in entry.items():
        name = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", key)
        if isinstance(value, list) and role_named(name) in ("decoy", "option"):
            fields |= {f"{name} {place}": _text(each) for place, each in enumerate(value, 1)}
        else:
            fields[name] = _text(value)
    return fields


def _entries(parsed: JsonValue) -> list[JsonValue]:
    """Find the list: the longest one of objects, or an object from word to meaning."""
    if not isinstance(parsed, dict):
        return parsed if isinstance(parsed, list) else []
    inner = [each for each in parsed.values() if isinstance(each, list | dict) and each]
    largest = max(inner, key=len, default=[])
    if len(largest) > len(parsed) and (
        isinstance(largest, dict) or not isinstance(largest[0], str)
    ):
        return _entries(largest)
    return [
        {"word": word, **value} if isinstance(value, dict) else {"word": word, "meaning": value}
        for word, value in parsed.items()
    ]


def _other_list(parsed: JsonValue) -> Sheet:
    """Lay a list out as a table whose header, row 0, is its keys."""
    entries = _entries(parsed)
    if not entries:
        raise DeckError("no_cards")
    if len(entries) > MOST_CARDS:
        raise DeckError("too_many_cards", number=MOST_CARDS)
    cards = [_fields(entry) for entry in entries]
    keys = tuple(dict.fromkeys(key for card in cards for key in card))
    if len(keys) > MOST_COLUMNS:
        raise DeckError("too_many_columns", number=MOST_COLUMNS)
    rows = [Row(n, tuple(card.get(key, "") for key in keys)) for n, card in enumerate(cards, 1)]
    return Sheet("json", (Row(0, keys), *rows), header=0)
