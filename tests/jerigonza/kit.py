"""A table of Jerigonza with the cards stacked, so that a test reads like a story."""

from dataclasses import replace
from random import Random

from algarabia.core.chance import Dice
from algarabia.core.game import TABLE
from algarabia.games.jerigonza.rules.state import Answer, Stack
from tests.kit import jerigonza


class Table:
    """Hands are written `w3 j2 / w1`: a word of 3 points, a joker of 2. Words fill the rest."""

    def __init__(self, hands, scores=None, **rules):
        wanted = [(hand.split() + ["w1"] * 4)[:4] for hand in hands.split("/")]
        self.game = jerigonza(len(wanted), **rules)
        self.dice = Dice(Random(0))
        state, box = self.game.start(self.dice), self.game.box
        pool = [*state.stack.pile, *(held.card for hand in state.hands for held in hand)]

        def take(name):
            cards = box.words if name[0] == "w" else box.jokers
            card = next(c for c in cards if c in pool and box.points(c) == int(name[1]))
            pool.remove(card)
            return box.take(card, self.dice)

        hands = tuple(tuple(map(take, hand)) for hand in wanted)
        self.change(
            state, hands=hands, stack=Stack(tuple(pool)), turn=0, scores=scores or state.scores
        )

    def change(self, state=None, **changes):
        self.state = replace(state or self.state, **changes)

    def do(self, seat, action):
        self.state, self.events = self.game.apply(self.state, seat, action, self.dice)

    def answer(self, seat, right, joker=None):
        truth = self.state.asked.word.order.index(0)
        self.do(seat, Answer(truth if right else (truth + 1) % 4, joker))

    def turn(self, *right):
        """The first word that can be posed, and each answer to it."""
        self.do(self.state.turn, self.offered(self.state.turn)[0])
        for answer in right:
            self.answer(self.awaited()[0], answer)

    def offered(self, seat):
        return list(self.game.actions(self.state, seat))

    def awaited(self):
        return [seat for seat in range(self.game.seats) if self.offered(seat)]

    def view(self, seat=TABLE):
        return self.game.view(self.state, seat)
