"""The settings, which can be changed from any screen."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from algarabia.shell.settings import Settings
from algarabia.ui.i18n import Language, _, pgettext, spoken
from algarabia.ui.parts import choice, dialog, field, fold, note, switch, text_area, warning


def settings_dialog(
    settings: Settings, languages: Sequence[Language], ice: str, fault: str
) -> Node:
    paces = {"relaxed": _("Relaxed"), "brisk": _("Brisk"), "instant": _("Instant")}
    themes = {"auto": pgettext("theme", "Automatic"), "light": _("Light"), "dark": _("Dark")}
    sizes = {
        "usual": pgettext("text size", "Normal"),
        "large": pgettext("text size", "Large"),
        "largest": pgettext("text size", "Largest"),
    }
    tongues = {each.code: h.span(lang=each.code)[each.name] for each in languages}
    return dialog(
        _("Settings"),
        choice(_("Language"), "setting.language", tongues, spoken().code),
        choice(_("Pace"), "setting.pace", paces, settings.pace),
        choice(_("Colours"), "setting.theme", themes, settings.theme),
        choice(_("Text size"), "setting.text_size", sizes, settings.text_size),
        switch(_("Sound and vibration"), "setting.sound", settings.sound),
        switch(_("Show table talk"), "setting.talk", settings.talk),
        switch(_("Make a forced play for me"), "setting.forced_plays", settings.forced_plays),
        fold(
            _("Your own STUN or TURN servers"),
            note(_("Some mobile networks let friends connect only through a TURN server.")),
            field(
                _("One on each line"),
                text_area(
                    "setting.ice",
                    ice,
                    dir="ltr",
                    rows=3,
                    placeholder="turn:user:password@host:3478",
                ),
            ),
            fault and warning(fault),
            key="ice",
        ),
    )
