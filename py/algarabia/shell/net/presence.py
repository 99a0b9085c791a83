"""Keeps the screen true to the table: the lobby or the game, who is away, and what to do."""

from math import ceil
from typing import TYPE_CHECKING

from algarabia.match.update import Update
from algarabia.net.messages import PROTOCOL, React
from algarabia.net.news import Jumped, NewHost, News
from algarabia.net.peers import AWAY
from algarabia.shell.net.controls import Controls
from algarabia.shell.net.lobby import Lobby
from algarabia.shell.net.table import NetTable
from algarabia.shell.net.ui import reactions, trouble
from algarabia.shell.net.ui.status import Status
from algarabia.shell.table.screen import table_screen

if TYPE_CHECKING:
    from algarabia.shell.net.connection import Connection

ADVICE_AFTER = 20.0
RELAY_WAIT = 8.0
REACTION_SHOWN = 3.0


class Presence:
    def __init__(self, connection: "Connection") -> None:
        self.connection = connection
        self.controls = Controls(connection)
        self.table: NetTable | None = None
        self._lobby: Lobby | None = None
        self._reactions: dict[int, tuple[float, str]] = {}
        self._turn_began = self._relay_heard = connection.now
        self._awaited: tuple[int, ...] = ()
        self.status = self._status()

    def show(self, news: list[News]) -> None:
        connection, before = self.connection, self.status
        for each in news:
            self._note(each)
        if connection.place.via != "relay" or connection.links.relay_answers():
            self._relay_heard = connection.now
        guest, handshakes = connection.following, connection.handshakes
        if guest and guest.is_with_host and (handshakes.reply or handshakes.fresh):
            handshakes.fresh = None
            handshakes.forget_reply()
        self.status = status = self._status()
        if status.hosting and (not connection.save or status.away or self.controls.inviting):
            connection.handshakes.want_invite()
        if before.away and not status.away:
            self.controls.hide_players()  # Everyone is back, and play can go on.
        if not self._put_up_screen():
            self._pass_on(news)
            if status != before:
                connection.services.display.draw()
        for words in trouble.changes(before, status):
            connection.services.display.announce(words)

    def _put_up_screen(self) -> bool:
        connection, services, save = self.connection, self.connection.services, self.connection.save
        if save and not self.status.turned_away:
            if self.table and self.table.save is save:
                return False
            self.table, self._lobby = NetTable(connection, save), None
            services.display.show(table_screen(self.table, services), connection.address)
        elif self._lobby:
            return False
        else:
            self.table, self._lobby = None, Lobby(connection)
            services.display.show(self._lobby, connection.address)
        return True

    def _pass_on(self, news: list[News]) -> None:
        if not self.table:
            return
        if any(isinstance(each, Jumped) for each in news):
            self.table.on_rewind()
            self.connection.services.display.draw()
        else:
            for each in news:
                if isinstance(each, Update):
                    self.table.on_update(each)
        self.table.woken.set()

    def _note(self, news: News) -> None:
        connection = self.connection
        if isinstance(news, React):
            until = connection.now + REACTION_SHOWN
            self._reactions[news.seat] = until, reactions.PICTURES[news.reaction]
            connection.services.display.announce(
                reactions.told(self.status, news.seat, news.reaction)
            )
        elif isinstance(news, NewHost):
            connection.services.display.notify(trouble.new_host(self._status(), news.dropped))
        elif isinstance(news, Update | Jumped):
            awaited = news.awaited if isinstance(news, Update) else ()
            if not set(awaited) < set(self._awaited) or not awaited:
                self._turn_began = connection.now
            self._awaited = awaited

    def _status(self) -> Status:
        connection, node, now = self.connection, self.connection.node, self.connection.now
        guest, handshakes, roster = connection.following, connection.handshakes, node.state.roster
        stranded = guest is not None and not guest.has_host
        waited = max((now - since for since in handshakes.awaited.values()), default=0)
        timed = roster and roster.timer and node.journal and not node.journal.winners
        return Status(
            via=connection.place.via,
            device=node.device,
            host=node.state.host,
            roster=roster,
            game=connection.services.games[roster.game] if roster else None,
            config=connection.config() if roster else None,
            hosting=guest is None,
            stranded=stranded,
            host_away=bool(guest and stranded and (guest.joined or guest.silence >= AWAY)),
            joined=guest is None or guest.joined,
            heir=guest.heir() if guest else None,
            turned_away=guest.turned_away if guest else "",
            other_version=(node.other_protocol or PROTOCOL) - PROTOCOL,
            slow_to_connect=max(waited, guest.silence if guest else 0) >= ADVICE_AFTER,
            connecting=bool(handshakes.awaited),
            no_relay=now - self._relay_heard
            >= (RELAY_WAIT if connection.services.ports.site.servers.relays else 0)
            and connection.place.via == "relay",
            invite=handshakes.invite,
            reply=handshakes.reply,
            fresh_invite=handshakes.fresh is not None,
            fault=handshakes.fault,
            seconds_left=max(0, ceil(self._turn_began + roster.timer - now))
            if roster and timed
            else None,
            reactions={
                seat: face for seat, (until, face) in self._reactions.items() if until > now
            },
        )
