import csv
import re
import zlib
from base64 import urlsafe_b64encode
from io import BytesIO, StringIO
from pathlib import Path
from random import Random

import pytest
from openpyxl import load_workbook

from algarabia.decks.builtin import built_in
from algarabia.decks.links import pack, unpack
from algarabia.decks.making import make_deck
from algarabia.decks.model import Card, Deck
from algarabia.decks.problems import DeckError
from algarabia.decks.reading import read_file
from algarabia.decks.writing import WRITERS

SAMPLES = Path(__file__).parent / "samples"
AWKWARD = [
    *"=+-@'\"#,;:|\t\n\r \xa0\x00\x0b\x1f\x85\u2028\ufeff\ufffd\uffffa7ñ😀",
    *("\r\n", "e\u0301", "شَّ", "<b>", "</div>", "&amp;", "_x000D_", "_x005F_", "x005F_", "#N/A"),
    *("word", "meaning", "1/2", "007", "TRUE", "Ã±", "#html:true", "<!DOCTYPE a>", "sep=;"),
]


def awkward_deck(seed):
    rng = Random(seed)

    def text(least=0):
        return "".join(rng.choices(AWKWARD, k=rng.randint(least, 4)))

    def texts(count):
        found = dict.fromkeys(text(1) for _ in range(40))
        return [text for text in found if text.strip()][:count]

    cards = []
    for _ in range(rng.randint(1, 12)):
        word, meaning, *decoys = texts(5)
        fields = {"points": rng.randint(1, 5), "example": text(), "region": text()}
        cards.append(Card(word=word, meaning=meaning, decoys=decoys, **fields))
    return Deck(title=text(), language=rng.choice(["ar", "pt-BR"]), cards=cards)


@pytest.mark.parametrize("kind", WRITERS)
def test_any_text_survives_a_file(kind):
    for seed in range(25 if kind == "xlsx" else 200):
        deck = awkward_deck(seed)
        assert make_deck(read_file(WRITERS[kind](deck), "name.txt")).deck == deck, seed


@pytest.mark.parametrize("kind", WRITERS)
@pytest.mark.parametrize("name", ["es", "ar"])
def test_a_built_in_deck_survives_a_file(name, kind):
    imported = make_deck(read_file(WRITERS[kind](built_in(name))))
    assert (imported.deck, imported.problems) == (built_in(name), ())


def test_no_cell_is_a_formula():
    deck = make_deck(read_file((SAMPLES / "text-stays-text.csv").read_bytes())).deck
    rows = list(csv.reader(StringIO(WRITERS["csv"](deck).decode("utf-8-sig"))))
    assert rows[2][:3] == ["'=1+1", "2", "'@suma"]
    cell = load_workbook(BytesIO(WRITERS["xlsx"](deck))).active["A3"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_any_text_survives_a_link():
    for seed in range(200):
        text = pack(deck := awkward_deck(seed))
        assert re.fullmatch(r"1\.[\w-]+[A-Za-z0-9]", text, re.ASCII)
        assert unpack(text) == deck


def test_a_link_of_format_1_still_opens():
    deck = Deck.model_validate_json((SAMPLES / "format-1.json").read_bytes())
    assert unpack((SAMPLES / "format-1.link").read_text()) == deck


def test_a_link_holds_a_hundred_cards():
    def first(count):
        return Deck(title="", language="es", cards=built_in("es").cards[:count])

    assert unpack(pack(first(100))) == first(100)
    with pytest.raises(DeckError, match="too_many_for_link"):
        pack(first(101))


def link_of(json):
    return "1." + urlsafe_b64encode(zlib.compress(json)).decode()


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("3.anything", "newer_format"),
        ("", "bad_link"),
        ("1.ñ", "bad_link"),
        (pack(awkward_deck(1))[:-9], "bad_link"),
        (link_of(b'["", "es", []]' + b" " * 5_000_000), "bad_link"),
        (link_of(b'["", "es", [["a", 3, "b", -1, "c", "d", "", ""]]]'), "bad_link"),
        (link_of(b'["", "es", [["a", 9, "b", "e", "c", "d", "", ""]]]'), "bad_link"),
    ],
    ids=range(7),
)
def test_a_bad_link_is_refused(text, code):
    with pytest.raises(DeckError, match=code):
        unpack(text)
