"""The page of decks."""

from collections.abc import Mapping, Sequence

import htpy as h
from htpy import Node

from algarabia.decks.builtin import TITLES
from algarabia.decks.model import Card
from algarabia.ui.i18n import _, ngettext
from algarabia.ui.parts import (
    button,
    do,
    field,
    file_button,
    icon,
    link,
    note,
    panel,
    row,
    sheet,
    text_area,
)
from algarabia.words.ui.importing import cards_name
from algarabia.words.ui.word_list import entry

ACCEPTED = ".csv,.tsv,.txt,.md,.gift,.xlsx,.json,text/*"


def deck_list(
    own: Mapping[str, tuple[str, int]],
    pasted: str,
    importing: Node,
    missed: int,
    hidden: Sequence[tuple[str, Card]],
) -> Node:
    # Translators: an example of a typed list. Use rare words of your own language.
    example = _("aglet: the stiff tip of a shoelace\ntittle: the dot over an i")
    quiz = ngettext("Quiz me on {n} missed word", "Quiz me on {n} missed words", missed)
    return sheet(
        _("Decks"),
        panel(
            _("Play your own words"),
            field(
                _("Type or paste a list"), text_area("pasted", pasted, rows=4, placeholder=example)
            ),
            row(
                file_button(_("Choose a file"), "file", ACCEPTED),
                button(_("Start an empty deck"), do("empty"), picture="plus"),
            ),
            note(_("Or drop a file here: CSV, Excel, Quizlet, Anki text or Kahoot.")),
            importing,
        ),
        bool(own)
        and panel(_("Your decks"), _list({n: (t, cards_name(c)) for n, (t, c) in own.items()})),
        panel(_("Built-in decks"), _list({name: (title, "") for name, title in TITLES.items()})),
        bool(missed) and link(quiz, "#/quiz/missed", picture="graduation-cap"),
        bool(hidden)
        and panel(
            _("Cards hidden on this device"),
            h.ul(".entries")[
                [
                    entry(card, language, button(_("Deal it again"), do("unhide", number), "small"))
                    for number, (language, card) in enumerate(hidden)
                ]
            ],
        ),
    )


def _list(decks: Mapping[str, tuple[str, str]]) -> Node:
    return h.ul(".list")[
        [
            h.li[
                h.a(".item", href=f"#/deck/{name}")[
                    h.strong[h.bdi[title]], about and h.small[about]
                ],
                icon("chevron-right"),
            ]
            for name, (title, about) in decks.items()
        ]
    ]
