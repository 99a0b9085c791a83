"""Getting text off the page: the clipboard and the share sheet."""

from algarabia.shell.display import Display
from algarabia.shell.ports import Device
from algarabia.ui.i18n import _


class Sharing:
    """The service that copies text and shares it."""

    def __init__(self, device: Device, display: Display) -> None:
        self._device, self._display = device, display

    async def copy(self, text: str) -> None:
        """Copy text, and say how that went."""
        copied = await self._device.copy(text)
        self._display.notify(
            _("Copied.")
            if copied
            else _("It could not be copied. Select it, and copy it yourself.")
        )

    async def share(self, title: str, url: str) -> None:
        """Offer a link to the share sheet, or copy it where there is none."""
        if not await self._device.share(title, url=url):
            await self.copy(url)

    async def send(self, text: str) -> None:
        """Offer a message to the share sheet, or copy it where there is none."""
        if not await self._device.share(_("Algarabía"), text=text):
            await self.copy(text)
