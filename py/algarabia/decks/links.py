"""A small deck as text for a link's fragment.

Links are sent as homework and kept, so format 1 must open for ever: `1.`, then unpadded URL-safe
base64 of zlib of the JSON `[title, language, [[word, points, meaning, decoy, decoy, decoy,
example, region], …]]`. A decoy that is another card's meaning is that card's place, from 0.
Format 2 adds `origin, soundalike` to each card, and is written only for a deck that has them.
"""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from pydantic_core import from_json, to_json

from algarabia.core.codec import Codec
from algarabia.decks.checks import Draft
from algarabia.decks.model import EXTRAS, Deck
from algarabia.decks.problems import DeckError

FORMAT = 2
MOST_LINKED = 100
_MOST_UNPACKED = 4_100_000
"""The most bytes that a link may unpack to: a hundred cards of the greatest length, with every
character escaped."""

_Decoy = str | int
_Row1 = tuple[str, int, str, _Decoy, _Decoy, _Decoy, str, str]
_Row2 = tuple[str, int, str, _Decoy, _Decoy, _Decoy, str, str, str, str]
PACKED = Codec(tuple[str, str, list[_Row1 | _Row2]])


def pack(deck: Deck) -> str:
    if len(deck.cards) > MOST_LINKED:
        raise DeckError("too_many_for_link", number=MOST_LINKED)
    places = {card.meaning: place for place, card in enumerate(deck.cards)}
    number = 2 if any(card.origin or card.soundalike for card in deck.cards) else 1
    cards = [
        [c.word, c.points, c.meaning, *(places.get(d, d) for d in c.decoys)]
        + [getattr(c, field) for field in EXTRAS[: 2 * number]]
        for c in deck.cards
    ]
    data = zlib.compress(to_json([deck.title, deck.language, cards]), 9)
    # A chat app would leave a final "-" or "_" out of the link. zlib ignores what follows its end.
    return f"{number}." + urlsafe_b64encode(data + bytes(1 + -(len(data) + 1) % 3)).decode()


def unpack(text: str) -> Deck:
    parts = re.fullmatch(r"([1-9][0-9]{0,5})\.(.*)", text.strip())
    if parts and int(parts[1]) > FORMAT:
        raise DeckError("newer_format", text=parts[1])
    if not parts or len(text) > 2 * _MOST_UNPACKED:
        raise DeckError("bad_link")
    try:
        return _deck(_inflate(urlsafe_b64decode(parts[2] + "==")))
    except (ValueError, KeyError, zlib.error) as error:
        raise DeckError("bad_link") from error


def _inflate(data: bytes) -> bytes:
    inflater = zlib.decompressobj()
    unpacked = inflater.decompress(data, _MOST_UNPACKED)
    if not inflater.eof:
        raise ValueError("cut short, or too big")
    return unpacked


def _deck(data: bytes) -> Deck:
    title, language, rows = PACKED.read(from_json(data))
    if len(rows) > MOST_LINKED:
        raise ValueError("too many cards")
    meanings = {place: row[2] for place, row in enumerate(rows)}
    cards = []
    for row in rows:
        decoys = tuple(meanings[decoy] if isinstance(decoy, int) else decoy for decoy in row[3:6])
        cards.append(Draft(row[0], row[2], row[1], decoys, *row[6:]).card())
    return Deck(title=title, language=language, cards=tuple(cards))
