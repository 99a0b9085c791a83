"""Coming to a table: by an invite, or back to one's own place."""

import secrets
from typing import TYPE_CHECKING

from htpy import Node

from algarabia.app.dealing import new_id
from algarabia.app.net.connection import Connection
from algarabia.app.net.places import Place, places
from algarabia.app.net.scanning import read_link, read_ticket, scan, update_for_invite
from algarabia.app.routes import Problem, Route
from algarabia.app.screen import Screen, Still
from algarabia.table.net.invites import Ticket
from algarabia.table.net.messages import OtherProtocol
from algarabia.table.net.node import Memo
from algarabia.table.seats import LONGEST_NAME
from algarabia.ui.i18n import _
from algarabia.ui.net import joining as ui
from algarabia.versions import Unreadable

if TYPE_CHECKING:
    from algarabia.app.app import App


class Finding(Screen):
    """For an invite that is pasted or scanned."""

    name = "join"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._pasted = self._fault = ""

    def render(self) -> Node:
        return ui.finding(self._pasted, self._fault)

    def change(self, name: str, value: str) -> None:
        self._pasted, self._fault = value, ""
        try:
            if value.strip():
                self.app.go(read_link(value))
        except Problem as problem:
            self._fault = str(problem)

    async def do_scan(self) -> None:
        if text := await scan(self.app):
            self.change("pasted", text)


class Outdated(Screen):
    name = "update"

    def render(self) -> Node:
        return ui.outdated()

    async def do_newer_version(self) -> None:
        await update_for_invite(self.app)


class Stray(Screen):
    """A reply that no tab of this browser was waiting for."""

    name = "reply"

    def render(self) -> Node:
        return ui.stray_reply(self.app.site.url + self.app.address)

    async def do_copy_link(self) -> None:
        await self.app.copy(self.app.site.url + self.app.address)


class Invited(Screen):
    name = "join"

    def __init__(self, app: "App", ticket: Ticket, known: Place | None, returning: bool) -> None:
        super().__init__(app)
        self._ticket, self._known, self._returning = ticket, known, returning
        usual = app.settings.name or _("Guest {number}").format(number=10 + secrets.randbelow(90))
        self._names = [known.memo.name if known and returning else usual]
        self._usual = self._names[0]

    def render(self) -> Node:
        known = self._known.memo.name if self._known else None
        return ui.invited(self._ticket.via, self._names, known, self._returning)

    def change(self, name: str, value: str) -> None:
        self._names[int(name.removeprefix("name."))] = value[:LONGEST_NAME]

    def do_add(self) -> None:
        self._names.append("")

    def do_remove(self, number: str) -> None:
        del self._names[int(number)]

    async def do_join(self, how: str) -> None:
        app, ticket, names = self.app, self._ticket, [name.strip() for name in self._names]
        if how == "again" and self._known:
            place = self._known
            if await app.store.is_held(place.lock) and await self._hand_over():
                return
        else:
            if names[0] != self._usual:
                app.preferences.change(name=names[0])
            sitters = () if how == "watch" else tuple(names)
            memo = Memo(token=secrets.token_hex(16), name=names[0], sitters=sitters)
            place = Place(id=new_id(), via=ticket.via, room=ticket.room, memo=memo)
        await connect(app, place.model_copy(update={"via": ticket.via}), ticket)

    async def _hand_over(self) -> bool:
        words = await self.app.ports.network().hand_over(self.app.address)
        if words:
            self.app.show(Still(self.app, "elsewhere", lambda: ui.handed_over(words)))
        return bool(words)


async def connect(app: "App", place: Place, ticket: Ticket | None = None) -> None:
    try:
        save = await app.saved.open(place.save) if place.save else None
    except Unreadable:
        save = None  # The host, or whoever takes over, sends the game again.
    connection = Connection(app, place, save)
    if ticket and ticket.half:
        connection.spawn(connection.handshakes.answer_invite(ticket))
    await connection.start()


async def open_join(app: "App", route: Route) -> Screen | str:
    if not route.subject:
        return Finding(app)
    try:
        ticket = read_ticket(route.subject)
    except OtherProtocol:
        return Outdated(app)
    if (ticket.half is None) != (ticket.via == "relay"):
        raise Problem(_("This link was cut short or changed on the way. Ask for it again."))
    known = [each for each in await places(app.store) if each.room == ticket.room]
    idle = [each for each in known if not await app.store.is_held(each.lock)]
    if idle and ticket.via == "relay":
        return f"#/table/{idle[0].id}"
    place = next(iter(idle + sorted(known, key=lambda each: each.memo.host == each.lock)), None)
    # Another tab is at this table. In the lobby it may be another player's; in a game, no
    # newcomer could be seated, so this is the same player with a fresh invite.
    returning = place is not None and (place in idle or place.save is not None)
    return Invited(app, ticket, place, returning)


async def open_reply(app: "App", route: Route) -> Screen:
    try:
        read_ticket(route.subject)
    except OtherProtocol:
        return Outdated(app)
    return Stray(app)


async def open_table(app: "App", route: Route) -> None:
    place = next((each for each in await places(app.store) if each.id == route.subject), None)
    if place is None:
        raise Problem(_("This table is not on this device. Ask its host for the invite link."))
    await connect(app, place)
