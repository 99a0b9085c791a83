"""Jerigonza's rules, with pictures."""

import htpy as h
from htpy import Node

from algarabia.decks.face import Face
from algarabia.games.jerigonza.rules.house import Rules
from algarabia.games.jerigonza.ui import cards
from algarabia.ui.i18n import _, pgettext, spoken
from algarabia.ui.parts import note, panel
from algarabia.ui.rulebook import Ours, lines
from algarabia.words.ui.cards import big_card


def sample() -> Face:
    # Translators: a sample card. Choose a rare word of your own language; do not translate.
    word = pgettext("sample word", "brumal")
    meanings = (
        pgettext("sample: a false meaning", "Rough in manner"),
        pgettext("sample: the true meaning", "Belonging to winter"),
        pgettext("sample: a false meaning", "Made of brass"),
        pgettext("sample: a false meaning", "Slow to ripen"),
    )
    return Face(0, 4, word, meanings)


def _normal() -> Node:
    return lines(
        _("On your turn, pick a word from your hand and read it out. You always gain its points."),
        _("The others answer one by one. Answers are public and final, and may repeat."),
        _("A right answer gains the word’s points. A wrong one loses as many."),
        _(
            "Sure of it? Throw one joker with your answer: its points are "
            "added to what you gain or lose."
        ),
        Ours(
            _("If you hold four jokers on your turn, discard one and draw, until you have a word.")
        ),
    )


def _challenge() -> Node:
    return lines(
        _("Everyone holds four words. All can see the words, but not their points or meanings."),
        _("On your turn, pick a word that someone else holds, and answer it alone."),
        _("If you are right, you gain its points and the prize: the joker that lies face up."),
        _("If you are wrong, its holder gains the points. You lose nothing, and the prize stays."),
    )


def guide(rules: Rules) -> Node:
    return [
        note(_("The asterisks in a card’s corner are its points.")),
        _challenge() if rules.mode == "challenge" else _normal(),
    ]


def chapters() -> Node:
    language = spoken().code
    return [
        panel(
            _("The cards"),
            h.figure(".sample")[
                big_card(sample(), language, truth=1),
                cards.small_card(Face(0, 2), language),
                h.figcaption[_("The asterisks in a card’s corner are its points.")],
            ],
            lines(
                _(
                    "A word card has four meanings, and only one is "
                    "true. Rarer words are worth more."
                ),
                _("A joker has only its points, from 1 to 5."),
                Ours(
                    _(
                        "A table has 215 cards: 180 words and 35 jokers. Words that this device "
                        "hasn’t seen come first, and a short deck has fewer jokers."
                    )
                ),
                Ours(
                    _("Meanings are shuffled at each deal. Not even the holder sees which is true.")
                ),
            ),
        ),
        panel(
            _("The aim"),
            lines(
                _("Be the first to reach 21 points. A score never goes below 0."),
                _("Hands are secret, and are refilled to four cards after each word."),
                _("The first turn is drawn by lot, and turns pass to the left."),
                Ours(_("Two to eight can play. Above four, the normal mode works best.")),
                Ours(_("You must lead alone to win: while the lead is shared, play goes on.")),
                Ours(_("An empty pile is made again from its discards.")),
            ),
        ),
        panel(_("Normal mode"), _normal()),
        panel(_("Challenge mode"), _challenge()),
        panel(
            _("House rules"),
            lines(
                Ours(
                    _(
                        "A table may change the points to win, keep to easy or hard words, answer "
                        "all at once, or give anyone a handicap, so that they never lose points."
                    )
                ),
                Ours(
                    _(
                        "It may limit the rounds, and the host may make the round under way the "
                        "last. Then the highest score wins, and a shared lead is a shared win."
                    )
                ),
            ),
        ),
        note(credit()),
    ]


def credit() -> str:
    return _(
        "Jerigonza is a card game published by Jot Down. This site is not affiliated with it, "
        "and uses none of its cards, artwork or text."
    )
