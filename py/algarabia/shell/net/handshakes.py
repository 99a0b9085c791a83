"""Making links without a relay: invites and their replies, and introductions between guests."""

import secrets
from contextlib import suppress
from math import inf
from typing import TYPE_CHECKING

from algarabia.net.invites import SessionDescription, Ticket
from algarabia.net.messages import Signal
from algarabia.shell.net.ui.status import LinkCard
from algarabia.shell.ports import Unreachable
from algarabia.shell.routes import Route
from algarabia.ui.i18n import _

if TYPE_CHECKING:
    from algarabia.shell.net.connection import Connection

MOST_INVITES = 10
CALL_AGAIN = 8.0
"""Seconds after an offer, or after its answer, with no link."""


class Handshakes:
    def __init__(self, connection: "Connection") -> None:
        self._connection = connection
        self._links = connection.links
        self.invite: LinkCard | None = None
        self.reply: LinkCard | None = None
        self.fresh: Ticket | None = None
        """An invite to this same table, until the player agrees to answer it."""
        self.fault = ""
        self.awaited: dict[str, float] = {}
        """Links whose reply has been made or taken, with when, until they open."""
        self._number = 0
        self._open_invites: dict[int, str] = {}
        self._taken: set[str] = set()
        self._making = False
        self._calls: dict[str, tuple[float, str]] = {}
        self._answered: dict[str, str] = {}

    async def _card(self, page: str, ticket: Ticket) -> LinkCard:
        url = f"{self._connection.services.ports.site.url}#/{page}/{ticket.code()}"
        return LinkCard(url, await self._connection.network.qr(url))

    def _ticket(self, number: int = 0, half: SessionDescription | None = None) -> Ticket:
        return Ticket(self._connection.place.via, self._connection.place.room, number, half)

    def want_invite(self) -> None:
        if not (self.invite or self._making or self.fault):
            self._making = True
            self._connection.spawn(self._make_invite())

    def renew_invite(self) -> None:
        self.invite, self.fault = None, ""
        self.want_invite()

    async def _make_invite(self) -> None:
        try:
            relayed = self._connection.place.via == "relay"
            self.invite = await self._card(
                "join", self._ticket() if relayed else await self._offer()
            )
        except Unreachable:
            self.fault = no_network()
        self._making = False
        self._connection.wake()

    async def _offer(self) -> Ticket:
        link, half = await self._links.offer(self._connection.ice)
        if not half.candidates:
            self._links.drop(link)
            raise Unreachable("no candidates")
        self._number = secrets.randbits(32)
        self._open_invites[self._number] = link
        if len(self._open_invites) > MOST_INVITES:
            self._links.drop(self._open_invites.pop(next(iter(self._open_invites))))
        return self._ticket(self._number, half)

    def take(self, address: str) -> str:
        """What to say of an invite or a reply; nothing, if it is not for this table."""
        route, connection = Route.parse(address), self._connection
        try:
            ticket = Ticket.read(route.subject)
        except ValueError:
            return ""
        if ticket.room != connection.place.room:
            return ""
        if route.screen == "reply":
            return self._take_reply(ticket) if connection.hosting else ""
        guest = connection.following
        if (
            ticket.half is None
            or ticket.number in self._open_invites
            or (guest and guest.is_with_host)
        ):
            return _("This is the table that you are at.")
        self.fresh, self.reply, self.fault = ticket, None, ""
        return _("A fresh invite has arrived.")

    def answer_fresh(self) -> None:
        if ticket := self.fresh:
            self.fresh, self.fault = None, ""
            self._connection.go_via(ticket.via)
            self._connection.spawn(self.answer_invite(ticket))

    def _take_reply(self, ticket: Ticket) -> str:
        link = self._open_invites.pop(ticket.number, None)
        if ticket.half and link:
            self._taken.add(ticket.code())
            self.awaited[link] = self._connection.now
            self._connection.spawn(self._accept(link, ticket.half))
            if ticket.number == self._number:
                self.renew_invite()
        if ticket.code() in self._taken:
            return _("The reply has arrived. Your friend is connecting.")
        return _(
            "That reply is to an invite that was already used, or was made before this page "
            "was reloaded. Each friend needs a new invite of their own."
        )

    async def _accept(self, link: str, half: SessionDescription) -> None:
        with suppress(Unreachable):  # It stays awaited, and the advice follows.
            await self._links.accept(link, half)

    async def answer_invite(self, ticket: Ticket) -> None:
        assert ticket.half
        try:
            link, half = await self._links.answer(self._connection.ice, ticket.half)
            if not half.candidates:
                raise Unreachable("no candidates")
            self.reply = await self._card("reply", ticket._replace(half=half))
            self.awaited = {link: self._connection.now}
            self._connection.presence.controls.show_reply()
        except Unreachable:
            self.fresh, self.fault = ticket, no_network()
        self._connection.wake()

    def opened(self, link: str) -> None:
        if self.awaited.pop(link, None) is not None and self.reply:
            self.forget_reply()

    def forget_reply(self) -> None:
        """Its link has opened, or the host is there by another."""
        self.reply, self.awaited = None, {}
        self._connection.presence.controls.hide_reply()

    def introduce(self) -> None:
        """Call the members whom only a neighbour can hear."""
        now = self._connection.now
        for peer in self._connection.node.present():
            if peer.device in self._calls and self._calls[peer.device][1] == peer.link:
                del self._calls[peer.device]
        for device in self._connection.node.unlinked():
            called, link = self._calls.get(device, (-inf, ""))
            if now - called >= CALL_AGAIN:
                self._links.drop(link)
                self._calls[device] = now, ""
                self._connection.spawn(self._call(device))

    async def _call(self, device: str) -> None:
        with suppress(Unreachable):
            link, half = await self._links.offer(self._connection.ice)
            self._calls[device] = self._connection.now, link
            self._connection.node.signal(device, "offer", self._ticket(0, half).code())
            self._connection.wake()

    async def hear(self, signal: Signal) -> None:
        with suppress(Unreachable, ValueError):
            half = Ticket.read(signal.code).half
            if half and signal.role == "answer" and signal.sender in self._calls:
                link = self._calls[signal.sender][1]
                self._calls[signal.sender] = self._connection.now, link
                await self._links.accept(link, half)
            elif half and signal.role == "offer" and self._answered.get(signal.sender) != "":
                self._links.drop(self._answered.get(signal.sender, ""))
                self._answered[signal.sender] = ""  # One at a time from each device.
                try:
                    link, own = await self._links.answer(self._connection.ice, half)
                finally:
                    del self._answered[signal.sender]
                self._answered[signal.sender] = link
                self._connection.node.signal(signal.sender, "answer", self._ticket(0, own).code())
                self._connection.wake()


def no_network() -> str:
    return _("This device has no network to play over. Turn on Wi-Fi, and try again.")
