"""Jackaroo in the notation, so that a test reads like a story told at the table."""

from collections import Counter
from random import Random

from algarabia.core.chance import Dice, Seeded
from algarabia.games.jackaroo.rules.board import Board
from algarabia.games.jackaroo.rules.cards import PACK, parse_card
from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jackaroo.rules.house import Rules
from algarabia.games.jackaroo.rules.legal import legal_plays
from algarabia.games.jackaroo.rules.notation import parse_play, write_play
from algarabia.games.jackaroo.rules.play import after
from algarabia.games.jackaroo.rules.state import Dealt, State

SAFE = "S1 S2 S3 S4"


def cards(names):
    return tuple(map(parse_card, names.split()))


def plays(board, hand, seat=0, **rules):
    return set(map(write_play, legal_plays(Board.parse(board), seat, cards(hand), Rules(**rules))))


def left_by(board, play, seat=0, **rules):
    assert play in plays(board, play.split()[0], seat, **rules)
    return str(after(Board.parse(board), parse_play(play)))


def deals(count, style=0, **rules):
    """The state after each of the first deals of a random game, and the state before it."""
    game, rng, chance = Jackaroo(Rules(**rules)), Random(style), Seeded(0)
    state = game.start(chance)
    found = [(None, state)]
    while len(found) < count:
        before = state
        play = rng.choice(game.actions(state, state.turn))
        state, events = game.apply(state, state.turn, play, chance)
        if isinstance(events[-1], Dealt):
            found.append((before, state))
    return found


class Table:
    """A game from a given position. Hands are written like boards: `A 7 / K / - / 2`."""

    def __init__(self, board, hands, turn=0, **rules):
        self.game = Jackaroo(Rules(**rules))
        held = tuple(cards(hand.replace("-", "")) for hand in hands.split("/"))
        pile = Counter(PACK) - Counter(card for hand in held for card in hand)
        self.state = State(Board.parse(board), held, tuple(pile.elements()), (), 3, turn, False)

    def offered(self, seat):
        return set(map(write_play, self.game.actions(self.state, seat)))

    def play(self, seat, play, seed=0):
        self.state, events = self.game.apply(self.state, seat, parse_play(play), Dice(Random(seed)))
        return events
