"""Words with their meanings, as in a dictionary."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from algarabia.decks.model import Card
from algarabia.ui.i18n import _, isolated, say
from algarabia.ui.parts import button, dialog, do, icon, link, note, panel, row, text_area, tool
from algarabia.words.ui.cards import headword, stars, written_in

if TYPE_CHECKING:
    from algarabia.decks.own import Entry


def entry(card: "Card | Entry", language: str, *beside: Node, decoys: bool = False) -> Node:
    return h.li(".entry")[
        h.div(written_in(language))[
            h.p[headword(card.word, language), " ", stars(card.points)],
            h.p(".sense", dir="auto")[card.meaning],
            decoys and h.ul(".decoys")[[h.li(dir="auto")[decoy] for decoy in card.decoys]],
            card.example and h.p(".example", dir="auto")[card.example],
            card.origin and h.p(".origin", dir="auto")[card.origin],
        ],
        beside,
    ]


def verdict(missed: bool) -> Node:
    label = _("Wrong") if missed else _("Right")
    return h.span(class_="wrong" if missed else "right", role="img", aria_label=label)[
        icon("x" if missed else "check")
    ]


def played(words: Sequence[tuple[Card, bool | None]], language: str) -> Node:
    """Draw the words that were played. Each comes with whether it was missed here, or None if
    nobody here answered it."""

    return panel(
        _("The words of this game"),
        h.ul(".entries")[
            [
                entry(
                    card,
                    language,
                    missed is not None and verdict(missed),
                    tool("flag", _("This card is wrong"), do("wrong_card", number)),
                )
                for number, (card, missed) in enumerate(words)
            ]
        ],
        any(missed for _card, missed in words)
        and link(_("Quiz me on the words I missed"), "#/quiz/missed", picture="graduation-cap"),
    )


def complaint(card: Card, language: str) -> str:
    lines = [f"Algarabía, {language}: {card.word} ({card.points})", f"✓ {card.meaning}"]
    return "\n".join([*lines, *(f"✗ {decoy}" for decoy in card.decoys), _("What is wrong:")])


def hidden(card: Card, text: str, place: int, has_copies: bool) -> Node:
    words = _(
        "“{word}” won’t be dealt on this device again. To have it mended, send this text to "
        "whoever gave you the deck or the site."
    )
    return dialog(
        _("This card is wrong"),
        h.p[say(words, word=isolated(card.word))],
        has_copies and note(_("This deck is short, so this game may still hold a copy of it.")),
        text_area("complaint", text, readonly=True, rows=7, aria_label=_("Report")),
        row(
            button(_("Copy the text"), do("copy_complaint"), "primary", "copy"),
            button(_("Undo: keep the card"), do("keep_card", place), picture="undo-2"),
        ),
    )
