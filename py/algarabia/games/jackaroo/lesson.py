"""Jackaroo's lesson: stacked positions, played by the real rules."""

from collections import Counter

from algarabia.games.jackaroo.rules.board import Board
from algarabia.games.jackaroo.rules.cards import PACK, parse_card
from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jackaroo.rules.state import State
from algarabia.shell.lesson import Lesson
from algarabia.ui.i18n import _

STEPS = (
    ("- / 27 / - / 62", "A 3 6 9"),
    ("0 / 27 / - / 62", "4 J"),
    ("72 / 27 / - / 62", "6 9 Q"),
    ("5 S4 / 8 9 / - / 62", "3 6 10"),
    ("17 S4 / 19 / - / 70", "6 9 J"),
    ("73 71 S3 S4 / 30 S4 / S1 S2 S3 S4 / 50 S4", "7 Q"),
)
"""Boards and hands. Each hand has one legal play: the one that its step teaches."""


def lesson() -> Lesson:
    return Lesson([(Jackaroo(), _position(*step)) for step in STEPS], _words, "after a play")


def _position(board: str, cards: str) -> State:
    hand = tuple(map(parse_card, cards.split()))
    pile = tuple((Counter(PACK) - Counter(hand)).elements())
    return State(Board.parse(board), (hand, (), (), ()), pile, (), 3, 0, False)


def _words() -> list[tuple[str, str]]:
    return [
        (
            _(
                "You are blue. Only an Ace or a King brings a marble "
                "out: tap the Ace, then the marble."
            ),
            _("It is on your base. Marbles go clockwise from here, once round the board."),
        ),
        (
            _("The 4 walks backward. Play it from your base."),
            _("A short cut: you are now just before your safe zone."),
        ),
        (
            _("The card must fit in the safe zone. Tap each to see why only one will do."),
            _("Safe for good. Your team wins when all its eight marbles are in."),
        ),
        (
            _("A shield marks a protected marble: nobody gets past it. Land on the one behind."),
            _("Captured! A marble is protected on its base, or with another just behind it."),
        ),
        (
            _("Red’s base bars your way. Use the Jack to swap places with yellow."),
            _("One swap, and most of the lap is done."),
        ),
        (
            _("Split the 7: walk the front marble 3, then the other 4."),
            _("All eight are safe: you and your partner win!"),
        ),
    ]
