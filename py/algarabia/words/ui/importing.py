"""A list as it was read, with the means to correct the reading."""

from collections.abc import Collection

import htpy as h
from htpy import Node

from algarabia.decks.making import Imported
from algarabia.decks.sheet import HEADER_WITHIN, Row, Sheet
from algarabia.ui.i18n import _, ngettext, pgettext
from algarabia.ui.parts import button, choice, do, field, fold, note, row, select, text_box, warning
from algarabia.words.ui.problems import problem_list
from algarabia.words.ui.word_list import entry

ROWS_SHOWN = 5
MOST_MENDED = 30
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Windows-1252",
    "cp1250": "Windows-1250",
    "cp1256": "Windows-1256",
}


def cards_name(count: int) -> str:
    return ngettext("{n} card", "{n} cards", count)


def language_field(language: str) -> Node:
    known = {"es": "Español", "en": "English", "ar": "العربية", "fr": "Français", "de": "Deutsch"}
    known |= {"it": "Italiano", "pt": "Português", "und": _("Another language")}
    return field(
        _("Language of the words"), select("language", {language: language} | known, language)
    )


def _roles() -> dict[str, str]:
    return {
        "word": _("Word"),
        "meaning": _("Meaning"),
        "decoy": _("Decoy"),
        "points": _("Points"),
        "example": _("Example"),
        "region": _("Region"),
        "origin": _("Origin"),
        "soundalike": _("Sound-alike"),
        "option": _("Quiz answer"),
        "answer": _("Which is correct"),
        "title": _("Title"),
        "language": _("Language"),
        "unused": _("Not used"),
    }


def _grid(sheet: Sheet) -> Node:
    def heading(column: int) -> Node:
        label = _("What column {number} holds").format(number=column + 1)
        return h.th(scope="col")[select(f"role.{column}", _roles(), sheet.roles[column], label)]

    shown = [each for each in sheet.rows if each.number == sheet.header] + [
        *sheet.body[:ROWS_SHOWN]
    ]
    return h.div(".grid", tabindex=0, role="group", aria_label=_("How the list was read"))[
        h.table[
            h.thead[h.tr[h.th(scope="col")[_("Row")], map(heading, range(len(sheet.roles)))]],
            h.tbody[
                [
                    h.tr(class_={"headings": each.number == sheet.header})[
                        h.th(scope="row")[each.number],
                        [h.td(dir="auto")[cell[:80]] for cell in each.cells],
                    ]
                    for each in shown
                ]
            ],
        ]
    ]


def _marks() -> dict[str, str]:
    """Name the readings, by an example where that says most."""
    marks = {",": _("Comma"), ";": _("Semicolon"), "\t": _("Tab"), " ": _("Several spaces")}
    marks |= {mark: mark for mark in (":", "-", "=", "|", "،", "؛", "##")}
    marks |= {"n.": _("A part of speech"), "**": _("A word in bold"), "lines": _("A new line")}
    return marks | {"aiken": "Moodle (Aiken)", "gift": "Moodle (GIFT)"}


def _doubt(sheet: Sheet) -> Node:
    """Ask which reading is right, if two fit nearly as well."""
    rivals = [each.text for each in sheet.problems if each.code == "reading_unsure"]
    answers = {mark: _marks().get(mark, mark) for mark in (sheet.separator, *rivals) if rivals}
    question = _("What comes between each word and its meaning?")
    return bool(rivals) and choice(question, "reading", answers, sheet.separator)


def boxes_of(sheet: Sheet, row: Row) -> list[str]:
    """Give a row's text for each column, with any cells beyond the usual ones in the last."""
    count = max(1, min(sheet.width, len(sheet.roles)))
    cells = [*row.cells, *[""] * count]
    return [*cells[: count - 1], sheet.separator[:1].join(row.cells[count - 1 :])]


def _mending(sheet: Sheet, numbers: Collection[int | None]) -> Node:
    def boxes(each: Row) -> Node:
        cells = zip(boxes_of(sheet, each), sheet.roles, strict=False)
        return h.fieldset(".mending", id=f"mend-{each.number}")[
            h.legend[_("Mend row {number}").format(number=each.number)],
            [
                field(_roles()[role], text_box(f"mend.{each.number}.{column}", cell))
                for column, (cell, role) in enumerate(cells)
                if role not in ("unused", "title", "language")
            ],
        ]

    return [*map(boxes, [each for each in sheet.body if each.number in numbers][:MOST_MENDED])]


def _corrections(sheet: Sheet, encoding: str, separator: str) -> Node:
    automatic = {"": pgettext("reading a file", "Automatic")}
    headers = {0: _("None")} | {
        each.number: str(each.number) for each in sheet.rows[:HEADER_WITHIN]
    }
    is_text = sheet.kind in ("table", "lines", "quiz")
    own = "" if separator in _marks() else separator
    return sheet.kind != "json" and fold(
        _("Not read as it should be?"),
        field(_("Row of the headings"), select("header", headers, sheet.header or 0)),
        len(sheet.tabs) > 1
        and field(_("Sheet"), select("tab", {t: t for t in sorted(sheet.tabs)}, sheet.tabs[0])),
        is_text
        and [
            field(_("Between the columns"), select("separator", automatic | _marks(), separator)),
            field(_("Or type what comes between them"), text_box("own_mark", own, maxlength=10)),
        ],
        sheet.encoding
        and field(_("Letters saved as"), select("encoding", automatic | ENCODINGS, encoding)),
        key="reading",
    )


def preview(
    sheet: Sheet,
    imported: Imported,
    title: str,
    language: str,
    encoding: str,
    separator: str,
    mended: Collection[int],
) -> Node:
    deck = imported.deck
    bad = {each.row for each in imported.problems if each.row and not each.is_remark}
    lost = len(bad)
    left_out = ngettext(
        "{n} row can’t be a card, and will be left out.",
        "{n} rows can’t be cards, and will be left out.",
        lost,
    )
    return h.div("#preview.preview")[
        h.h3[_("How the list was read")],
        _doubt(sheet),
        _grid(sheet),
        _corrections(sheet, encoding, separator),
        bool(deck and lost) and warning(left_out),
        bool(imported.problems)
        and h.div(".scrolls", tabindex=0, role="group", aria_label=_("Remarks"))[
            problem_list(imported.problems)
        ],
        _mending(sheet, {*bad, *mended}),
        deck is not None
        and [
            h.h3[cards_name(len(deck.cards))],
            h.ul(".entries")[[entry(card, language, decoys=True) for card in deck.cards[:2]]],
            note(
                _(
                    "Missing decoys are borrowed from the list’s other meanings, "
                    "and missing points are 3."
                )
            ),
            field(_("Title"), text_box("title", title, maxlength=200)),
            language_field(language),
            row(
                button(_("Save and play"), do("keep", "play"), "primary", "play"),
                button(_("Save the deck"), do("keep", "edit"), picture="check"),
            ),
        ],
    ]
