import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from algarabia.games.jackaroo.cli.positions import Position
from algarabia.games.jackaroo.rules.cards import NAMES, PACK

ROOT = Path(__file__).parents[2]
HOME, SAFE = ["H"] * 4, ["S1", "S2", "S3", "S4"]
POSITION = {
    "marbles": [[72, 30, "H", "H"], [40, "H", "H", "H"], HOME, HOME],
    "seat": 0,
    "hand": ["6", "2"],
    "discards": ["K", "9", "9", "3", "A", "J", "8", "8"],
    "hand_sizes": [2, 2, 2, 2],
}


def line(**changes):
    return json.dumps(POSITION | changes) + "\n"


@pytest.mark.parametrize("level", ["easy", "normal", "expert", "greedy", "random"])
def test_each_position_gets_one_of_its_legal_plays(algarabia, level):
    nearly_all = [NAMES[card] for card in PACK if card not in (2, 6)]
    lines = (ROOT / "tests/jackaroo/cases.jsonl").read_text().rstrip() + "\n" + line()
    lines += line(rules="gulf", hand=["10", "7", "J", "5", "4"], hand_sizes=[5, 0, 5, 0])
    lines += line(discards=nearly_all) + line(discards=nearly_all, hand_sizes=None)
    lines += line(discards=[], hand_sizes=[2, 0, 0, 0])
    chosen = algarabia("jackaroo", "choose", "--level", level, "--ms", 3, stdin=lines)
    legal = algarabia("jackaroo", "moves", stdin=lines)
    assert (chosen.status, chosen.err) == (0, "")

    def unordered(play):
        return play["card"], [sorted(map(str, colour)) for colour in play["marbles"]]

    for play, plays in zip(chosen.out.splitlines(), legal.out.splitlines(), strict=True):
        assert unordered(json.loads(play)) in map(unordered, json.loads(plays)["plays"])


def test_an_answer_comes_before_the_next_position_is_sent():
    command = [sys.executable, "-m", "algarabia", "jackaroo", "choose", "--level", "greedy"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        command, env=os.environ | {"PYTHONPATH": str(ROOT / "py")}, **pipes
    ) as bot:
        bot.stdin.write(line())
        bot.stdin.flush()
        assert json.loads(bot.stdout.readline())["marbles"][0] == ["S4", 30, "H", "H"]
    assert bot.returncode == 0


@pytest.mark.parametrize(
    ("sizes", "dealer"),
    [([2, 2, 2, 2], 3), ([2, 2, 2, 1], 2), ([2, 2, 1, 1], 1), ([2, 1, 1, 1], 0)],
)
def test_the_hands_sizes_tell_who_dealt(sizes, dealer):
    assert Position.model_validate_json(line(hand_sizes=sizes)).view().dealer == dealer


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"marbles": [SAFE, HOME, SAFE, HOME]}, "the game is over"),
        ({"hand": []}, "hand: a seat on turn holds 1 to 5 cards, not 0"),
        ({"hand": list("234567")}, "hand: a seat on turn holds 1 to 5 cards, not 6"),
        ({"hand_sizes": [3, 2, 2, 2]}, "hand_sizes: seat 0 holds 2, not 3"),
        ({"discards": ["6"] * 4}, "hold 5 of the card 6"),
        (
            {"discards": [NAMES[c] for c in PACK if c not in (2, 6)], "hand_sizes": [2, 3, 3, 3]},
            "more than a pack",
        ),
    ],
)
def test_a_position_that_cannot_be_played_is_named(algarabia, changes, cause):
    ran = algarabia("jackaroo", "choose", "--level", "easy", stdin=line() + line(**changes))
    assert (ran.status, ran.out.count("\n"), ran.err.count("\n")) == (2, 1, 1)
    assert ran.err.startswith("algarabia: line 2: ")
    assert cause in ran.err
