"""Small tables of the dictionary game, played by hand."""

from random import Random

from algarabia.core.chance import Dice
from algarabia.decks.model import Card, Deck
from algarabia.games.dictionary.rules.game import Dictionary
from algarabia.games.dictionary.rules.house import lay_table
from algarabia.games.dictionary.rules.state import Vote, Write
from algarabia.games.dictionary.rules.texts import styled


def some_deck(words):
    cards = [
        Card(
            word=f"word{n:02}",
            points=n % 5 + 1,
            meaning=f"true sense {n}.",
            decoys=[f"decoy {letter} of {n}" for letter in "abc"],
        )
        for n in range(words)
    ]
    return Deck(title="", language="en", cards=cards)


def dictionary(seats=3, rounds=8, words=40, seen=()):
    return Dictionary(lay_table(some_deck(words), seats, rounds, seen, Random(1)))


class Table:
    def __init__(self, *args, **options):
        self.game, self.chance = dictionary(*args, **options), Dice(Random(2))
        self.state, self.events = self.game.start(self.chance), []

    @property
    def truth(self):
        return styled(self.game.card(self.state).meaning)

    def act(self, seat, action):
        self.state, self.events = self.game.apply(self.state, seat, action, self.chance)
        self.game.check(self.state)

    def write(self, *texts):
        for seat, text in enumerate(texts):
            self.act(seat, Write(text) if isinstance(text, str) else text)

    def vote(self, *texts):
        options = self.state.options
        for seat, text in enumerate(texts):
            self.act(seat, Vote(options.index(text)) if isinstance(text, str) else text)
