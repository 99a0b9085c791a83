"""A deck played straight through, large enough to project for a class."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from algarabia.decks.face import Face
from algarabia.decks.model import Card
from algarabia.ui.i18n import _
from algarabia.ui.parts import act, bar, button, do, icon, link, panel, row, sheet, tool
from algarabia.words.ui import cards
from algarabia.words.ui.word_list import entry


def question(
    title: str,
    face: Face,
    card: Card,
    language: str,
    progress: tuple[int, int],
    chosen: int | None,
    shown: bool,
) -> Node:
    truth = face.meanings.index(card.meaning)
    marks = [act("answer", n, lead=not n) for n in range(4)]
    verdict = "" if chosen is None else _("Right") if chosen == truth else _("Wrong")
    wrong = {} if chosen in (None, truth) else {chosen or 0: h.span(".wrong")[icon("x")]}
    return h.div(".table.quiz")[
        bar(
            [h.bdi[title], " · ", h.bdi["{}/{}".format(*progress)]],
            tool("flag", _("End the quiz"), do("end")),
            back="#/decks",
        ),
        h.div(".stage", tabindex=0, role="group", aria_label=_("Table"))[
            h.div(".spread")[
                cards.big_card(
                    face,
                    language,
                    marks=() if shown else marks,
                    truth=truth if shown else None,
                    beside=wrong,
                    card=card if shown else None,
                )
            ]
        ],
        h.div(".dock")[
            h.p("#prompt.centred", tabindex=-1)[verdict if shown else _("Which meaning is true?")],
            button(_("Continue"), act("continue", lead=True), "primary wide")
            if shown
            else button(_("Show the answer"), do("answer"), "wide", "eye"),
        ],
    ]


def ended(right: int, answered: int, missed: Sequence[tuple[str, Card]]) -> Node:
    score = _("{right} right out of {answered}").format(right=right, answered=answered)
    return sheet(
        _("Quiz"),
        h.section(".verdict")[
            h.div(".crowned")[icon("graduation-cap")],
            h.h2("#prompt", tabindex=-1)[score if answered else _("The quiz is over")],
            row(
                bool(missed)
                and button(_("Quiz me on the words I missed"), do("again"), "primary", "repeat"),
                link(_("Decks"), "#/decks", picture="library"),
            ),
        ],
        bool(missed)
        and panel(_("Words to learn"), h.ul(".entries")[[entry(c, lang) for lang, c in missed]]),
        back="#/decks",
    )
