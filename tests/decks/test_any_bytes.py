"""Whatever is dropped on the page is read, or refused with a code."""

from io import BytesIO
from pathlib import Path
from random import Random
from typing import get_args
from zipfile import ZipFile

import pytest

from algarabia.decks.columns import with_header
from algarabia.decks.making import make_deck
from algarabia.decks.problems import DeckError, Refusal
from algarabia.decks.reading import read_file
from algarabia.decks.sheet import Role

SAMPLES = sorted((Path(__file__).parent / "samples").glob("[!.]*"))
PIECES = [
    *(bytes([byte]) for byte in b'"\t\n\r,;:|#-=<>&[]{}0*\x00\x1c\xff\xc3 '),
    *(b"word", b"meaning", b"answer 1", b"correct", b"language", b"null", b"1e999", b"9" * 5000),
    *(b"#columns:", b"#separator:", b"#html:true\n", b"sep=;\n", b"\xff\xfe", "²".encode()),
]


def mangled(data, rng):
    if data.startswith(b"PK") and rng.random() < 0.8:
        with ZipFile(BytesIO(data)) as old, ZipFile(file := BytesIO(), "w") as new:
            victim = rng.choice(old.namelist())
            for name in old.namelist():
                new.writestr(
                    name, mangled(old.read(name), rng) if name == victim else old.read(name)
                )
        return file.getvalue()
    for _ in range(rng.randint(1, 8)):
        start = rng.randint(0, rng.choice([min(60, len(data)), len(data)]))
        data = data[:start] + rng.choice(PIECES) + data[start + rng.choice([0, 0, 1, 30, 900]) :]
    return data


def outcome(data, rng):
    try:
        sheet = read_file(data)
    except DeckError as error:
        return error.problem.code
    if rng.random() < 0.3:
        sheet = with_header(sheet, rng.choice([None, rng.choice(sheet.rows).number]))
        sheet = sheet.with_role(rng.randrange(len(sheet.roles)), rng.choice(get_args(Role)))
    imported = make_deck(sheet)
    if imported.deck is None:
        return imported.problems[0].code
    told = {sheet.header, *imported.rows, *(problem.row for problem in imported.problems)}
    lost = [row for row in sheet.rows if row.number not in told]
    assert all(cell.isdecimal() for row in lost for cell in row.filled), data
    return "read"


@pytest.mark.slow
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_mangled_file_loses_no_row_silently(sample):
    rng = Random(sample.name)
    outcomes = {outcome(mangled(sample.read_bytes(), rng), rng) for _ in range(200)}
    assert outcomes <= {"read", *get_args(Refusal)}


@pytest.mark.slow
def test_noise():
    rng = Random(0)
    noise = [rng.randbytes(rng.randrange(200)) for _ in range(500)]
    noise += [b"".join(rng.choices(PIECES, k=rng.randrange(40))) for _ in range(1500)]
    assert (
        {"read", "empty"} <= {outcome(data, rng) for data in noise} <= {"read", *get_args(Refusal)}
    )
