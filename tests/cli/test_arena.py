import json

import pytest

from algarabia.cli import arena as command
from algarabia.cli.series import interval
from algarabia.core import thinking


@pytest.fixture
def arena(algarabia):
    def run(args):
        ran = algarabia("arena", *args.split(), "--json")
        assert ran.status == 0
        return json.loads(ran.out)

    return run


@pytest.mark.parametrize(
    "match",
    [
        "jackaroo greedy random",
        "jackaroo greedy random --preset gulf",
        "jerigonza expert random",
        "jerigonza expert random --mode challenge --deck ar",
    ],
)
def test_the_better_level_wins_from_both_sides(arena, match):
    result = arena(f"{match} --games 6 --jobs 1")
    assert (result["games"], result["wins"]) == (6, [6, 0])
    assert result["plays"] > 6 * 8


def test_a_seed_gives_the_same_games_however_many_jobs_play_them(arena):
    def outcome(options):
        result = arena(f"jackaroo random random --games 7 {options}")
        return result["wins"], result["plays"]

    assert outcome("--seed 3 --jobs 1") == outcome("--seed 3 --jobs 2") != outcome("--jobs 1")


def test_each_deal_is_played_from_both_sides(arena):
    """`normal` has no luck of its own, so the two games of a deal mirror each other."""
    assert arena("jackaroo normal normal --games 10 --jobs 1")["wins"] == [5, 5]


def test_the_report_gives_rates_and_intervals_and_progress_goes_elsewhere(algarabia, monkeypatch):
    monkeypatch.setattr(command, "monotonic", iter(range(0, 1000, 11)).__next__)
    ran = algarabia("arena", "jackaroo", "greedy", "random", "--games", 2, "--jobs", 1)
    assert "greedy       2 wins  100.0%  (95% interval 34.2% to 100.0%)" in ran.out
    assert ran.err == "1 of 2 games: 1 to 0\n2 of 2 games: 2 to 0\n"


def test_the_interval_is_wilsons():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_a_bot_is_stopped_when_its_time_is_up(monkeypatch):
    monkeypatch.setattr(thinking, "process_time", (n / 128 for n in range(99)).__next__)
    assert thinking.decide(iter("abcdef"), 20)[0] == "c"
    assert thinking.decide(iter("abcdef"), 0)[0] == "a"
    assert thinking.decide(iter("abcdef"), 500)[0] == "f"


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("chess easy easy --games 1", "'chess'"),
        ("jackaroo easy master --games 1", "'master' is not a level"),
        ("jerigonza greedy easy --games 1", "'greedy' is not a level"),
        ("jackaroo easy easy", "--games"),
        ("jackaroo easy easy --games 0", "'0' is not a number"),
        ("jackaroo easy easy --games 1 --jobs 0", "--jobs"),
        ("jackaroo easy easy --games 1 --ms fast", "--ms"),
        ("jerigonza easy easy --games 1 --preset gulf", "--preset is only for jackaroo"),
    ],
)
def test_bad_input_gets_one_line(algarabia, args, cause):
    ran = algarabia("arena", *args.split())
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert cause in ran.err
