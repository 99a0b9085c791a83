"""What is wrong with a file, a row or a card, in words."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from algarabia.decks.problems import Problem
from algarabia.ui.i18n import _, isolated, ngettext, say
from algarabia.ui.parts import icon


def _words() -> dict[str, str]:
    return {
        "empty": _("There is nothing in it."),
        "too_big": _("It is over 20 MB, unpacked."),
        "too_many_cards": _("It has more cards than the limit of {number}."),
        "too_many_columns": _("It has more columns than the limit of {number}."),
        "unknown_kind": _("This kind of file can’t be read. Save it as xlsx or CSV."),
        "damaged": _("It is damaged, or is not laid out as a deck."),
        "newer_format": _("A newer version of Algarabía made it. Update first."),
        "no_columns": _(
            "Cards need a word and a meaning. Write “word: meaning”, or choose the columns."
        ),
        "no_cards": _("It has no cards."),
        "too_few_meanings": _("To borrow decoys, a list needs at least four different meanings."),
        "too_many_empty": _("It has over {number} empty cells. Copy the list to a new sheet."),
        "too_many_for_link": _("A link holds 100 cards at most. Export a file instead."),
        "bad_link": _("This link was cut short or changed on the way. Ask for it again."),
        "no_word": _("The word is missing."),
        "no_meaning": _("The meaning is missing."),
        "bad_points": _("Points must be a whole number from 1 to 5."),
        "too_long": _("A text is longer than the limit of {number} characters."),
        "same_meanings": _("Two of the card’s meanings are the same."),
        "bad_answer": _("The correct answer must name exactly one of the answers."),
        "extra_cells": _(
            "It has more cells than there are headings. Put quotes round "
            "a text that holds the separator."
        ),
        "stray_quote": _("A quotation mark is never closed."),
        "garbled": _("Letters were lost when the file was saved. Save it again as UTF-8 or xlsx."),
        "not_a_card": _("Taken for a title or a note, not a card."),
        "header_unsure": _("Taken for a card, though it may be the headings."),
        "meaning_first": _(
            "The first column was taken for the meanings, and the next for the words."
        ),
        "split_unsure": _("It could be split in more than one way."),
        "reading_unsure": _("The lines could also be split at another mark."),
        "shared_sense": _("For want of other meanings, a decoy shares a sense with the truth."),
        "line_joined": _("Taken as part of the card above."),
        "column_unused": _("Column {number} is not used."),
        "tab_unused": _("Another sheet of the workbook was not read."),
        "extra_decoys": _("Only three decoys are kept."),
        "date_cell": _("The spreadsheet turned column {number} into a date or a time."),
        "media_removed": _("A picture or a sound was left out."),
        "few_decoys": _("Missing decoys will be borrowed from other cards."),
        "word_twice": _("This word is also at number {number}."),
        "decoy_twice": _("This decoy is also at number {number}."),
        "word_in_meaning": _("The meaning contains its word."),
        "truth_stands_out": _("The meaning is far longer than every decoy, which gives it away."),
    }


def told(problem: Problem) -> str:
    text = say(_words()[problem.code], number=problem.number)
    if problem.text and problem.code not in ("no_columns", "too_few_meanings", "damaged"):
        text += say(" “{text}”", text=isolated(problem.text[:60] + "…" * (len(problem.text) > 60)))
    return say(_("Row {row}: {problem}"), row=problem.row, problem=text) if problem.row else text


def problem_list(problems: Sequence[Problem], most: int = 1000) -> Node:
    """Draw a list of problems, faults before remarks."""
    ordered = sorted(problems, key=lambda problem: problem.is_remark)
    more = len(ordered) - most
    return (
        bool(problems)
        and h.ul(".problems")[
            [
                h.li(class_="remark" if each.is_remark else "fault")[
                    icon("info" if each.is_remark else "triangle-alert"), h.span[told(each)]
                ]
                for each in ordered[:most]
            ],
            more > 0 and h.li[ngettext("And {n} more.", "And {n} more.", more)],
        ]
    )
