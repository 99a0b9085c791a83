"""Coming to a table: by an invite, or back to one's own place."""

import secrets

from htpy import Node

from algarabia.core.formats import Unreadable
from algarabia.match.seats import LONGEST_NAME
from algarabia.net.invites import Ticket
from algarabia.net.messages import OtherProtocol
from algarabia.net.node import NodeState
from algarabia.shell.ids import new_id
from algarabia.shell.net.connection import Connection
from algarabia.shell.net.rooms import RoomRecord, places
from algarabia.shell.net.scanning import read_link, read_ticket, scan, update_for_invite
from algarabia.shell.net.ui import joining as ui
from algarabia.shell.routes import Route, UserError
from algarabia.shell.screen import Screen, StaticScreen
from algarabia.shell.services import Services
from algarabia.ui.i18n import _
from algarabia.ui.verbs import verb


class Finding(Screen):
    """For an invite that is pasted or scanned."""

    name = "join"

    def __init__(self, services: Services) -> None:
        self.services = services
        self._pasted = self._fault = ""

    def render(self) -> Node:
        return ui.finding(self._pasted, self._fault)

    def change(self, name: str, value: str) -> None:
        self._pasted, self._fault = value, ""
        try:
            if value.strip():
                self.services.navigator.go(read_link(value))
        except UserError as problem:
            self._fault = str(problem)

    @verb("scan")
    async def do_scan(self) -> None:
        if text := await scan(self.services):
            self.change("pasted", text)


class Outdated(Screen):
    name = "update"

    def __init__(self, services: Services) -> None:
        self.services = services

    def render(self) -> Node:
        return ui.outdated()

    @verb("newer_version")
    async def do_newer_version(self) -> None:
        await update_for_invite(self.services)


class Stray(Screen):
    """A reply that no tab of this browser was waiting for."""

    name = "reply"

    def __init__(self, services: Services) -> None:
        self.services = services

    def render(self) -> Node:
        return ui.stray_reply(self.services.ports.site.url + self.services.display.address)

    @verb("copy_link")
    async def do_copy_link(self) -> None:
        await self.services.sharing.copy(
            self.services.ports.site.url + self.services.display.address
        )


class Invited(Screen):
    name = "join"

    def __init__(
        self, services: Services, ticket: Ticket, known: RoomRecord | None, returning: bool
    ) -> None:
        self.services = services
        self._ticket, self._known, self._returning = ticket, known, returning
        usual = services.preferences.settings.name or _("Guest {number}").format(
            number=10 + secrets.randbelow(90)
        )
        self._names = [known.node.name if known and returning else usual]
        self._usual = self._names[0]

    def render(self) -> Node:
        known = self._known.node.name if self._known else None
        return ui.invited(self._ticket.via, self._names, known, self._returning)

    def change(self, name: str, value: str) -> None:
        self._names[int(name.removeprefix("name."))] = value[:LONGEST_NAME]

    @verb("add")
    def do_add(self) -> None:
        self._names.append("")

    @verb("remove")
    def do_remove(self, number: str) -> None:
        del self._names[int(number)]

    @verb("join")
    async def do_join(self, how: str) -> None:
        services, ticket, names = (
            self.services,
            self._ticket,
            [name.strip() for name in self._names],
        )
        if how == "again" and self._known:
            place = self._known
            if await services.ports.store.is_held(place.lock) and await self._hand_over():
                return
        else:
            if names[0] != self._usual:
                services.preferences.change(name=names[0])
            sitters = () if how == "watch" else tuple(names)
            state = NodeState(token=secrets.token_hex(16), name=names[0], sitters=sitters)
            place = RoomRecord(id=new_id(), via=ticket.via, room=ticket.room, node=state)
        await connect(services, place.model_copy(update={"via": ticket.via}), ticket)

    async def _hand_over(self) -> bool:
        words = await self.services.ports.network().hand_over(self.services.display.address)
        if words:
            self.services.display.show(StaticScreen("elsewhere", lambda: ui.handed_over(words)))
        return bool(words)


async def connect(services: Services, place: RoomRecord, ticket: Ticket | None = None) -> None:
    try:
        save = await services.saved.open(place.save) if place.save else None
    except Unreadable:
        save = None  # The host, or whoever takes over, sends the game again.
    connection = Connection(services, place, save)
    if ticket and ticket.half:
        connection.spawn(connection.handshakes.answer_invite(ticket))
    await connection.start()


async def open_join(services: Services, route: Route) -> Screen | str:
    if not route.subject:
        return Finding(services)
    try:
        ticket = read_ticket(route.subject)
    except OtherProtocol:
        return Outdated(services)
    if (ticket.half is None) != (ticket.via == "relay"):
        raise UserError(_("This link was cut short or changed on the way. Ask for it again."))
    known = [
        each
        for each in await places(services.ports.store, services.games)
        if each.room == ticket.room
    ]
    idle = [each for each in known if not await services.ports.store.is_held(each.lock)]
    if idle and ticket.via == "relay":
        return f"#/table/{idle[0].id}"
    place = next(iter(idle + sorted(known, key=lambda each: each.node.host == each.lock)), None)
    # Another tab is at this table. In the lobby it may be another player's; in a game, no
    # newcomer could be seated, so this is the same player with a fresh invite.
    returning = place is not None and (place in idle or place.save is not None)
    return Invited(services, ticket, place, returning)


async def open_reply(services: Services, route: Route) -> Screen:
    try:
        read_ticket(route.subject)
    except OtherProtocol:
        return Outdated(services)
    return Stray(services)


async def open_table(services: Services, route: Route) -> None:
    place = next(
        (
            each
            for each in await places(services.ports.store, services.games)
            if each.id == route.subject
        ),
        None,
    )
    if place is None:
        raise UserError(_("This table is not on this device. Ask its host for the invite link."))
    await connect(services, place)
