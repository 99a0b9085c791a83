"""Holds the trainer's rules, inputs and arithmetic to those that the bots play with."""

from collections.abc import Iterator
from random import Random

import numpy as np

from algarabia.core.chance import Dice
from algarabia.games.jackaroo.bots.nets import PolicyNet, ValueNet, read_nets
from algarabia.games.jackaroo.bots.search import observer_of, opener_of
from algarabia.games.jackaroo.rules.game import Jackaroo, lay, left_of
from algarabia.games.jackaroo.rules.state import State
from train import engine, net, policy, selfplay
from train.compiled import Array
from train.export import export
from train.value import numbered, some_rules

ROUNDING = 0.15
"""The most, in log odds, that storing the weights may change a rating."""


def turns(games: int, goal: int) -> Iterator[tuple[Jackaroo, State]]:
    """Yield a sample of the turns of random games, which crowd the board more than good ones do."""
    rng = Random(0)
    for _ in range(games):
        game, dice = Jackaroo(some_rules(rng, goal)), Dice(rng)
        state = game.start(dice)
        while plays := game.actions(state, state.turn):
            if not state.attacked and rng.random() < 0.2:
                yield game, state
            state, _ = game.advance(state, state.turn, rng.choice(plays), dice)


def check(weights: tuple[Array, Array], goal: int, games: int = 40) -> float:
    """Compare the trainer with the bots. Raises ValueError at a difference. Returns the mean error
    that rounding makes."""
    table, errors = selfplay.new_table(), []
    nets = {players: read_nets(export(*weights), players) for players in (2, 4)}
    for game, state in turns(games, goal):
        try:
            errors += _check_turn(table, game, state, weights, nets[game.seats])
        except ValueError as error:
            raise ValueError(f"{error}: {state}, {game.settings}") from None
    return float(np.mean(errors))


def _check_turn(
    table: selfplay.Table,
    game: Jackaroo,
    state: State,
    weights: tuple[Array, Array],
    nets: tuple[ValueNet, PolicyNet],
) -> list[float]:
    seat, rules, opener = state.turn, numbered(game.settings), opener_of(state)
    hand, can_attack = state.hands[seat], bool(state.hands[left_of(seat, game.seats)])
    own, table.board[:16] = game.colours[seat], state.board
    table.sizes[game.colours] = list(map(len, state.hands))
    table.hands[own] = np.bincount(hand, minlength=14)
    count = engine.list_plays(table.plays, table.board, own, table.hands[own], can_attack, rules)
    rows = {(*row[:17], row[17] == engine.ATTACKS): row for row in table.plays[:count]}
    left = {play: lay(state, seat, play) for play in game.actions(state, seat)}
    keys = {play: (*then.board, play.card, then.attacked) for play, then in left.items()}
    if set(keys.values()) != set(rows):
        raise ValueError("the legal plays differ")
    errors = []
    for play, then in left.items():
        inputs, row = observer_of(game.settings).describe(then, seat, opener), rows[keys[play]]
        selfplay.describe_play(table.inputs, table, row, own, game.colours[opener], rules)
        if sorted(inputs) != sorted(table.inputs[1 : 1 + table.inputs[0]]):
            raise ValueError(f"the inputs differ after {play}")
        errors.append(
            abs(nets[0].odds(inputs) - net.forward(weights[0], table.inputs, table.layers))
        )
        policy.show(table.inputs, row, own, table.hands[own], rules)
        rank = (nets[1].ranks(state.board, seat, hand, [play])[0] - 2**15) / PolicyNet.POINT
        slip = abs(rank - policy.look(weights[1], table.inputs, table.layers[0]))
        if max(errors[-1], slip) > ROUNDING:
            raise ValueError(f"the ratings differ by {errors[-1]:.2f} and {slip:.2f} after {play}")
    return errors
