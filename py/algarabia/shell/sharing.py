"""Getting text off the page: the clipboard and the share sheet."""

from typing import TYPE_CHECKING

from algarabia.shell.display import Display
from algarabia.shell.ports import Device
from algarabia.ui import pages
from algarabia.ui.i18n import _

if TYPE_CHECKING:
    from algarabia.ui.picture import Picture


class Sharing:
    """The service that copies text and shares it."""

    def __init__(self, device: Device, display: Display) -> None:
        self._device, self._display = device, display

    async def copy(self, text: str) -> None:
        """Copy text, and say how that went."""
        if await self._device.copy(text):
            self._display.notify(_("Copied."))
        elif not await self._device.share(_("Algarabía"), text=text):
            self._display.ask(lambda: pages.text_to_copy(text, _way_out()))

    async def share(self, title: str, url: str) -> None:
        """Offer a link to the share sheet, or copy it where there is none."""
        if not await self._device.share(title, url=url):
            await self.copy(url)

    async def send(self, text: str) -> None:
        """Offer a message to the share sheet, or copy it where there is none."""
        if not await self._device.share(_("Algarabía"), text=text):
            await self.copy(text)

    async def send_picture(self, picture: "Picture", text: str) -> None:
        """Offer a picture to the share sheet, or save it where there is none."""
        name, data = "algarabia.png", self._device.paint(picture)
        if not await self._device.share_file(name, data, text):
            await self.save_file(name, data)

    async def save_file(self, name: str, data: bytes) -> None:
        """Download a file. Where that can't be done, share it, or say what to do instead."""
        if not self._device.download(name, data) and not await self._device.share_file(name, data):
            self._display.notify(" ".join([_("This browser can’t save files."), _way_out()]))


def _way_out() -> str:
    return _("Inside a chat app, choose “Open in browser” from its menu.")
