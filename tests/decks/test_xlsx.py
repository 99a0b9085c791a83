import subprocess
import sys
from datetime import date
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

import algarabia
from algarabia.decks.making import make_deck
from algarabia.decks.problems import DeckError
from algarabia.decks.reading import read_file

ROWS = [["Word", "Meaning"], ["one", 1], ["half", 0.5], ["sum", "=1+1"], ["yes", True]]
SHEET = "xl/worksheets/sheet1.xml"


def workbook(**tabs):
    book = Workbook(write_only=True)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append(row)
    book.save(file := BytesIO())
    return file.getvalue()


def with_sheet(change):
    with ZipFile(BytesIO(workbook(A=ROWS))) as old, ZipFile(file := BytesIO(), "w") as new:
        for name in old.namelist():
            part = old.read(name)
            new.writestr(name, change(part) if name == SHEET else part, ZIP_DEFLATED)
    return file.getvalue()


def test_cells_read_as_they_show_and_a_date_is_named():
    imported = make_deck(read_file(workbook(A=[*ROWS, ["when", date(2024, 2, 1)]])))
    meanings = [card.meaning for card in imported.deck.cards]
    assert meanings == ["1", "0.5", "=1+1", "TRUE", "2024-02-01"]
    assert [(problem.code, problem.row) for problem in imported.problems] == [("date_cell", 6)]


def test_the_tab_with_the_list_is_read_and_the_others_are_named():
    data = workbook(Notes=[["Read me"]], Blank=[], List=ROWS)
    sheet = read_file(data)
    assert sheet.tabs == ("List", "Notes")
    assert [(problem.code, problem.text) for problem in sheet.problems] == [("tab_unused", "Notes")]
    assert read_file(data, tab="Notes").rows[0].cells == ("Read me",)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_entities_are_refused(encoding):
    def with_entity(xml):
        return ('<!DOCTYPE w [<!ENTITY e "x">]>' + xml.decode().replace("half", "&e;")).encode(
            encoding
        )

    with pytest.raises(DeckError, match="DOCTYPE"):
        read_file(with_sheet(with_entity))


def test_a_small_file_that_unpacks_past_the_limit_is_refused():
    with pytest.raises(DeckError, match="too_big"):
        read_file(with_sheet(lambda xml: xml + b" " * 20_000_000))


def test_too_many_rows_are_refused_before_any_is_parsed():
    with pytest.raises(DeckError, match="too_many_cards"):
        read_file(with_sheet(lambda _: b"not XML" + b"<row><c><v>1</v></c></row>" * 51_000))


def test_openpyxl_is_not_imported_until_it_is_needed():
    code = "import sys, algarabia.cli; sys.exit('openpyxl' in sys.modules)"
    folder = Path(algarabia.__file__).parents[1]
    assert subprocess.run([sys.executable, "-c", code], cwd=folder).returncode == 0


@pytest.mark.parametrize("cell", [b"<c/>", b"<c> </c>", b"<c><v/></c>", b"<x/>"])
def test_a_workbook_of_empty_cells_is_refused_before_it_is_parsed(cell):
    data = with_sheet(lambda part: part.replace(b"</row>", cell * 500_000 + b"</row>", 1))
    with pytest.raises(DeckError) as refusal:
        read_file(data)
    assert refusal.value.problem.code == "too_many_empty"
