from itertools import islice
from random import Random

import pytest

from algarabia.cli.series import Series
from algarabia.core.chance import Dice
from algarabia.core.game import LEVELS
from algarabia.games.jackaroo.bots import layout
from algarabia.games.jackaroo.bots.deals import imagined, ruled_out
from algarabia.games.jackaroo.bots.greedy import worth
from algarabia.games.jackaroo.bots.nets import WEIGHTS, nets
from algarabia.games.jackaroo.bots.search import Search
from algarabia.games.jackaroo.rules.board import HOME, safe_slot
from algarabia.games.jackaroo.rules.cards import ACE, FIVE, KING, RANKS
from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jackaroo.rules.house import CLASSIC, PRESETS
from algarabia.games.jackaroo.rules.legal import legal_plays
from algarabia.games.jackaroo.rules.notation import write_play
from algarabia.games.jackaroo.rules.play import Play, after
from tests.jackaroo.kit import SAFE, Table
from tests.kit import bot_of, crowded_board, random_house_rules

FULL_HANDS = "2 3 6 8 / 2 3 6 8 / 2 3 6 8"


def choice(level, table, seed=0):
    game, state = table.game, table.state
    view, plays = game.view(state, state.turn), game.actions(state, state.turn)
    return write_play([*islice(bot_of(game, level, 0)(view, plays, Random(seed)), 60)][-1])


def some_turns(game, count):
    rng = Random(0)
    state, turns = game.start(Dice(rng)), []
    while plays := game.actions(state, state.turn):
        turns.append((state, game.view(state, state.turn), plays))
        state, _ = game.apply(state, state.turn, rng.choice(plays), Dice(rng))
    return rng.sample(turns, count)


def test_greedy_counts_a_marble_as_the_baseline_says():
    spots = [HOME, 19, 21, 22, 18, safe_slot(1, 1), safe_slot(1, 4)]
    assert [worth(spot, 1) for spot in spots] == [0, 40, 42, 28, 100, 123, 132]


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_takes_the_win(level):
    table = Table(f"72 S2 S3 S4 / 5 / {SAFE} / 74", f"3 2 9 J / {FULL_HANDS}")
    assert {choice(level, table, seed) for seed in range(5)} == {"3 72>0S1"}


def test_easy_never_captures_its_own_team_by_choice():
    table = Table("10 / - / 22 / -", f"Q 2 / {FULL_HANDS}")
    assert {choice("easy", table, seed) for seed in range(30)} == {"2 10>12"}


def test_the_expert_fields_and_then_steps_back_to_its_entry():
    assert choice("expert", Table("- / - / - / -", f"A 4 6 9 / {FULL_HANDS}")) == "A H>0"
    assert choice("expert", Table("0 / - / - / -", f"4 6 9 / {FULL_HANDS}")) == "4 0>72"


def test_the_value_net_rates_an_even_table_as_even():
    """A value net that expects the others to blunder rates it higher, and is in no hurry."""
    game, chances = Jackaroo(), []
    for seed in range(200):
        state = game.start(Dice(Random(seed)))
        search = Search(game, game.view(state, state.turn), Random(0))
        *_, judged = search.weigh(game.actions(state, state.turn))
        chances.append(judged[0].chance)
    assert sum(chances) / len(chances) == pytest.approx(0.5, abs=0.04)


def test_a_bot_with_a_seed_plays_the_same_again():
    game = Jackaroo()
    for _, view, plays in some_turns(game, 5):
        once, again = (
            [*islice(bot_of(game, "expert", 0)(view, plays, Random(1)), 40)] for _ in "12"
        )
        assert once == again


def test_the_expert_stops_by_itself_and_at_once_with_no_choice():
    game = Jackaroo()
    for _, view, plays in some_turns(game, 4):
        assert len([*bot_of(game, "expert", 0)(view, plays, Random(0))]) < 2000
        assert [*bot_of(game, "expert", 0)(view, plays[:1], Random(0))] == plays[:1]


@pytest.mark.parametrize("seed", range(6))
def test_imagined_deals_fit_the_view_and_the_value_net_has_every_input(seed):
    game = Jackaroo(random_house_rules(Random(seed)))
    for _, view, plays in some_turns(game, 25):
        for state in islice(imagined(game, view, Random(0)), 15):
            game.check(state)
            assert game.view(state, view.seat) == view
        search = Search(game, view, Random(0))
        assert all(0 <= index < layout.INPUTS for play in plays for index in search.inputs(play))


def test_a_seat_that_burnt_is_imagined_without_the_cards_it_could_have_played():
    table = Table("10 / - / - / -", "2 3 6 8 / 9 9 9 9 / A 3 6 8 / 2 3 6 8")
    table.state = table.state._replace(turn=1)
    table.play(1, "9 burn")
    view = table.game.view(table.state, 2)
    assert ruled_out(table.game, view) == [set(), {ACE, FIVE, KING}, set(), set()]
    hands = [state.hands for state in islice(imagined(table.game, view, Random(0)), 1000)]
    assert {card for hand in hands for card in hand[1]} == set(RANKS) - {ACE, FIVE, KING}
    shares = [sum(hand[seat].count(KING) for hand in hands) / len(hands) for seat in (0, 3)]
    assert shares == pytest.approx([4 * 4 / 44] * 2, abs=0.07)


def test_a_burn_that_an_attack_forced_tells_nothing():
    table = Table("10 / - / - / -", "10 3 6 8 / 9 9 9 K / A 3 6 8 / 2 3 6 8", ten="attacks")
    table.play(0, "10 attack")
    table.play(1, "9 burn")
    assert not any(ruled_out(table.game, table.game.view(table.state, 2)))


def test_the_policy_net_ranks_a_play_as_it_would_the_board_that_it_leaves():
    rng, (_, policy_net) = Random(0), nets()
    for _ in range(100):
        board, seat, hand = crowded_board(rng), rng.randrange(4), rng.sample(RANKS, 5)
        plays = legal_plays(board, seat, hand, CLASSIC)
        afresh = [
            policy_net.ranks(after(board, p), seat, hand, [Play(p.card, "burn")]) for p in plays
        ]
        assert policy_net.ranks(board, seat, hand, plays) == [rank for (rank,) in afresh]


def test_the_weights_fit_the_download_budget():
    assert max(file.stat().st_size for file in WEIGHTS.values()) < 250_000


@pytest.mark.slow
@pytest.mark.parametrize(
    ("preset", "levels", "games", "least"),
    [
        *((preset, ("expert", "greedy"), 40, 28) for preset in PRESETS),
        ("classic", ("expert", "normal"), 40, 26),
        ("classic", ("normal", "easy"), 100, 65),
        ("classic", ("easy", "random"), 20, 17),
    ],
)
def test_a_level_beats_a_lower_one_even_on_its_first_answers(preset, levels, games, least):
    """With no time to think, a match does not depend on the machine."""
    series = Series("jackaroo", {"preset": preset}, levels, ms=0, seed=0)
    assert sum(series.play(number).winner == 0 for number in range(games)) >= least
