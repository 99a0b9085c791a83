"""The page of rules, for any game."""

import htpy as h
from htpy import Node

from algarabia.ui.i18n import _
from algarabia.ui.look import GameLook
from algarabia.ui.parts import link, note, row, sheet, unseen


class Ours(str):
    """A rule that we settled ourselves."""

    __slots__ = ()


def lines(*rules: str) -> Node:
    return h.ul(".rules")[
        [
            h.li(class_={"ours": isinstance(rule, Ours)})[
                str(rule), isinstance(rule, Ours) and unseen(" ", _("(Our reading.)"))
            ]
            for rule in rules
        ]
    ]


def page(game: GameLook, chapters: Node) -> Node:
    return sheet(
        _("Rules of {game}").format(game=game.title()),
        row(
            link(_("Learn by playing"), f"#/lesson/{game.name}", "primary", "graduation-cap"),
            link(_("Play"), f"#/setup/{game.name}", picture="play"),
        ),
        note(_("◆ marks what we settled ourselves, where the rules are silent or tables differ.")),
        chapters,
    )
