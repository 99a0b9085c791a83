"""A device's connection to a room. It takes commands, publishes a status, and knows no screen."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from random import SystemRandom
from typing import Literal, NamedTuple

from algarabia.core.game import AnyGame
from algarabia.match.config import TableConfig
from algarabia.net.following import Following
from algarabia.net.hosting import Hosting
from algarabia.net.identity import Crypto
from algarabia.net.invites import VIAS, Ticket, Via
from algarabia.net.news import GaveWay, News, Signalled
from algarabia.net.node import Node
from algarabia.net.roster import Roster
from algarabia.shell.game_list import GameList
from algarabia.shell.ids import new_seed
from algarabia.shell.pace import TEMPOS, wait
from algarabia.shell.ports import Overtaken, Ports
from algarabia.shell.preferences import Preferences
from algarabia.shell.room.bots import RoomBots
from algarabia.shell.room.dialer import Dialer
from algarabia.shell.room.invitations import Invitations, ReplyFate
from algarabia.shell.room.keeper import Keeper
from algarabia.shell.room.lineup import filled
from algarabia.shell.room.loading import GameLoader
from algarabia.shell.room.observer import RoomObserver
from algarabia.shell.room.status import LinkCard, Status
from algarabia.shell.room.wires import Wires, now
from algarabia.shell.routes import Route, UserError
from algarabia.shell.tasks import Tasks, Work
from algarabia.ui.i18n import _

TICK = 0.25
PAINT = 0.1
"""A guest shows a play before it stores it: the host has it, and can send it again."""
CLOCK_SLACK = 15
"""Seconds by which the wall clock must jump, for the device to be taken to have slept."""

Taken = ReplyFate | Literal["", "here", "fresh", "used"]
"""What became of an invite or a reply; nothing, if it was not for this room."""


class Surroundings(NamedTuple):
    """What a session uses of the app."""

    ports: Ports
    games: GameList
    preferences: Preferences
    background: Tasks


class RoomSession:
    def __init__(
        self, keeper: Keeper, crypto: Crypto, loader: GameLoader, around: Surroundings
    ) -> None:
        self.keeper, self.loader = keeper, loader
        self._ports, self._games, self._preferences, background = around
        self._network = network = self._ports.network()
        self._wall = network.wall_clock() - now()
        record = keeper.record
        self.node = node = Node(
            record.node.model_copy(
                update={"face": record.node.face or self._preferences.settings.face}
            ),
            keeper.save.journal if keeper.save else None,
            secret=record.secret,
            relays=self._ports.site.servers.relays if record.via == "relay" else (),
            games=self._games,
            crypto=crypto,
            rng=SystemRandom(),
            now=now(),
            clock=self._wall,
        )
        self._tasks, self._woken = Tasks(background.spawn), asyncio.Event()
        self._wires = Wires(node, network, self.wake)
        self._dialer = Dialer(node.local, self._wires, self._ice, self._spawn)
        self._invitations = Invitations(self._wires, self._ice, self._card, self._spawn)
        self._observer = RoomObserver(node, self._invitations)
        self.bots = RoomBots(
            node,
            self._games,
            self.loader.loaded,
            lambda: TEMPOS[self._preferences.settings.pace],
            self.wake,
        )
        self.wants_invite = False
        self.on_change: Callable[[Status, list[News]], None] = lambda before, news: None
        """Called with the status as it was, and the news since."""
        self.on_lost: Callable[[], None] = lambda: None
        """Called when another tab has taken the room."""
        self._rematch: AnyGame | None = None
        """The last match's game, whose words serve again if its deck is another device's."""
        self._deals_when_ready = self._dealing = False
        self._endings = [self._wires.close, network.watch(self._surroundings_changed)]
        self.status = self._observe()

    async def start(self) -> None:
        store, keeper = self._ports.store, self.keeper
        self._endings.append(await store.hold(keeper.record.key, lambda: self.on_lost()))
        keeper.note(used=max(0, min(10**11, self._network.wall_clock())))
        await self._store()
        self._ports.device.keep_storage()
        self.node.hidden = self._network.hidden
        for work in (self._run(), self.bots.run(), self._set_clock()):
            self._spawn(work)

    def close(self, gives_up_seat: bool = False) -> None:
        if self._endings:
            self.node.say_goodbye(gives_up_seat)
            self._wires.send(self._wires.output())
        self._tasks.cancel()
        while self._endings:
            self._endings.pop()()

    # The loop.

    def wake(self) -> None:
        self._woken.set()

    def _spawn(self, work: Work) -> None:
        self._tasks.spawn(work).add_done_callback(lambda _task: self.wake())

    async def _run(self) -> None:
        node, local = self.node, self.node.local
        while True:
            self._woken.clear()
            self._follow_wall_clock()
            node.flush(now())
            output, news, local.news = self._wires.output(), local.news, []
            if isinstance(node.role, Hosting):
                await self._store()
            self._wires.send(output)
            self._act_on(news)
            self.publish(news)
            if news and local.phase == "playing" and not node.hidden:
                await wait(self._woken, PAINT)
            await self._store()
            await wait(self._woken, TICK)

    async def _store(self) -> None:
        self.keeper.follow(self.node.local)
        try:
            await self.keeper.store()
        except Overtaken:
            self.on_lost()

    def _act_on(self, news: list[News]) -> None:
        role = self.node.role
        for each in news:
            self._observer.note(each)
            if isinstance(each, Signalled):
                self._spawn(self._dialer.hear(each.device, each.signal))
        self._dialer.tick()
        if roster := self.node.local.state.roster:
            self.loader.want(roster.game, self._spawn)
        self.bots.woken.set()
        if isinstance(role, Following) and role.joined and self._is_with_host():
            self._invitations.forget_reply()
        if self.wants_invite:
            self._invitations.keep_up(self._ticket())
        if self._deals_when_ready and not (isinstance(role, Hosting) and not role.roster.is_dealt):
            news[:] = [each for each in news if not isinstance(each, GaveWay)]
            self._deals_when_ready = False
        elif self._deals_when_ready and isinstance(role, Hosting) and self._all_have_come(role):
            self._deals_when_ready = False
            self._spawn(self.deal())

    def _all_have_come(self, host: Hosting) -> bool:
        here = self.node.local.heard()
        return all(host.is_here(owner) for owner in host.roster.owners if owner in here)

    def _is_with_host(self) -> bool:
        """Say whether a guest has a path to its host that is working at this moment."""
        role, transport = self.node.role, self.node.transport
        host = transport.peers.current.get(role.host) if isinstance(role, Following) else None
        has_path = host and (host.path != "relay" or transport.relays.listening())
        return bool(has_path and isinstance(role, Following) and role.beat)

    def _observe(self) -> Status:
        self.keeper.follow(self.node.local)
        return self._observer.status(self.keeper.record, self._dialer.candidates)

    def publish(self, news: list[News] | None = None) -> None:
        before, self.status = self.status, self._observe()
        self.on_change(before, news or [])

    def _ice(self) -> Sequence[str]:
        direct = self.keeper.record.via == "direct"
        return () if direct else self._ports.site.servers.ice + self._preferences.settings.ice

    def _surroundings_changed(self, reconnect: bool) -> None:
        self.node.hidden = self._network.hidden
        if reconnect:
            self.node.network_changed(now())
            self._dialer.try_again()
            self._spawn(self._set_clock())
        self.wake()

    async def _set_clock(self) -> None:
        """Date events by the site's clock if the device's is wrong, since relays refuse those."""
        pool = self.node.transport.relays
        true = await self._ports.site.clock() if pool.relays else None
        if true is not None:
            pool.set_clock(true - now())

    def _follow_wall_clock(self) -> None:
        """Keep up with the wall clock, which runs on while a sleeping device's own timer stops."""
        wall = self._network.wall_clock() - now()
        if abs(wall - self._wall) > CLOCK_SLACK:
            self.node.transport.relays.clock += wall - self._wall
            self._wall = wall
            self._surroundings_changed(True)

    # Invites.

    def _ticket(self) -> Ticket:
        record, state = self.keeper.record, self.node.local.state
        game = state.roster.game if state.roster else ""
        return Ticket(
            record.via, record.secret, record.root, state.name, state.book.name.text, game
        )._replace(edition=record.edition)

    async def _card(self, page: str, ticket: Ticket) -> LinkCard:
        url = f"{self._ports.site.url}#/{page}/{ticket.code()}"
        return LinkCard(url, await self._ports.site.qr(url))

    def take(self, address: str) -> Taken:
        """Take an invite or a reply in place, so that the links this device has stay open."""
        route, record, invitations = Route.parse(address), self.keeper.record, self._invitations
        try:
            ticket = Ticket.read(route.subject)
        except ValueError:
            return ""
        if route.screen not in ("join", "reply") or not record.knows(ticket.secret):
            return ""
        self.wake()
        if route.screen == "reply":
            return "" if ticket.number in record.answered else invitations.take_reply(ticket)
        if ticket.description is None:
            self.go_via(ticket.via, upgrade_only=True)
        if ticket.description is None or invitations.is_own(ticket) or self._is_with_host():
            return "here"
        if ticket.number in record.answered:
            return "here" if invitations.reply else "used"
        invitations.fresh, invitations.reply = ticket, None
        return "fresh"

    def answer(self, ticket: Ticket | None = None) -> None:
        """Make the reply to an invite: this one, or the fresh one that was taken."""

        async def answer(invite: Ticket) -> None:
            if await self._invitations.answer(invite):
                self.keeper.note(answered=(*self.keeper.record.answered[-9:], invite.number))

        if ticket := ticket or self._invitations.fresh:
            self._invitations.fresh = None
            self.go_via(ticket.via, upgrade_only=True)
            self._spawn(answer(ticket))

    def renew_invite(self) -> None:
        self._invitations.renew()
        self.wake()

    def go_via(self, via: Via, upgrade_only: bool = False) -> None:
        """Change how friends are invited. Relays that are in use stay so for this visit."""
        old = self.keeper.record.via
        if via != old and not (upgrade_only and VIAS.index(via) < VIAS.index(old)):
            self.keeper.note(via=via)
            self.node.transport.relays.use(
                self._ports.site.servers.relays if via == "relay" else ()
            )
            self._spawn(self._set_clock())
            self.renew_invite()

    async def make_new_link(self) -> None:
        """Store the room under a new secret. The session must then be started again."""
        self.close()
        self.keeper.record = self.keeper.record.relinked(
            secrets.token_hex(16), self.keeper.record.edition + 1
        )
        await self._store()

    async def check(self) -> None:
        for relay in self.node.transport.relays.listening():
            self.node.transport.relays.ping(relay, now())
        self.wake()
        await self._dialer.probe()
        self.publish()

    # The match.

    @property
    def host(self) -> Hosting:
        """This device's role, for a command that only a host may give. Raises UserError."""
        self.wake()
        if not isinstance(self.node.role, Hosting):
            raise UserError(_("Only the host can do that."))
        return self.node.role

    def change_roster(self, change: Callable[[Roster], Roster]) -> None:
        self.host.change(change(self.host.roster))
        self.publish()

    @property
    def is_guest_in_play(self) -> bool:
        """Whether another device, which is heard, hosts a game here."""
        role = self.node.role
        return bool(isinstance(role, Following) and role.beat and role.beat.phase == "playing")

    def open_match(self, config: TableConfig, is_open: bool) -> None:
        """Open the next lobby. Raises UserError while another device hosts a game here."""
        state = self.node.local.state
        if self.is_guest_in_play:
            raise UserError(_("A game is under way in this room. Its host can end it."))
        seats, here = (
            list(config.seats),
            [n for n in config.here if config.seats[n].same_as is None],
        )
        for place in here[:1]:
            seats[place] = seats[place].but(name=seats[place].name or state.name)
        sitters = tuple(seats[place].name for place in here)
        self.node.local.note(name=sitters[0] if sitters else state.name, sitters=sitters)
        self._rematch, self._deals_when_ready = None, False
        self.node.open_match(config.but(seats=seats), is_open)
        self.wake()

    def change_rules(self, config: TableConfig) -> bool:
        """Give these rules to the lobby that this device hosts. False if they are not for it."""
        role = self.node.role
        if not isinstance(role, Hosting) or role.roster.is_dealt or role.roster.game != config.game:
            return False
        if len(role.roster.seats) not in self._games[config.game].seats_under(config.rules):
            return False
        wins = role.roster.wins if config.best_of == role.roster.best_of else ()
        changed = role.roster.but(
            rules=config.rules, timer=config.timer, best_of=config.best_of, wins=wins
        )
        try:
            self.node.local.check(changed, None)
        except ValueError:
            raise UserError(
                _("The seats have changed. Go back to the table, and try again.")
            ) from None
        self.change_roster(lambda _roster: changed)
        return True

    def let_go(self, save: str) -> None:
        """Leave the match, if this save of it is about to be deleted."""
        if self.keeper.save and self.keeper.save.summary.id == save:
            self.node.leave_match()
            self.node.local.shelved = self.keeper.save = None
            self.wake()

    def rematch(self, deal: bool) -> None:
        """Open the same table again. It is dealt once those who are here have come, so that of
        two rematches opened at once only one is. If someone is missing, it stays a lobby."""
        local = self.node.local
        journal, roster, here = (
            local.journal,
            local.state.roster,
            {"", local.device, *local.heard()},
        )
        if roster and journal and journal.winners:
            seats = enumerate(roster.owners)
            deal = deal and all(owner in here or seat in roster.stand_ins for seat, owner in seats)
            self._rematch, self._deals_when_ready = journal.game, deal
            self.node.open_rematch(is_open=not deal)
            self.wake()

    async def deal(self) -> None:
        host, lobby = self.host, self.host.roster
        if lobby.is_dealt or self._dealing:
            return
        module, self._dealing = self._games[lobby.game], True
        try:
            roster = filled(lobby, module)
            game = await module.game_for(roster.config_for(""), self._ports)
        except UserError:
            if self._rematch is None or self._rematch.seats != len(roster.seats):
                raise
            game = self._rematch
        finally:
            self._dealing = False
        if self.node.role is not host:
            return
        if (host.roster.seats, host.roster.owners) != (lobby.seats, lobby.owners):
            await self.deal()  # Someone came or went while the deck was being read.
        elif not roster.free_seats():
            host.deal(game, new_seed(), filled(host.roster, module))
            self.wake()

    def act(self, seat: int, action: object) -> None:
        """Make a play. A guest's need not wait for anything to be stored or drawn."""
        self.node.act(seat, action)
        if isinstance(self.node.role, Following):
            self.node.flush(now())
            self._wires.send(self._wires.output())
        self.wake()

    def introduce(self, name: str, sitters: Sequence[str]) -> None:
        self.node.introduce(name, sitters)
        self.wake()

    def ask_for_seat(self) -> None:
        state = self.node.local.state
        self.introduce(state.name, state.sitters or (state.name,))

    def watch(self) -> None:
        if isinstance(self.node.role, Following):
            self.node.role.watch(only=True)
        self.wake()
