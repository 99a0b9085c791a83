import json
from typing import get_args

import pytest

from algarabia.cli.deck import TRICKS, WORDS
from algarabia.decks.problems import Fault, Refusal, Remark
from algarabia.decks.tricks import CLUES, LEARNT

LIST = "eft: A newt\nlee: Shelter\n\ntarn: A lake\nkiln: An oven\n"


@pytest.fixture
def file(tmp_path):
    def write(text):
        (path := tmp_path / "Week 3.txt").write_text(text, encoding="utf-8")
        return path

    return write


def test_every_code_has_words():
    assert set(WORDS) == {code for kind in (Refusal, Fault, Remark) for code in get_args(kind)}
    assert set(TRICKS) == {name for names in (*CLUES, *LEARNT) for name in names}


def test_a_list_becomes_a_deck(algarabia, file):
    status, out, err = algarabia("deck", "convert", file(LIST))
    deck = json.loads(out)
    assert (status, err, deck["format"], deck["title"], deck["language"]) == (
        0,
        "",
        1,
        "Week 3",
        "en",
    )
    assert sorted(deck["cards"][0].pop("decoys")) == ["A lake", "An oven", "Shelter"]
    assert deck["cards"][0] == {"word": "eft", "points": 3, "meaning": "A newt"}


def test_a_built_in_deck_goes_through_csv(algarabia, file):
    csv = algarabia("deck", "convert", "ar", "--to", "csv").out
    assert algarabia("deck", "convert", file(csv)) == algarabia("deck", "convert", "ar")


def test_a_bad_row_stops_a_conversion_unless_it_may_be_skipped(algarabia, file):
    status, out, err = algarabia("deck", "convert", file(LIST + "odd:"))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "row 6: the meaning is missing: 'odd'" in err
    status, out, err = algarabia("deck", "convert", file(LIST + "odd:"), "--skip-bad-rows")
    assert (status, len(json.loads(out)["cards"]), "row 6" in err) == (0, 4, True)


@pytest.mark.parametrize("verb", ["convert", "check"])
def test_what_cannot_be_read_gets_one_line(algarabia, file, verb):
    for source, cause in ((file(""), "nothing in it"), ("no-such.csv", "no-such.csv")):
        status, out, err = algarabia("deck", verb, source)
        assert (status, out, err.count("\n"), cause in err) == (2, "", 1, True)


def test_a_built_in_deck_passes_its_check(algarabia):
    status, out, _ = algarabia("deck", "check", "en")
    assert (status, out.splitlines()[-1]) == (0, "Faults: 0. Give-aways: 0.")


def test_a_check_names_rows_and_give_aways(algarabia, file):
    rows = [f"w{n % 39},The longest {n},a{n},b{n},c{n}" for n in range(40)]
    status, out, _ = algarabia("deck", "check", file("\n" + "\n".join(rows)))
    assert status == 1
    assert out.count("row 41: the word is also at 2: 'w0'") == 1
    assert "100.0%  longest  GIVE-AWAY" in out
