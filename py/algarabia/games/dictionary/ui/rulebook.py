"""The dictionary game's rules."""

from htpy import Node

from algarabia.ui.i18n import _
from algarabia.ui.parts import note, panel
from algarabia.ui.rulebook import Ours, lines


def _round() -> Node:
    return lines(
        _("The table shows a rare word. Everyone secretly writes a false meaning for it."),
        _("The lies are shuffled with the truth. Everyone votes for one that is not their own."),
        _("The lies that drew votes are turned over one by one, and the truth comes last."),
    )


def _score() -> Node:
    return lines(
        _("The truth is worth 2 points, and each player whom you fool is worth 1."),
        Ours(_("Stuck? You can be lent a meaning, but it earns you nothing.")),
        Ours(_("The last round counts double. A shared lead is a shared win.")),
    )


def guide() -> Node:
    return [_round(), _score()]


def chapters() -> Node:
    return [
        panel(_("A round"), _round()),
        panel(_("The score"), _score()),
        panel(
            _("Fine points"),
            lines(
                Ours(
                    _("Two to eight can play. On one device, pass it to write and again to vote.")
                ),
                Ours(
                    _(
                        "Every meaning is shown in one style, so that typing gives nobody away. "
                        "Decoys are added until there are five."
                    )
                ),
                Ours(
                    _(
                        "Two meanings that are the same are shown once, and score for both "
                        "writers. If you write the real one, it is handed back."
                    )
                ),
                Ours(_("Words that the host has not seen come first, and none comes twice.")),
                Ours(_("When time is up, you are lent a meaning, or lose your vote.")),
                Ours(_("A new host keeps the scores, and begins the round again with a new word.")),
            ),
        ),
        note(_("This is the old parlour game, also known as Fictionary. These rules are our own.")),
    ]
