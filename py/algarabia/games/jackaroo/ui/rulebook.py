"""Jackaroo's rules, with pictures."""

import htpy as h
from htpy import Node

from algarabia.games.jackaroo.rules.board import Board
from algarabia.games.jackaroo.rules.house import CLASSIC, Rules
from algarabia.games.jackaroo.rules.notation import parse_play
from algarabia.games.jackaroo.rules.play import Play, legs
from algarabia.games.jackaroo.ui import cards
from algarabia.games.jackaroo.ui.board import Ring, board_svg, trace
from algarabia.games.jackaroo.ui.geometry import point
from algarabia.ui.i18n import _
from algarabia.ui.parts import panel
from algarabia.ui.rulebook import Ours, lines


def picture(
    board: Board, plays: list[Play], label: str, nearest: int = 0, rules: Rules = CLASSIC
) -> Node:
    """Draw a position, with the way that each play would go."""
    ways = [leg for play in plays for leg in legs(board, play)]
    return board_svg(
        board,
        nearest,
        rules,
        label,
        under=[trace(leg, nearest, "advised") for leg in ways],
        rings=[Ring(point(leg.path[-1], nearest), "landing occupied") for leg in ways],
    )


def _figure(board: str, plays: list[str], caption: str, close: bool = True) -> Node:
    return h.figure(class_={"close-up": close})[
        h.div[picture(Board.parse(board), [*map(parse_play, plays)], caption)],
        h.figcaption[caption],
    ]


def chapters() -> Node:
    return [
        panel(
            _("The aim"),
            _figure(
                "0 S4 / 27 / 44 S3 S4 / 57 66",
                [],
                _("Each colour has a home of four holes, a base on the track, and a safe zone."),
                close=False,
            ),
            lines(
                _("Four play, in two teams. Partners sit opposite each other."),
                _(
                    "Take your four marbles from home to your base, clockwise round the track, "
                    "and into your safe zone. The first team with all eight safe wins at once."
                ),
                Ours(_("The track has 76 holes. Your entry is two holes before your base.")),
                Ours(_("Once your four are safe, you play your partner’s marbles.")),
            ),
        ),
        panel(
            _("Deals and turns"),
            lines(
                _(
                    "The pack has 52 cards, and suits don’t matter. The first dealer is drawn "
                    "by lot, and deals four cards each."
                ),
                _("The dealer’s left starts. Play one card a turn until all hands are empty."),
                Ours(_("Hands are secret, even from partners. A seat with no cards is skipped.")),
                Ours(_("After three deals the cards are shuffled, and the next seat deals.")),
                Ours(
                    _(
                        "If you can play a card you must, even when it hurts. If you can’t, "
                        "burn one: lay it down for nothing."
                    )
                ),
            ),
        ),
        panel(_("The cards"), cards.guide(CLASSIC)),
        panel(
            _("Capturing"),
            _figure(
                "2 / - / - / 8", ["6 2>8"], _("With a 6, blue lands on yellow and sends it home.")
            ),
            lines(
                _("A marble that is landed on goes home, whatever its colour: even your own."),
                _("You never pass a marble of your own colour, forward or backward."),
                Ours(_("That holds for the King too. You may pass your partner’s.")),
            ),
        ),
        panel(
            _("Protection"),
            _figure(
                "0 / 7 / 6 / 70",
                [],
                _("Blue is safe on its base. Red is protected by the marble just behind it."),
            ),
            lines(
                _(
                    "A marble is protected on its base, or when another stands in the hole just "
                    "behind it. Nobody passes it, lands on it or swaps it."
                ),
                Ours(
                    _(
                        "A base protects only its own colour. Any two colours make a pair, and "
                        "the rear one is not protected."
                    )
                ),
                Ours(_("Only the seat that plays its colour may walk a protected marble.")),
            ),
        ),
        panel(
            _("The safe zone"),
            _figure(
                "72 S4 / - / - / -",
                ["5 72>0S3"],
                _("A 5 fits. A 6 would land on the safe marble, so it can’t be played."),
            ),
            lines(
                _(
                    "From your entry you step into the safe zone. The card must fit: no walking "
                    "past the end, no jumping a marble there, and no second lap."
                ),
                Ours(_("Safe marbles walk only forward, and are never captured or swapped.")),
                Ours(
                    _("Laps aren’t counted: a 4 from your base leaves you three steps from safety.")
                ),
            ),
        ),
        panel(
            _("Shorter games"),
            lines(
                Ours(_("In a short game, the first team with any four marbles safe wins.")),
                Ours(
                    _(
                        "In a duel, two play one colour each, from opposite corners. Nobody has a "
                        "partner, and the first with four marbles safe wins. The dealer changes "
                        "after six deals."
                    )
                ),
            ),
        ),
        panel(
            _("Fine points"),
            lines(
                Ours(_("A walker doesn’t protect the marble in front from itself.")),
                Ours(_("Coming out captures a marble on your base, unless it is protected.")),
                Ours(
                    _(
                        "A 5 may walk another colour’s marble if it is on the track and not "
                        "protected. It pushes an opponent past its entry, and turns a partner in."
                    )
                ),
                Ours(
                    _(
                        "A split 7 is two walks, one after the other, and both must be possible. "
                        "If the first brings your last marble in, make the second with your "
                        "partner’s. It captures only where a walk ends."
                    )
                ),
                Ours(_("The Jack swaps two marbles of different colours, both on the track.")),
                _("Tables differ. Choose your own house rules when you set up a game."),
            ),
        ),
    ]
