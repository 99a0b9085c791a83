"""What people can do about the table itself, in the lobby and during play alike."""

from typing import TYPE_CHECKING

from htpy import Node

from algarabia.match.seats import LONGEST_NAME, Seat
from algarabia.net.hosting import Hosting
from algarabia.net.roster import Roster
from algarabia.net.seating import giving, standing_in
from algarabia.shell.game_list import GameList
from algarabia.shell.ids import new_seed
from algarabia.shell.net.scanning import read_link, scan, update_for_invite
from algarabia.shell.net.ui import inviting, joining, lobby, reactions
from algarabia.shell.routes import UserError
from algarabia.ui.i18n import _
from algarabia.ui.verbs import HasVerbs, verb

if TYPE_CHECKING:
    from algarabia.shell.net.connection import Connection
    from algarabia.shell.net.ui.status import Status


class Controls(HasVerbs):
    def __init__(self, connection: "Connection") -> None:
        self._connection = connection
        self._services = connection.services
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
        self._connection.wake()
        if self._connection.hosting is None:
            raise UserError(_("Only the host can do that."))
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
        except UserError as problem:
            self.paste_fault = str(problem)
            return
        if address and self._connection.takes(address):
            self.pasted = ""
            self.do_rejoin()
        elif address and address.startswith("#/join/") and not self._connection.hosting:
            self._services.navigator.go(address)
        elif address:
            self.paste_fault = inviting.wrong_link(
                address.startswith("#/join/"), self._status.hosting
            )

    @verb("scan")
    async def do_scan(self) -> None:
        if text := await scan(self._services):
            self._paste(text)
            if self.paste_fault:
                self._services.display.notify(self.paste_fault)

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
        self._services.preferences.change(name=name)

    # Passing links on.

    def _link(self) -> str:
        card = self._status.reply or self._status.invite
        return card.url if card else ""

    @verb("copy_link")
    async def do_copy_link(self) -> None:
        await self._services.sharing.copy(self._link())

    @verb("share_link")
    async def do_share_link(self) -> None:
        await self._services.sharing.share(_("Algarabía"), self._link())

    @verb("new_invite")
    def do_new_invite(self) -> None:
        self._connection.handshakes.renew_invite()
        self._connection.wake()

    @verb("reply_links")
    def do_reply_links(self) -> None:
        self._connection.go_via("stun")
        self.do_new_invite()

    @verb("rejoin")
    def do_rejoin(self) -> None:
        self._connection.handshakes.answer_fresh()

    def show_reply(self) -> None:
        """At the table it has a dialog, which closes when the link is made."""
        if self._connection.save:
            self._services.display.ask(self._reply_dialog)

    def _reply_dialog(self) -> Node:
        return joining.reply_dialog(self._status)

    def hide_reply(self) -> None:
        if self._services.display.dialog == self._reply_dialog:
            self._services.display.ask(None)

    # Seats.

    @verb("move")
    def do_move(self, seat: str) -> None:
        if self.moving is None:
            self.moving = int(seat)
            return
        one, self.moving = self.moving, None
        self._host.change(_swapped(self._host.roster, one, int(seat), self._services.games))

    @verb("bot")
    def do_bot(self, seat: str) -> None:
        self._host.change(self._host.roster.seating(int(seat), Seat(bot="normal")))

    @verb("free")
    def do_free(self, seat: str) -> None:
        self._host.change(self._host.roster.seating(int(seat), Seat(guest=True)))

    @verb("remove")
    def do_remove(self, device: str) -> None:
        self._host.remove(device)

    @verb("readmit")
    def do_readmit(self) -> None:
        self._host.change(self._host.roster.but(removed=()))

    @verb("stand_in")
    def do_stand_in(self, on: str, *seats: str) -> None:
        self._host.change(standing_in(self._host.roster, map(int, seats), on == "on"))

    @verb("watch")
    def do_watch(self) -> None:
        connection = self._connection
        connection.node.note(sitters=())
        if connection.following:
            connection.following.join()
        connection.wake()

    # The game.

    @verb("deal")
    async def do_deal(self) -> None:
        connection, journal = self._connection, self._connection.node.journal
        if self._host.roster.deal and not (journal and journal.winners):
            return
        try:
            config = connection.config()
            game = await self._services.games[config.game].game_for(config, self._services.ports)
        except UserError:
            if journal is None:
                raise
            game = journal.game  # The deck was the first host's own: its words will serve again.
        if connection.node.journal is journal and (journal or not self._host.roster.free_seats()):
            self._host.deal(game, new_seed())

    @verb("adjourn")
    def do_adjourn(self) -> None:
        self._host.adjourn()

    @verb("take_over")
    def do_take_over(self) -> None:
        Hosting.take_over(self._connection.node)
        self._connection.wake()

    @verb("players")
    def do_players(self) -> None:
        self.inviting = True
        self._connection.wake()
        self._services.display.ask(self._players_dialog)

    def _players_dialog(self) -> Node:
        return lobby.players(self._status, self.pasted, self.paste_fault)

    def hide_players(self) -> None:
        if self._services.display.dialog == self._players_dialog:
            self._services.display.ask(None)

    @verb("reactions")
    def do_reactions(self) -> None:
        self._services.display.ask(reactions.chooser)

    @verb("react")
    def do_react(self, reaction: str) -> None:
        self._services.display.ask(None)
        self._connection.node.react(int(reaction))
        self._connection.wake()

    @verb("newer_version")
    async def do_newer_version(self) -> None:
        await update_for_invite(self._services)


def _swapped(roster: Roster, one: int, other: int, games: GameList) -> Roster:
    """Swap two seats, along with any rules that name them."""
    game, places = (
        games[roster.game],
        [{one: other, other: one}.get(n, n) for n in range(len(roster.seats))],
    )
    rules = game.reseat(game.rules_of(roster.config_for("")), places)
    return roster.swapping(one, other).but(rules=rules.model_dump(mode="json"))
