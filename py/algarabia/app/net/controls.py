"""What people can do about the table itself, in the lobby and during play alike."""

from typing import TYPE_CHECKING

from htpy import Node

from algarabia.app.dealing import game_for, new_seed
from algarabia.app.net.places import plan_of, rules_of
from algarabia.app.net.scanning import read_link, scan, update_for_invite
from algarabia.app.routes import Problem
from algarabia.table.net.hosting import Hosting
from algarabia.table.net.roster import Roster
from algarabia.table.net.seating import giving, standing_in
from algarabia.table.seats import LONGEST_NAME, Seat
from algarabia.ui.i18n import _
from algarabia.ui.net import inviting, joining, lobby, reactions

if TYPE_CHECKING:
    from algarabia.app.net.connection import Connection
    from algarabia.ui.net.status import Status


class Controls:
    def __init__(self, connection: "Connection") -> None:
        self._connection = connection
        self._app = connection.app
        self.pasted = ""
        self.paste_fault = ""
        self.moving: int | None = None
        """The seat that is about to change places with another."""
        self.inviting = False

    @property
    def _status(self) -> "Status":
        return self._connection.presence.status

    @property
    def _host(self) -> Hosting:
        """Whatever the host does is then sent to the guests."""
        self._connection.stir()
        if self._connection.hosting is None:
            raise Problem(_("Only the host can do that."))
        return self._connection.hosting

    def change(self, name: str, value: str) -> None:
        if name == "pasted":
            self._paste(value)
        elif name == "host_name":
            self._rename(value[:LONGEST_NAME].strip())
        elif name.startswith("give.") and value:
            self._host.change(giving(self._host.roster, int(value), name.removeprefix("give.")))

    def _paste(self, text: str) -> None:
        self.pasted, self.paste_fault = text, ""
        try:
            address = read_link(text) if text.strip() else None
        except Problem as problem:
            self.paste_fault = str(problem)
            return
        if address and self._connection.takes(address):
            self.pasted = ""
            self.do_rejoin()
        elif address and address.startswith("#/join/") and not self._connection.hosting:
            self._app.go(address)
        elif address:
            self.paste_fault = inviting.wrong_link(
                address.startswith("#/join/"), self._status.hosting
            )

    async def do_scan(self) -> None:
        if text := await scan(self._app):
            self._paste(text)
            if self.paste_fault:
                self._app.notify(self.paste_fault)

    def _rename(self, name: str) -> None:
        host, node = self._host, self._connection.node
        roster, first = host.roster, node.seats[:1]
        seats = [
            s.model_copy(update={"name": name}) if n in first else s
            for n, s in enumerate(roster.seats)
        ]
        members = [
            m.model_copy(update={"name": name}) if m.id == node.device else m
            for m in roster.members
        ]
        host.change(roster.but(seats=seats, members=members))
        self._connection.presence.show([])
        self._app.preferences.change(name=name)

    # Passing links on.

    def _link(self) -> str:
        card = self._status.reply or self._status.invite
        return card.url if card else ""

    async def do_copy_link(self) -> None:
        await self._app.copy(self._link())

    async def do_share_link(self) -> None:
        if not await self._app.device.share(_("Algarabía"), self._link()):
            await self.do_copy_link()

    def do_new_invite(self) -> None:
        self._connection.handshakes.renew_invite()
        self._connection.stir()

    def do_reply_links(self) -> None:
        self._connection.go_via("stun")
        self.do_new_invite()

    def do_rejoin(self) -> None:
        self._connection.handshakes.answer_fresh()

    def show_reply(self) -> None:
        """At the table it has a dialog, which closes when the link is made."""
        if self._connection.save:
            self._app.ask(self._reply_dialog)

    def _reply_dialog(self) -> Node:
        return joining.reply_dialog(self._status)

    def hide_reply(self) -> None:
        if self._app.dialog == self._reply_dialog:
            self._app.ask(None)

    # Seats.

    def do_move(self, seat: str) -> None:
        if self.moving is None:
            self.moving = int(seat)
            return
        one, self.moving = self.moving, None
        self._host.change(_swapped(self._host.roster, one, int(seat)))

    def do_bot(self, seat: str) -> None:
        self._host.change(self._host.roster.seating(int(seat), Seat(bot="normal")))

    def do_free(self, seat: str) -> None:
        self._host.change(self._host.roster.seating(int(seat), Seat(guest=True)))

    def do_remove(self, device: str) -> None:
        self._host.remove(device)

    def do_readmit(self) -> None:
        self._host.change(self._host.roster.but(removed=()))

    def do_stand_in(self, on: str, *seats: str) -> None:
        self._host.change(standing_in(self._host.roster, map(int, seats), on == "on"))

    def do_watch(self) -> None:
        connection = self._connection
        connection.node.note(sitters=())
        if connection.following:
            connection.following.join()
        connection.stir()

    # The game.

    async def do_deal(self) -> None:
        connection, journal = self._connection, self._connection.node.journal
        if self._host.roster.deal and not (journal and journal.winners):
            return
        try:
            game = await game_for(connection.plan(), self._app.ports)
        except Problem:
            if journal is None:
                raise
            game = journal.game  # The deck was the first host's own: its words will serve again.
        if connection.node.journal is journal and (journal or not self._host.roster.free_seats()):
            self._host.deal(game, new_seed())

    def do_adjourn(self) -> None:
        self._host.adjourn()

    def do_take_over(self) -> None:
        Hosting.take_over(self._connection.node)
        self._connection.stir()

    def do_players(self) -> None:
        self.inviting = True
        self._connection.stir()
        self._app.ask(self._players_dialog)

    def _players_dialog(self) -> Node:
        return lobby.players(self._status, self.pasted, self.paste_fault)

    def hide_players(self) -> None:
        if self._app.dialog == self._players_dialog:
            self._app.ask(None)

    def do_reactions(self) -> None:
        self._app.ask(reactions.chooser)

    def do_react(self, reaction: str) -> None:
        self._app.ask(None)
        self._connection.node.react(int(reaction))
        self._connection.stir()

    async def do_newer_version(self) -> None:
        await update_for_invite(self._app)


def _swapped(roster: Roster, one: int, other: int) -> Roster:
    """A junior stays a junior in the new seat."""
    plan = plan_of(roster, "")
    juniors = sorted({one: other, other: one}.get(seat, seat) for seat in plan.jerigonza.juniors)
    plan = plan.but(jerigonza=dict(plan.jerigonza) | {"juniors": juniors})
    return roster.swapping(one, other).but(plan=rules_of(plan))
