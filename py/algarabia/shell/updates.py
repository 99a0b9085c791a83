"""Changing to a new version of the site."""

from algarabia.shell.display import Display
from algarabia.shell.ports import Site
from algarabia.ui.i18n import _


async def apply_update(site: Site, display: Display) -> None:
    """Reload with the version that is waiting, or say what stands in the way."""
    if not await site.update():
        display.notify(_("Close Algarabía’s other tabs first, then try again."))
