"""The room's link to pass on, and links made without a relay: an invite and its reply."""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Literal

from algarabia.net.handshake import SessionDescription
from algarabia.net.invites import Ticket
from algarabia.shell.ports import Unreachable
from algarabia.shell.room.status import LinkCard
from algarabia.shell.room.wires import Wires, now
from algarabia.shell.tasks import Work

MOST_INVITES = 10

ReplyFate = Literal["arrived", "spent"]


class Invitations:
    def __init__(
        self,
        wires: Wires,
        ice: Callable[[], Sequence[str]],
        card: Callable[[str, Ticket], Awaitable[LinkCard]],
        spawn: Callable[[Work], object],
    ) -> None:
        self._wires, self._ice, self._card, self._spawn = wires, ice, card, spawn
        wires.on_link_up = self._opened
        self.invite: LinkCard | None = None
        self.reply: LinkCard | None = None
        self.fresh: Ticket | None = None
        """An invite to this same room, until the player agrees to answer it."""
        self.no_network = False
        self.awaited: dict[str, float] = {}
        """Links whose reply has been made or taken, with when, until they open."""
        self._shown: Ticket | None = None
        self._open: dict[int, str] = {}
        self._taken: set[str] = set()
        self._making = False

    def keep_up(self, wanted: Ticket) -> None:
        """Have an invite ready that says what this ticket does."""
        shown = self._shown and self._shown._replace(number=0, description=None)
        if shown != wanted and not (self._making or self.no_network):
            self._making = True
            self._spawn(self._make_invite(wanted))

    def renew(self) -> None:
        self.invite, self._shown, self.no_network = None, None, False

    async def _make_invite(self, ticket: Ticket) -> None:
        try:
            shown = self._shown
            if ticket.via != "relay" and shown and shown[:2] == ticket[:2]:
                ticket = ticket._replace(number=shown.number, description=shown.description)
            elif ticket.via != "relay":
                ticket = await self._with_offer(ticket)
            card = await self._card("join", ticket)
            if ticket.via == "relay" or ticket.number in self._open:  # Unless used meanwhile.
                self.invite, self._shown = card, ticket
        except Unreachable:
            self.no_network = True
        finally:
            self._making = False

    async def _with_offer(self, ticket: Ticket) -> Ticket:
        link, description = await self._wires.links.offer(self._ice())
        if not description.candidates:
            self._wires.drop(link)
            raise Unreachable("no candidates")
        number = secrets.randbits(32)
        self._open[number] = link
        if len(self._open) > MOST_INVITES:
            self._wires.drop(self._open.pop(next(iter(self._open))))
        return ticket._replace(number=number, description=description)

    def is_own(self, ticket: Ticket) -> bool:
        return ticket.number in self._open

    def take_reply(self, ticket: Ticket) -> ReplyFate:
        link = self._open.pop(ticket.number, None)
        if ticket.description and link:
            self._taken.add(ticket.code())
            self.awaited[link] = now()
            self._spawn(self._accept(link, ticket.description))
            if self._shown and ticket.number == self._shown.number:
                self.renew()
        return "arrived" if ticket.code() in self._taken else "spent"

    async def _accept(self, link: str, description: SessionDescription) -> None:
        with suppress(Unreachable):  # It stays awaited, and the advice follows.
            await self._wires.links.accept(link, description)

    async def answer(self, ticket: Ticket) -> bool:
        """Make the reply to an invite, and say whether that could be done."""
        assert ticket.description
        self.fresh, self.no_network = None, False
        try:
            link, own = await self._wires.links.answer(self._ice(), ticket.description)
            if not own.candidates:
                raise Unreachable("no candidates")
            reply = Ticket(ticket.via, ticket.secret, number=ticket.number, description=own)
            self.reply, self.awaited = await self._card("reply", reply), {link: now()}
        except Unreachable:
            self.fresh, self.no_network = ticket, True
        return not self.no_network

    def _opened(self, link: str) -> None:
        if self.awaited.pop(link, None) is not None:
            self.reply = None

    def forget_reply(self) -> None:
        """Drop an invite or a reply that is no longer needed, as the host is there."""
        self.fresh, self.reply, self.awaited = None, None, {}
