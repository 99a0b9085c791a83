import json
from pathlib import Path

import pytest

CASES = Path(__file__).parents[1] / "jackaroo/cases.jsonl"
HOME = ["H"] * 4
POSITION = {"marbles": [[72, "S4", "H", "H"], HOME, HOME, HOME], "seat": 0, "hand": ["3"]}


def unordered(plays):
    return sorted(
        (play["card"], [sorted(map(str, colour)) for colour in play["marbles"]]) for play in plays
    )


@pytest.fixture
def moves(algarabia):
    def run(**changes):
        ran = algarabia("jackaroo", "moves", stdin=json.dumps(POSITION | changes))
        assert (ran.status, ran.err) == (0, "")
        return json.loads(ran.out)["plays"]

    return run


@pytest.mark.parametrize(
    "case", [json.loads(line) for line in CASES.read_text().splitlines()], ids=lambda c: c["name"]
)
def test_case(moves, case):
    assert unordered(moves(**case)) == unordered(case["plays"])


def test_a_split_in_either_order_and_a_card_held_twice_are_listed_once(moves):
    assert len(moves(marbles=[[10, 40, "H", "H"], HOME, HOME, HOME], hand=["7", "7"])) == 8


def test_a_finished_game_and_an_empty_hand_have_no_plays(moves):
    safe = ["S1", "S2", "S3", "S4"]
    assert moves(marbles=[HOME, safe, HOME, safe]) == []
    assert moves(hand=[]) == []


def test_rules_are_a_preset_or_settings(moves):
    attack = {"card": "10", "marbles": POSITION["marbles"], "attack": True}
    assert moves(hand=["10"], rules="gulf") == [attack]
    assert moves(hand=["10"], rules={"ten": "attacks"}) == [attack]
    assert "attack" not in moves(hand=["10"], rules="gulf", hand_sizes=[1, 0, 1, 1])[0]


def test_each_line_gets_a_line_whatever_its_ending(algarabia):
    line = json.dumps(POSITION)
    ran = algarabia("jackaroo", "moves", stdin=f"\ufeff{line}\r\n\r\n{line}")
    assert len(ran.out.splitlines()) == 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seat": 4}, "seat"),
        ({"seat": True}, "seat"),
        ({"hand": ["1"]}, "hand.0: '1' is not a card"),
        ({"hand": ["3"] * 5}, "5 of the card 3"),
        ({"marbles": [HOME] * 3}, "marbles"),
        ({"marbles": [[76, "H", "H", "H"], HOME, HOME, HOME]}, "76 is not a place"),
        ({"marbles": [[None, "H", "H", "H"], HOME, HOME, HOME]}, "None is not a place"),
        ({"marbles": [[5, "H", "H", "H"]] * 4}, "two marbles are on 5"),
        ({"rules": "wild"}, "'wild' is not a preset"),
        ({"rules": {"ten": "flies"}}, "rules.ten"),
    ],
)
def test_a_bad_position_is_refused_in_one_line(algarabia, change, cause):
    lines = f"{json.dumps(POSITION)}\n{json.dumps(POSITION | change)}"
    ran = algarabia("jackaroo", "moves", stdin=lines)
    assert ran.status == 2
    assert ran.err.startswith("algarabia: line 2: ")
    assert cause in ran.err
    assert ran.err.count("\n") == 1


@pytest.mark.parametrize("line", [b"{", b"[]", b"\xff\xfe"])
def test_a_line_that_is_no_position_is_refused(algarabia, line):
    ran = algarabia("jackaroo", "moves", stdin=line)
    assert (ran.status, ran.err[:19]) == (2, "algarabia: line 1: ")


def test_an_unknown_command_is_refused_in_one_line(algarabia):
    ran = algarabia("jackaroo", "fly")
    assert (ran.status, ran.err.count("\n")) == (2, 1)
    assert "fly" in ran.err
