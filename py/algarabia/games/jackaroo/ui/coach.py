"""The coach's reasons in words, and its review of a game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from algarabia.games.jackaroo.coach.advice import BestPlay, Mistake, Turn
from algarabia.games.jackaroo.coach.motives import Motive, Why
from algarabia.games.jackaroo.rules.board import colour_of
from algarabia.games.jackaroo.rules.house import Rules
from algarabia.games.jackaroo.rules.play import Play
from algarabia.games.jackaroo.rules.sides import colour_at
from algarabia.games.jackaroo.rules.state import View
from algarabia.games.jackaroo.ui import cards
from algarabia.games.jackaroo.ui.rulebook import picture
from algarabia.games.jackaroo.ui.story import moment
from algarabia.games.jackaroo.ui.words import card_name, colour_name, marble_name, named
from algarabia.ui.i18n import _, pgettext, say
from algarabia.ui.parts import fold, note, panel, unseen
from algarabia.ui.scene import Frame


def reason(why: Why) -> str:
    # Translators: {marble} is such as "red marble", {colour} "Red", and {card} "King" or "4".
    keeps = (
        _("It keeps your {card} for after the {follows}.")
        if why.follows
        else _("It keeps your {card} for later.")
    )
    words = {
        Motive.ONLY_PLAY: _("It is your only play."),
        Motive.WINS: _("It wins the game."),
        Motive.CAPTURES: _("It sends the {marble} home."),
        Motive.SETS_BACK: _("It sets the {marble} back."),
        Motive.FIELDS: _("It brings a {marble} into play."),
        Motive.REACHES_SAFETY: _("It settles the {marble} in its safe zone."),
        Motive.ADVANCES: _("It takes the {marble} nearer to safety."),
        Motive.SPARES: _("It does no harm to the {marble}."),
        Motive.ESCAPES: _("It leaves the {marble} out of the reach of {colour}’s {card}."),
        Motive.THREATENS: _("It puts the {marble} within your team’s reach."),
        Motive.BLOCKS: _("It bars the way of the {marble}."),
        Motive.KEEPS: keeps,
        Motive.SETS_UP: _("Your {card} can then take the {marble} into safety."),
        Motive.ATTACKS: _("It costs {colour} a card and a turn."),
        Motive.PLAYS_OUT_BETTER: _("It tends to turn out a little better."),
    }[why.motive]
    return words.format(
        marble="" if why.marble is None else marble_name(colour_of(why.marble)),
        colour="" if why.colour is None else colour_name(why.colour),
        card=card_name(why.card) if why.card else "",
        follows=card_name(why.follows) if why.follows else "",
    )


def hint_words(view: View, play: Play, why: Why) -> tuple[str, str]:
    """Word a hint to be shown, and to be announced. A split's legs are shown on the board."""
    words = _("{play}. {reason}").format(play=named(view.board, play), reason=reason(why))
    split = " ".join([_("The marble marked 1 goes first."), reason(why)])
    return split if len(play.moves) > 1 else words, words


class Review(NamedTuple):
    """What the coach has to say to one person."""

    turns: Sequence[Turn]
    best: BestPlay | None
    mistakes: Sequence[Mistake]


def review_panels(reviews: Mapping[int, Review], rules: Rules, frame: Frame) -> Node:
    def about(person: int, review: Review) -> Node:
        near = colour_at(person, rules.players)
        mistakes = [_mistake(m, review.turns[m.turn].number, rules, near) for m in review.mistakes]
        return panel(
            pgettext("review", "Your plays")
            if frame.you
            else say(_("The plays of {name}"), name=frame.who(person)),
            review.best and _best(review.best, rules, near),
            mistakes[:1] or h.p[_("The coach found no play that cost much.")],
            len(mistakes) > 1
            and fold(_("Other costly plays"), mistakes[1:], key=f"costly-{person}"),
            note(_("Judged only by the cards that you could see.")),
        )

    return [about(*each) for each in reviews.items()]


def _best(best: BestPlay, rules: Rules, nearest: int) -> Node:
    board, play = best.turn.view.board, best.turn.chosen
    words = named(board, play)
    return h.article(".mistake.best")[
        h.h3[_("The best play")],
        h.figure[h.div[picture(board, [play], words, nearest, rules)]],
        moment(best.turn.number, h.strong[words], h.small[reason(best.why)]),
    ]


def _mistake(mistake: Mistake, number: int, rules: Rules, nearest: int) -> Node:
    board = mistake.view.board

    def figure(title: str, play: Play) -> Node:
        words = named(board, play)
        return h.figure[
            h.div[picture(board, [play], words, nearest, rules)],
            h.figcaption[h.strong[title], h.br, words],
        ]

    cost = _("Your turn {number} cost about {share} of your chance to win.")
    return h.article(".mistake")[
        h.h3[cost.format(number=mistake.turn + 1, share=f"{max(0.01, mistake.cost):.0%}")],
        h.div(".held", role="group", aria_label=_("Your cards"))[
            [
                h.span(".card")[cards.face(c, rules), unseen(card_name(c))]
                for c in sorted(mistake.view.hand)
            ]
        ],
        h.div(".pair")[
            figure(_("You played"), mistake.chosen), figure(_("Better"), mistake.better)
        ],
        moment(number, reason(mistake.why)),
    ]
