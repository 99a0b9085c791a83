"""Links that arrive by paste or by camera."""

import asyncio
import re
from contextlib import suppress

from algarabia.net.invites import BadCode, Ticket
from algarabia.net.parcels import PROTOCOL, OtherProtocol
from algarabia.shell.display import Display
from algarabia.shell.ports import Network
from algarabia.shell.room.ui import inviting
from algarabia.shell.routes import UserError
from algarabia.ui.i18n import _

_LINK = re.compile(r"(?:#|%23)/(join|reply)/([A-Za-z0-9_-]*)")


def read_ticket(code: str) -> Ticket:
    """Raises Problem; or OtherProtocol, if an update would read it."""
    try:
        return Ticket.read(code)
    except BadCode:
        raise UserError(
            _("This link was cut short or changed on the way. Ask for it again.")
        ) from None
    except OtherProtocol as other:
        if other.number > PROTOCOL:
            raise
        raise UserError(
            _("This link is from an older version. Its sender should update first.")
        ) from None


def read_link(text: str) -> str:
    """The address in a pasted message, whatever words are around it."""
    found = _LINK.search(text)
    if not found:
        raise UserError(_("There is no invite or reply link in that text."))
    with suppress(OtherProtocol):
        read_ticket(found[2])
    return f"#/{found[1]}/{found[2]}"


async def scan(network: Network, display: Display) -> str | None:
    """Shows the camera until it reads a code, or its dialog is closed."""
    before = display.dialog
    display.ask(inviting.camera)
    display.draw()
    scanning = asyncio.ensure_future(network.scan())
    try:
        while not scanning.done() and display.dialog is inviting.camera:
            await asyncio.wait([scanning], timeout=0.2)
    finally:
        scanning.cancel()
    display.ask(before)
    if not scanning.done() or scanning.cancelled():
        return None
    if scanning.result() is None:
        display.notify(_("The camera can’t be used. Allow it in the browser, or paste the link."))
    return scanning.result()
