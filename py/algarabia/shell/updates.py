"""Changing to a new version of the site."""

from algarabia.shell.display import Display
from algarabia.shell.ports import Site
from algarabia.ui.i18n import _


async def apply_update(site: Site, display: Display) -> None:
    """Reload with the version that is waiting, or say what stands in the way."""
    if not await site.update():
        display.notify(_("Close Algarabía’s other tabs first, then try again."))


async def update_for_invite(site: Site, display: Display) -> None:
    """Fetch the new version and reload. The address stays, so the invite opens again."""
    display.notify(_("Fetching the new version…"))
    display.draw()
    await site.look_for_update()
    await apply_update(site, display)
