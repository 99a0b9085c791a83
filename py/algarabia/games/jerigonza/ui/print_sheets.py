"""A deck as cards to cut out, nine to a page that fits both A4 and Letter."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from algarabia.decks.model import Card, Deck
from algarabia.ui.i18n import _, ngettext
from algarabia.ui.parts import bar, button, choice, do, field, note, panel, select, warning
from algarabia.words.ui.cards import headword, letters, stars, written_in

TO_A_PAGE = 9
AT_ONCE = 180
SIZES = (260, 480, 900, 1700)
"""The most characters that a card holds at each size of type."""

Printed = tuple[Card, Sequence[str]]
"""A card, with its meanings in the order printed."""


def _length(card: Card) -> int:
    return 3 * len(card.word) + sum(map(len, card.meanings))


def _word(card: Card, meanings: Sequence[str], language: str) -> Node:
    size = sum(_length(card) > most for most in SIZES[:-1])
    marks = letters(language)
    return h.div(written_in(language), class_=f"cut size-{size}")[
        stars(card.points),
        headword(card.word, language),
        h.ol[[h.li[h.b[marks[n]], h.span(dir="auto")[text]] for n, text in enumerate(meanings)]],
        h.span(".key")[marks[meanings.index(card.meaning)]],
    ]


def _joker(points: int) -> Node:
    emblem = h.svg(aria_hidden="true")[h.use(href="#asterisk")]
    return h.div(".cut.wild")[stars(points), emblem, _("Joker")]


def pages(
    name: str, deck: Deck, words: Sequence[Printed], jokers: Sequence[int], paper: str, part: int
) -> Node:
    cut = [
        *(_word(card, meanings, deck.language) for card, meanings in words),
        *map(_joker, jokers),
    ]
    starts = range(0, len(deck.cards), AT_ONCE)
    parts = {
        n: f"{start + 1}–{min(start + AT_ONCE, len(deck.cards))}" for n, start in enumerate(starts)
    }
    too_long = sum(_length(card) > SIZES[-1] for card, _meanings in words)
    cut_short = ngettext(
        "{n} card has too much text, and will be cut short.",
        "{n} cards have too much text, and will be cut short.",
        too_long,
    )
    return [
        bar(h.bdi[deck.title], back=f"#/deck/{name}"),
        h.div(".sheet.unprinted")[
            panel(
                _("Print and play"),
                choice(_("Paper"), "paper", {"a4": "A4", "letter": _("Letter")}, paper),
                len(parts) > 1 and field(_("Cards to print"), select("part", parts, part)),
                note(
                    _(
                        "Cut along the lines. The true meaning’s letter is upside down at the "
                        "foot: cover it with your thumb."
                    )
                ),
                bool(too_long) and warning(cut_short),
                button(_("Print"), do("print"), "primary", "printer"),
            )
        ],
        h.div(
            class_=f"papers on-{paper}", tabindex=0, role="group", aria_label=_("Cards to print")
        )[
            [
                h.div(".paper")[cut[start : start + TO_A_PAGE]]
                for start in range(0, len(cut), TO_A_PAGE)
            ]
        ],
    ]
