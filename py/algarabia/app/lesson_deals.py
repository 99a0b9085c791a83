"""The stacked positions that the lessons are played from, on the real rules."""

from collections import Counter
from dataclasses import replace
from random import Random
from typing import Any

from algarabia.chance import Seeded
from algarabia.decks.model import Deck
from algarabia.game import AnyGame
from algarabia.jackaroo.board import Board
from algarabia.jackaroo.cards import PACK, parse_card
from algarabia.jackaroo.game import Jackaroo
from algarabia.jackaroo.state import State
from algarabia.jerigonza.cards import lay_table
from algarabia.jerigonza.game import Jerigonza
from algarabia.jerigonza.rules import Rules
from algarabia.jerigonza.state import Read, Stack

Deal = tuple[AnyGame, Any]

JACKAROO = (
    ("- / 27 / - / 62", "A 3 6 9"),
    ("0 / 27 / - / 62", "4 J"),
    ("72 / 27 / - / 62", "6 9 Q"),
    ("5 S4 / 8 9 / - / 62", "3 6 10"),
    ("17 S4 / 19 / - / 70", "6 9 J"),
    ("73 71 S3 S4 / 30 S4 / S1 S2 S3 S4 / 50 S4", "7 Q"),
)
"""Each hand has one legal play: the one that its step teaches."""


def jackaroo_deals() -> list[Deal]:
    deals: list[Deal] = []
    for board, names in JACKAROO:
        hand = tuple(map(parse_card, names.split()))
        pile = tuple((Counter(PACK) - Counter(hand)).elements())
        deals.append(
            (Jackaroo(), State(Board.parse(board), (hand, (), (), ()), pile, (), 3, 0, False))
        )
    return deals


def jerigonza_deals(deck: Deck) -> list[Deal]:
    """With the easiest words. The bot reads twice, the second time to a hand with a joker."""
    easy = deck.model_copy(update={"cards": tuple(c for c in deck.cards if c.points <= 2)})
    deals: list[Deal] = []
    for step, (turn, jokers) in enumerate([(1, 0), (1, 1), (0, 1), (0, 0)]):
        rules = Rules(mode="challenge" if step == 3 else "normal")
        game, chance = Jerigonza(lay_table(easy, 2, rules, (), Random())), Seeded(step)
        state = replace(game.start(chance), turn=turn, scores=(6, 6))
        if rules.mode == "normal":
            words, box = Random().sample(game.box.words, len(game.box.words)), game.box
            dealt = [*words[: 8 - jokers], *box.jokers[2 : 2 + jokers]]
            held = [box.take(card, chance) for card in dealt]
            pile = tuple(card for card in words + box.jokers if card not in dealt)
            state = replace(state, hands=(tuple(held[4:]), tuple(held[:4])), stack=Stack(pile))
        deals.append((game, game.apply(state, 1, Read(0), chance)[0] if turn else state))
    return deals
