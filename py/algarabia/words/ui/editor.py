"""One deck: what can be done with it, its cards, and the form for a card."""

from collections.abc import Container, Sequence
from typing import NamedTuple

import htpy as h
from htpy import Node

from algarabia.decks.checks import Draft
from algarabia.decks.model import POINTS, Deck
from algarabia.decks.own import Entry, OwnDeck
from algarabia.decks.problems import Problem
from algarabia.decks.text import folded
from algarabia.ui.i18n import _
from algarabia.ui.parts import (
    button,
    choice,
    dialog,
    do,
    field,
    fold,
    link,
    note,
    panel,
    row,
    sheet,
    text_area,
    text_box,
    tool,
)
from algarabia.ui.qr import qr_code
from algarabia.words.ui.importing import cards_name, language_field
from algarabia.words.ui.problems import problem_list, told
from algarabia.words.ui.word_list import entry

PAGE = 20


class Listing(NamedTuple):
    """The cards that match a search, with their places."""

    search: str
    found: Sequence[tuple[int, Entry]]
    shown: int
    hidden: Container[tuple[str, str]]


def _cards(listing: Listing, language: str, editable: bool) -> Node:
    def item(place: int, card: Entry) -> Node:
        by_decoy = folded(listing.search) not in folded(f"{card.word} {card.meaning}")
        return entry(
            card,
            language,
            (card.word, card.meaning) in listing.hidden and h.small(".hidden-card")[_("Hidden")],
            editable and tool("pencil", _("Change this card"), do("edit", place)),
            decoys=by_decoy,
        )

    return [
        field(_("Find a card"), text_box("search", listing.search, type="search")),
        h.p(".note", role="status")[not listing.found and _("No card matches.")],
        h.ul(".entries")[[item(*each) for each in listing.found[: listing.shown]]],
        len(listing.found) > listing.shown and button(_("Show more"), do("more")),
    ]


def deck_page(
    name: str, play: str, deck: OwnDeck, title: str, editable: bool, listing: Listing
) -> Node:
    exports = {"json": "JSON", "csv": "CSV", "xlsx": "Excel", "anki": "Anki"}
    cards = _cards(listing, deck.language, editable)
    waits = len(deck.cards) < 4 and any(len(card.decoys) < 3 for card in deck.cards)
    return sheet(
        h.bdi[deck.title],
        waits and note(told(Problem("too_few_meanings"))),
        bool(deck.cards)
        and not waits
        and panel(
            None,
            row(
                link(_("Play"), play, "primary", "play"),
                link(_("Quiz"), f"#/quiz/{name}", picture="graduation-cap"),
                link(_("Team quiz"), f"#/class?deck={name}", picture="presentation"),
                link(_("Print"), f"#/print/{name}", picture="printer"),
                editable and button(_("Share as a link"), do("share"), picture="send"),
            ),
            note(_("Export as:")),
            row([button(label, do("export", kind), "small") for kind, label in exports.items()]),
        ),
        panel(
            cards_name(len(deck.cards)),
            editable and button(_("Add a card"), do("edit", len(deck.cards)), "primary", "plus"),
            (cards if editable else fold(_("Show the words and their answers"), cards, key="cards"))
            if deck.cards
            else None,
        ),
        panel(
            None,
            field(_("Title"), text_box("title", title, maxlength=200)),
            language_field(deck.language),
            button(_("Delete this deck"), do("ask_delete"), "danger", "trash-2"),
        )
        if editable
        else button(_("Make a copy to change"), do("copy_deck"), picture="copy"),
        back="#/decks",
    )


def _lines(name: str, text: str) -> Node:
    """Draw a box that is tall enough for its text."""
    rows = sum(1 + len(line) // 32 for line in text.split("\n"))
    return text_area(name, text, rows=min(8, rows))


def card_form(
    draft: Draft,
    problems: Sequence[Problem],
    is_new: bool,
    can_keep: bool,
    came_with: Sequence[str],
) -> Node:
    decoys = (*draft.decoys, "", "", "")[:3]
    return dialog(
        _("Add a card") if is_new else _("Change this card"),
        field(_("Word"), text_box("card.word", draft.word, autocapitalize="off")),
        field(_("Meaning"), _lines("card.meaning", draft.meaning)),
        [
            field(_("Decoy {number}").format(number=n + 1), _lines(f"decoy.{n}", text))
            for n, text in enumerate(decoys)
        ],
        bool(came_with)
        and [
            note(
                _("It came with these decoys, which are used while they are other cards’ meanings:")
            ),
            h.ul(".decoys")[[h.li(dir="auto")[text] for text in came_with]],
        ],
        h.div(role="status")[problem_list(problems)],
        choice(_("Points"), "card.points", {n: str(n) for n in POINTS}, draft.points),
        field(_("Example"), _lines("card.example", draft.example)),
        field(_("Origin"), _lines("card.origin", draft.origin)),
        field(_("Region"), text_box("card.region", draft.region)),
        row(
            button(
                _("Save the card"), do("keep_card") | {"disabled": not can_keep}, "primary", "check"
            ),
            not is_new and button(_("Delete"), do("ask_delete_card"), "danger", "trash-2"),
        ),
    )


def shared_link(url: str, code: list[list[bool]] | None) -> Node:
    return dialog(
        _("Share as a link"),
        h.p[
            _("The link holds the whole deck. Whoever opens it can take it as a quiz, or keep it.")
        ],
        code and h.div(".big-code")[qr_code(code)],
        h.p(".url", dir="ltr", data_deck_link=url)[url],
        len(url) > 4000
        and note(_("It is long, and some chat apps cut long links. E-mail carries it whole.")),
        row(
            button(_("Send"), do("send_link"), "primary", "send"),
            button(_("Copy"), do("copy_link"), picture="copy"),
        ),
    )


def received(deck: Deck) -> Node:
    return sheet(
        _("A shared deck"),
        panel(
            h.bdi[deck.title],
            h.p[cards_name(len(deck.cards))],
            button(_("Take the quiz"), do("quiz"), "primary", "graduation-cap"),
            button(_("Keep it on this device"), do("keep"), picture="download"),
        ),
    )
