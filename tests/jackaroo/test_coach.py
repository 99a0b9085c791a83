from itertools import islice
from random import Random

import pytest

from algarabia.core.chance import Dice
from algarabia.games.jackaroo.bots.search import Search
from algarabia.games.jackaroo.coach.advice import Turn, explain, hint, review
from algarabia.games.jackaroo.coach.facts import Comparison
from algarabia.games.jackaroo.coach.motives import Motive, Why
from algarabia.games.jackaroo.coach.topics import Topic
from algarabia.games.jackaroo.rules.board import HOME, is_safe
from algarabia.games.jackaroo.rules.cards import ACE, FOUR, KING
from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jackaroo.rules.legal import legal_plays
from algarabia.games.jackaroo.rules.notation import parse_play, write_play
from algarabia.games.jackaroo.rules.play import after
from algarabia.games.jackaroo.rules.sides import side_of
from tests.jackaroo.kit import SAFE, Table
from tests.kit import bot_of, random_house_rules

OTHERS = " / 2 3 6 8 / 2 3 6 8 / 9 9 10 10"


def turn_at(board, hand, chosen, **rules):
    table = Table(board, hand + OTHERS, **rules)
    plays = table.game.actions(table.state, 0)
    assert parse_play(chosen) in plays
    return table.game, Turn(table.game.view(table.state, 0), plays, parse_play(chosen))


def why(board, hand, better, other):
    game, turn = turn_at(board, hand, other)
    search = Search(game, turn.view, Random(0))
    judged = {write_play(each.play): each for each in [*search.weigh(turn.plays)][-1]}
    return explain(search, judged[better], judged[other])


@pytest.mark.parametrize(
    ("board", "hand", "better", "other", "expected"),
    [
        (f"72 S2 S3 S4 / - / {SAFE} / -", "3 2", "3 72>0S1", "2 72>74", Why(Motive.WINS)),
        ("5 30 / 14 / - / -", "9", "9 5>14", "9 30>39", Why(Motive.CAPTURES, 4)),
        ("- / 15 / - / 60", "5", "5 15>20", "5 60>65", Why(Motive.SETS_BACK, 4)),
        ("30 / - / - / -", "A", "A H>0", "A 30>31", Why(Motive.FIELDS, 1)),
        ("72 30 / - / - / -", "6", "6 72>0S4", "6 30>36", Why(Motive.REACHES_SAFETY, 0)),
        ("0 30 / - / - / -", "4", "4 0>72", "4 30>26", Why(Motive.ADVANCES, 0)),
        ("10 25 / - / 34 / -", "9", "9 10>19", "9 25>34", Why(Motive.SPARES, 8)),
        ("60 5 / 54 / - / -", "9", "9 60>69", "9 5>14", Why(Motive.ESCAPES, 0, 1, 6)),
        ("- / - / - / -", "4 9", "9 burn", "4 burn", Why(Motive.KEEPS, card=FOUR)),
    ],
)
def test_the_reason_is_what_sets_two_plays_apart(board, hand, better, other, expected):
    assert why(board, hand, better, other) == expected


@pytest.mark.parametrize(
    ("topic", "board", "hand", "better", "other", "expected"),
    [
        (
            Topic.OUR_DANGER,
            "60 5 / 47 / - / -",
            "9",
            "9 60>69",
            "9 5>14",
            Why(Motive.ESCAPES, 0, 1, KING),
        ),
        (
            Topic.THEIR_DANGER,
            "5 50 / 25 / - / -",
            "9",
            "9 5>14",
            "9 50>59",
            Why(Motive.THREATENS, 4),
        ),
        (Topic.THEIR_WAY, "30 40 / 36 / - / -", "9", "9 30>39", "9 40>49", Why(Motive.BLOCKS, 4)),
        (
            Topic.HAND,
            "30 / - / - / -",
            "A 4",
            "A H>0",
            "4 30>26",
            Why(Motive.KEEPS, card=FOUR, follows=ACE),
        ),
        (
            Topic.HAND,
            "60 10 / - / - / -",
            "9 Q 6",
            "Q 60>72",
            "Q 10>22",
            Why(Motive.SETS_UP, 0, card=6),
        ),
        (
            Topic.TURNS,
            "30 / - / - / -",
            "10",
            "10 attack",
            "10 30>40",
            Why(Motive.ATTACKS, colour=1),
        ),
    ],
)
def test_a_fact_holds_one_way_round_only(topic, board, hand, better, other, expected):
    game, turn = turn_at(board, hand, other, ten="attacks")
    assert Comparison(game, turn.view, parse_play(better), turn.chosen).fact(topic) == expected
    assert Comparison(game, turn.view, turn.chosen, parse_play(better)).fact(topic) != expected


