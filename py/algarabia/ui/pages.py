"""The small pages: about the site, and what to say when something goes wrong."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from algarabia.core.formats import Damaged, Unreadable
from algarabia.ui.i18n import _
from algarabia.ui.parts import button, dialog, do, link, note, panel, row, sheet, text_area, warning


def about(build: str, credits: Iterable[str]) -> Node:
    return sheet(
        _("About"),
        panel(
            _("Algarabía"),
            h.p[
                _(
                    "The name is Spanish for a jumble of words, and "
                    "comes from the Arabic for “Arabic”."
                )
            ],
            h.p[
                _(
                    "Your games, decks and settings stay on this device. The site contacts nobody, "
                    "unless you invite or join friends who are elsewhere."
                )
            ],
            [h.p[credit] for credit in credits if credit],
            h.p[_("The cards and the translations were written by a language model.")],
        ),
        panel(
            _("Licences"),
            h.p[
                _(
                    "Algarabía is free software under the MIT licence, and is "
                    "built on the work of others."
                )
            ],
            link(_("Read the licences"), "licences.txt", picture="scroll-text"),
            note(_("Version {build}").format(build=build)),
        ),
    )


def problem(text: str, may_pass: bool) -> Node:
    again = may_pass and button(_("Try again"), do("reopen"), "primary", "repeat")
    home = link(_("Home"), "#/", "" if may_pass else "primary", "house")
    return sheet(_("That didn’t open"), panel(None, warning(text), row(again, home)))


def crash(report: str) -> Node:
    return sheet(
        _("Something went wrong"),
        panel(
            None,
            warning(_("Your game is saved up to its last play, and you can carry on from there.")),
            row(
                button(_("Carry on"), do("reopen"), "primary", "play"),
                button(_("Copy the report"), do("copy_report"), picture="copy"),
            ),
            note(_("The report lets us replay the fault. It holds this game’s names and cards.")),
            text_area("report", report, readonly=True, rows=4, dir="ltr", aria_label=_("Report")),
        ),
    )


def confirm(question: str, yes: str, *intent: object, no: str = "", about: str = "") -> Node:
    return dialog(
        question,
        about and h.p[about],
        row(button(yes, do(*intent), "danger"), button(no or _("Keep it"), do("close"))),
    )


def confirm_new_table(ends: str, *intent: object) -> Node:
    """Ask before a room's new table ends its game or its series."""
    return confirm(_("Open a new table?"), _("Open the table"), *intent, no=_("Cancel"), about=ends)


def text_to_copy(text: str, advice: str) -> Node:
    title = _("It could not be copied. Select it, and copy it yourself.")
    return dialog(
        title, h.textarea(readonly=True, rows=5, dir="auto", aria_label=title)[text], h.p[advice]
    )


def unseen_name_words() -> str:
    return _("A name needs at least one character that can be seen.")


def progress(label: str, share: float) -> Node:
    return h.label(".loading")[h.span[label], h.progress(max=100, value=int(100 * share))]


def toast(text: str) -> Node:
    return h.p(".toast", aria_hidden="true")[text]


def unreadable_words(error: Unreadable) -> str:
    if isinstance(error, Damaged):
        return _("It is damaged, and has been set aside.")
    return _(
        "A newer version of Algarabía saved it. Update to open it; it has been left untouched."
    )
