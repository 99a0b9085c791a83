"""Links that arrive by paste or by camera."""

import asyncio
import re
from contextlib import suppress
from typing import TYPE_CHECKING

from algarabia.app.routes import Problem
from algarabia.table.net.invites import BadCode, Ticket
from algarabia.table.net.messages import PROTOCOL, OtherProtocol
from algarabia.ui.i18n import _
from algarabia.ui.net import inviting

if TYPE_CHECKING:
    from algarabia.app.app import App

_LINK = re.compile(r"(?:#|%23)/(join|reply)/([A-Za-z0-9_-]*)")


def read_ticket(code: str) -> Ticket:
    """Raises Problem; or OtherProtocol, if an update would read it."""
    try:
        return Ticket.read(code)
    except BadCode:
        raise Problem(
            _("This link was cut short or changed on the way. Ask for it again.")
        ) from None
    except OtherProtocol as other:
        if other.number > PROTOCOL:
            raise
        raise Problem(
            _("This link is from an older version. Its sender should update first.")
        ) from None


def read_link(text: str) -> str:
    """The address in a pasted message, whatever words are around it."""
    found = _LINK.search(text)
    if not found:
        raise Problem(_("There is no invite or reply link in that text."))
    with suppress(OtherProtocol):
        read_ticket(found[2])
    return f"#/{found[1]}/{found[2]}"


async def scan(app: "App") -> str | None:
    """Shows the camera until it reads a code, or its dialog is closed."""
    before = app.dialog
    app.ask(inviting.camera)
    app.draw()
    scanning = asyncio.ensure_future(app.ports.network().scan())
    try:
        while not scanning.done() and app.dialog is inviting.camera:
            await asyncio.wait([scanning], timeout=0.2)
    finally:
        scanning.cancel()
    app.ask(before)
    if not scanning.done() or scanning.cancelled():
        return None
    if scanning.result() is None:
        app.notify(_("The camera can’t be used. Allow it in the browser, or paste the link."))
    return scanning.result()


async def update_for_invite(app: "App") -> None:
    """The address stays as it is, so the invite opens again in the new version."""
    app.notify(_("Fetching the new version…"))
    app.draw()
    await app.site.look_for_update()
    await app.do_update()