def test_a_hint_with_nothing_to_choose_says_so():
    game, turn = turn_at("10 / - / - / -", "9", "9 10>19")
    *_, last = hint(game, turn.view, turn.plays, Random(0))
    assert (last.play, last.why, last.runner_up) == (turn.chosen, Why(Motive.ONLY_PLAY), None)


def turns_of(game, level):
    rng, turns = Random(0), []
    state = game.start(Dice(rng))
    while plays := game.actions(state, state.turn):
        view = game.view(state, state.turn)
        turns.append(Turn(view, plays, next(bot_of(game, level, 0)(view, plays, rng))))
        state, _ = game.apply(state, state.turn, turns[-1].chosen, Dice(rng))
    return turns


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_hint_is_the_experts_play_and_its_reason_is_true(seed):
    game = Jackaroo(random_house_rules(Random(seed)))
    for view, plays, *_ in turns_of(game, "easy"):
        *_, last = islice(hint(game, view, plays, Random(0)), 6)
        assert last.play == [*islice(bot_of(game, "expert", 0)(view, plays, Random(0)), 6)][-1]
        left, told = after(view.board, last.play), last.why
        if told.marble is not None:
            rivals = told.motive.name in ("CAPTURES", "SETS_BACK", "THREATENS", "BLOCKS")
            assert (side_of(told.marble, game.seats) != view.seat % 2) == rivals
            assert (left[told.marble] == HOME) == (told.motive is Motive.CAPTURES)
        if told.motive is Motive.REACHES_SAFETY:
            assert is_safe(left[told.marble])
        if told.motive is Motive.KEEPS:
            assert last.runner_up.card == told.card != last.play.card
        if told.motive is Motive.ESCAPES:
            instead = after(view.board, last.runner_up)
            replies = legal_plays(instead, told.colour, [told.card], game.settings)
            assert any(after(instead, reply)[told.marble] == HOME for reply in replies)


def test_a_review_finds_the_blunders_and_passes_over_good_plays():
    game, good = turn_at("72 30 / - / - / -", "6", "6 72>0S4")
    _, missed = turn_at("72 30 / - / - / -", "6", "6 30>36")
    _, thrown = turn_at(f"72 S2 S3 S4 / 15 S2 S3 S4 / {SAFE} / {SAFE}", "3 4", "4 72>68")
    *_, found = review(game, [good, missed, good, thrown], Random(0))
    assert [(m.turn, write_play(m.better)) for m in found] == [(3, "3 72>0S1"), (1, "6 72>0S4")]
    assert [m.why.motive for m in found] == [Motive.WINS, Motive.REACHES_SAFETY]
    assert 1 > found[0].cost > found[1].cost > 0
    assert [*review(game, [], Random(0))] == [[]]


@pytest.mark.slow
def test_a_whole_games_review_gives_three_plays_the_costliest_first():
    game = Jackaroo()
    turns = [turn for turn in turns_of(game, "random") if turn.view.seat == 0]
    *_, found = review(game, turns, Random(0))
    assert len(found) == 3
    assert found[0].cost >= found[1].cost >= found[2].cost > 0.01
    for mistake in found:
        view, plays, chosen, _ = turns[mistake.turn]
        assert (mistake.view, mistake.chosen) == (view, chosen)
        assert chosen != mistake.better in plays
