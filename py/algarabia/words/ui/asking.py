"""One question on a screen of its own, for the quizzes and the daily five."""

from collections.abc import Mapping, Sequence

import htpy as h
from htpy import Node

from algarabia.decks.face import Face
from algarabia.ui.i18n import _
from algarabia.ui.parts import Marks, act, button, icon
from algarabia.words.questions import Prompt
from algarabia.words.ui.cards import big_card


def prompt_card(
    prompt: Prompt, shown: bool, marks: Sequence[Marks] = (), beside: Mapping[int, Node] = {}
) -> Node:
    card = prompt.card
    return big_card(
        Face(0, card.points, card.word, prompt.choices, card.region),
        prompt.language,
        marks=() if shown else marks,
        truth=prompt.truth if shown else None,
        beside=beside,
        card=card if shown else None,
        clue=card.meaning if prompt.is_reversed else "",
    )


def stage(*content: Node) -> Node:
    return h.div(".stage", tabindex=0, role="group", aria_label=_("Table"))[
        h.div(".spread")[content]
    ]


def progress(rights: Sequence[bool], count: int, score: str) -> Node:
    """Draw a mark for each question, and the score so far."""
    marks = [
        h.i(class_="right" if each else "wrong")[icon("check" if each else "x")] for each in rights
    ]
    return h.div(".standings.progress")[
        h.span(".marks", aria_hidden="true")[marks, [h.i] * (count - len(rights))],
        h.strong(".running-score")[score],
    ]


def question(bar: Node, above: Node, prompt: Prompt, chosen: int | None, more: Node = None) -> Node:
    """Draw the screen. `chosen` is None until it is answered, and negative if it was only shown."""
    shown, marks = chosen is not None, [act("answer", n, lead=not n) for n in range(4)]
    beside = {} if chosen in (None, prompt.truth) else {chosen or 0: h.span(".wrong")[icon("x")]}
    if chosen is None:
        words = _("Which word means this?") if prompt.is_reversed else _("Which meaning is true?")
    else:
        words = "" if chosen < 0 else _("Right") if chosen == prompt.truth else _("Wrong")
    return h.div(".table.quiz")[
        bar,
        above,
        stage(prompt_card(prompt, shown, marks, beside)),
        h.div(".dock")[
            h.p("#prompt.centred", tabindex=-1)[words],
            button(_("Continue"), act("continue", lead=True), "primary wide") if shown else more,
        ],
    ]


def verdict_words(prompt: Prompt, chosen: int) -> str:
    """Word an answer for a screen reader."""
    verdict = "" if chosen < 0 else _("Right") if chosen == prompt.truth else _("Wrong")
    return " ".join([verdict and f"{verdict}.", _("True:"), prompt.choices[prompt.truth]]).strip()
