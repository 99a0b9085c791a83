"""What the site itself has to say between games: an update, installing, a damaged save."""

import htpy as h
from htpy import Node

from algarabia.ui.i18n import _, ngettext
from algarabia.ui.parts import button, dialog, do, link, note


def update_offer() -> Node:
    return h.div(".advice", role="status")[
        h.p[_("A new version is ready.")],
        button(_("Update now"), do("update"), "small primary", "refresh-cw"),
    ]


def news(update_waits: bool, install: str, unreadable: int) -> Node:
    damaged = ngettext(
        "{n} saved game can’t be opened, and has been set aside.",
        "{n} saved games can’t be opened, and have been set aside.",
        unreadable,
    )
    return [
        update_waits and update_offer(),
        bool(unreadable)
        and h.div(".advice")[h.p[damaged], link(_("Your games"), "#/games", "small")],
        install and button(_("Add to the home screen"), do("install"), "quiet", "square-plus"),
    ]


def iphone_steps() -> Node:
    return dialog(
        _("Add to the home screen"),
        h.ol(".numbered")[
            h.li[_("In Safari, tap Share.")],
            h.li[_("Choose “Add to Home Screen”.")],
            h.li[
                _(
                    "Open the new icon once while online, until it says that "
                    "it is ready to play offline."
                )
            ],
        ],
        note(
            _(
                "The icon starts empty, because it shares nothing with Safari. To take your games "
                "and decks along, save a backup here and restore it there, under “Your games”."
            )
        ),
        button(_("Save a backup"), do("back_up"), "primary", "download"),
    )
