import pytest

from algarabia.decks.builtin import SOURCES, card_of, source_rows
from algarabia.decks.tricks import try_tricks
from cards.blind import COLUMNS
from cards.pick import pick
from cards.reference import against_references, repeats, senses_of


def row(word, *texts):
    return {"word": word} | dict(zip(COLUMNS, [*texts, *"abcdef"], strict=False))


def shortest_decoys_first(card):
    pairs = zip((card[column] for column in COLUMNS[1:]), card["kinds"], strict=True)
    texts, kinds = zip(*sorted(pairs, key=lambda pair: len(pair[0])), strict=True)
    return card | dict(zip(COLUMNS[1:], texts, strict=True)) | {"kinds": "".join(kinds)}


@pytest.mark.slow
def test_picking_mends_a_deck_whatever_order_its_decoys_are_in():
    rows = source_rows(SOURCES / "en/a-k.tsv")[:60]
    rigged = [shortest_decoys_first(each) for each in rows]
    picked = pick(rigged)
    assert not all(score.fair for score in try_tricks([card_of(r) for r in rigged]))
    assert all(score.fair for score in try_tricks([card_of(r) for r in picked]))
    assert picked == pick(rows)


def test_the_reference_check_flags_each_kind():
    rows = [
        row("eyot", "One small island in the river", "Muddy delta", "Gentle northern breeze"),
        row("zzyx", "Gentle northern sea breeze"),
    ]
    senses = senses_of(rows, [("Eyot", "any small island in the river Thames"), ("eyot", "delta")])
    flags = [flag[:2] for flag in against_references(rows, senses)]
    assert flags == [("copied", "eyot"), ("close", "eyot"), ("unattested", "zzyx")]
    assert [flag[1] for flag in repeats(rows)] == ["eyot: Gentle northern breeze"]
