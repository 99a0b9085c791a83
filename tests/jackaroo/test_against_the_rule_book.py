from random import Random

import pytest

from algarabia.games.jackaroo.rules.board import HOLES
from algarabia.games.jackaroo.rules.cards import NAMES, RANKS
from algarabia.games.jackaroo.rules.house import CLASSIC
from algarabia.games.jackaroo.rules.legal import Survey, legal_plays
from algarabia.games.jackaroo.rules.play import after, legs
from tests.jackaroo import rule_book
from tests.kit import crowded_board, random_house_rules

SEEDS = [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 40))]


def position_of(board):
    return {
        name if isinstance(name, int) else (colour, int(name[1])): colour
        for colour, names in enumerate(board.names())
        for name in names
        if name != "H"
    }


def distinct(plays):
    return {(card, kind, frozenset(position.items())) for card, kind, position in plays}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_engine_allows_just_what_the_rule_book_does(seed):
    rng = Random(seed)
    rules = random_house_rules(rng) if seed % 8 else CLASSIC
    for _ in range(300):
        board, seat, can_attack = crowded_board(rng), rng.randrange(4), rng.random() < 0.7
        hand = rng.sample(RANKS, rng.choice([1, 2, 13]))
        plays = legal_plays(board, seat, hand, rules, can_attack)
        told = [
            (NAMES[p.card], "moves" if p.moves else p.kind, position_of(after(board, p)))
            for p in plays
        ]
        names = [NAMES[card] for card in hand]
        expected = rule_book.plays(position_of(board), seat, names, rules, can_attack)
        assert distinct(told) == distinct(expected), f"{board}, seat {seat}"
        assert len(set(plays)) == len(plays)
        assert all(legs(board, p)[-1].board == after(board, p) for p in plays if p.moves)


@pytest.mark.parametrize("seed", range(10))
def test_a_marble_is_protected_just_when_the_rule_book_says(seed):
    rng = Random(seed)
    rules = random_house_rules(rng)
    for board in (crowded_board(rng) for _ in range(50)):
        position, survey = position_of(board), Survey(board, rules)
        for hole in range(HOLES):
            expected = hole in position and rule_book.is_protected(position, hole, rules)
            assert survey.is_protected(hole) == expected
