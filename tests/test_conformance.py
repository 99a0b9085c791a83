"""What every game must do, over seeded random play."""

import json
from importlib import import_module
from random import Random

import pytest

from algarabia.core.chance import Dice, Seeded
from algarabia.core.game import LEVELS, TABLE, Refused
from algarabia.match.journal import Journal
from algarabia.match.update import Seen
from tests.pebbles import WITH_PEBBLES as GAMES

KITS = {name: import_module(f"tests.{name}.conformance") for name in GAMES}
"""Each game's `TABLES`, `with_a_card_lost` and `with_the_unseen_shuffled`."""
TABLES = {name: game for kit in KITS.values() for name, game in kit.TABLES.items()}
LONGEST_GAME = 20_000


@pytest.fixture(
    params=[
        pytest.param((name, seed), marks=[pytest.mark.slow] * (seed > 0), id=f"{name}-{seed}")
        for name in TABLES
        for seed in range(3)
    ],
    scope="module",
)
def played(request):
    """A game, its seed, and each state of a random playthrough with the step taken from it."""
    name, seed = request.param
    game, rng, chance = TABLES[name], Random(seed), Seeded(seed)
    state, steps = game.start(chance), []
    while not game.winners(state) and len(steps) < LONGEST_GAME:
        seats = [seat for seat in range(game.seats) if game.actions(state, seat)]
        calls = rng.random() < 0.003 and game.actions(state, TABLE)
        seat = TABLE if calls else rng.choice(seats)
        action = rng.choice(game.actions(state, seat))
        steps.append((state, seat, action))
        state, _ = game.apply(state, seat, action, chance)
    return game, seed, steps, state


def some(steps, count=60):
    return Random(0).sample(steps, min(count, len(steps)))


def everyone(game):
    return range(TABLE, game.seats)


def test_the_game_ends_and_then_nobody_may_act(played):
    game, _, _, end = played
    assert game.winners(end)
    assert not any(game.actions(end, seat) for seat in everyone(game))


def test_an_offered_action_is_accepted(played):
    game, _, steps, _ = played
    for state, _, _ in some(steps):
        for seat in everyone(game):
            for action in game.actions(state, seat):
                following, events = game.apply(state, seat, action, Dice(Random(0)))
                game.check(following)
                assert events
                assert following != state


def test_any_other_action_is_refused_and_changes_nothing(played):
    game, _, steps, _ = played
    refused = 0
    for state, _, _ in some(steps, 20):
        before = game.codecs.state.write(state)
        for seat in everyone(game):
            offered = game.actions(state, seat)
            for action in [None, "burn", *(action for _, _, action in some(steps, 25))]:
                if action not in offered:
                    with pytest.raises(Refused):
                        game.apply(state, seat, action, Dice(Random(0)))
                    refused += 1
        assert game.codecs.state.write(state) == before
    assert refused > 50


def test_no_card_or_marble_is_lost_or_doubled(played):
    game, _, steps, end = played
    for state in [*(state for state, _, _ in steps), end]:
        game.check(state)
    with pytest.raises(ValueError, match="cards are not"):
        game.check(KITS[game.name].with_a_card_lost(steps[0][0]))


def test_states_that_differ_only_in_the_unseen_give_equal_views(played):
    game, _, steps, _ = played
    rng = Random(0)
    for state, _, _ in some(steps, 25):
        for seat in everyone(game):
            other = KITS[game.name].with_the_unseen_shuffled(game, state, seat, rng)
            game.check(other)
            assert game.view(other, seat) == game.view(state, seat)
            assert game.actions(other, seat) == game.actions(state, seat)


def test_an_imagined_state_fits_the_views_and_is_whole(played):
    game, _, steps, _ = played
    rng = Random(0)
    for state, _, _ in some(steps):
        seats = rng.sample(range(game.seats), rng.randint(0, game.seats)) or [TABLE]
        views = [game.view(state, seat) for seat in seats]
        imagined = game.imagine(views, rng)
        game.check(imagined)
        assert [game.view(imagined, seat) for seat in seats] == views


def test_a_save_replays_to_the_same_state(played):
    game, seed, steps, end = played
    journal = Journal.deal(game, seed)
    for number, (_, seat, action) in enumerate(steps):
        if number == len(steps) // 2:
            journal = Journal.read(journal.lines, GAMES)
        journal.act(seat, action)
    resumed = Journal.read(journal.lines, GAMES)
    assert resumed.host.now.state == journal.host.now.state == end
    assert resumed.story() == journal.story()
    assert resumed.plays == len(steps)


def test_every_value_survives_json(played):
    game, _, steps, _ = played
    codecs = game.codecs
    for state, seat, action in some(steps, 25):
        _, events = game.apply(state, seat, action, Dice(Random(0)))
        values = [(codecs.state, state), (codecs.action, action)]
        values += [(codecs.view, game.view(state, seat)), *((codecs.event, e) for e in events)]
        for codec, value in values:
            assert codec.read(json.loads(json.dumps(codec.write(value)))) == value


@pytest.mark.parametrize("level", [*LEVELS, "random"])
def test_a_bot_yields_only_offered_actions(played, level):
    game, seed, steps, _ = played
    for state, seat, _ in some([step for step in steps if step[1] != TABLE], 6):
        actions = game.actions(state, seat)
        thoughts = GAMES[game.name].bot(game, level, seed)(
            game.view(state, seat), actions, Random(seed)
        )
        choices = [choice for choice, _ in zip(thoughts, range(5), strict=False)]
        assert choices
        assert all(choice in actions for choice in choices)


@pytest.mark.slow
def test_a_guests_save_reads_back_whole_and_is_at_most_three_times_the_hosts(played):
    game, seed, steps, _ = played
    host, guest = Journal.deal(game, seed), Journal(game)
    for step in [None, *steps]:
        if step:
            host.act(*step[1:])
        seen = Seen.of(host.latest([0]), game)
        guest.see(seen, seen.read(game))
    assert list(Journal.read(guest.lines, GAMES).updates([0])) == list(guest.updates([0]))
    assert len("".join(guest.lines)) <= 3 * len("".join(host.lines))
