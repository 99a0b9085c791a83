"""What the lessons say. Each step has its instruction, and a word for when it is done."""

import htpy as h
from htpy import Node

from algarabia.ui.i18n import _
from algarabia.ui.names import game_name
from algarabia.ui.parts import act, button, icon, link, row, sheet


def words(game: str) -> list[tuple[str, str]]:
    if game == "jerigonza":
        return [
            (
                _("One meaning is true. Choose it, then confirm."),
                _("Right gains the card’s asterisks, and wrong loses them."),
            ),
            (
                _("Sure this time? Throw your joker with your answer."),
                _("A joker raises what you gain, and what you lose."),
            ),
            (
                _("Now you read. Pick any word from your hand."),
                _("The reader always gains the word’s points. The first to 21 wins."),
            ),
            (
                _("In the challenge mode, pick a word that your rival holds, and answer it."),
                _("Right gains the word and the prize. Wrong gives the holder the word’s points."),
            ),
        ]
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


def banner(text: str, number: int, count: int, done: bool) -> Node:
    return h.div(".advice.teacher")[
        h.p[h.strong[h.bdi[f"{number}/{count}"]], " ", text],
        done and button(_("Next"), act("next", lead=True), "small primary"),
    ]


def learnt(game: str) -> Node:
    return sheet(
        game_name(game),
        h.section(".verdict")[
            h.div(".crowned")[icon("graduation-cap")],
            h.h2("#prompt", tabindex=-1)[_("You are ready to play")],
            row(
                link(_("Play"), f"#/setup/{game}", "primary", "play"),
                link(_("Rules"), f"#/rules/{game}", picture="book-open"),
            ),
        ],
    )
