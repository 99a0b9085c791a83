"""A device's connection to a table: it drives the node with the clock, the links and the store."""

import asyncio
from contextlib import suppress
from random import SystemRandom
from typing import TYPE_CHECKING

from algarabia.app.dealing import new_id
from algarabia.app.net.handshakes import Handshakes
from algarabia.app.net.places import Place, check_table, plan_of
from algarabia.app.net.presence import Presence
from algarabia.app.pace import wait
from algarabia.app.ports import Overtaken, StorageFailed
from algarabia.app.saved import Save
from algarabia.app.screen import Still
from algarabia.app.tasks import Tasks, Work
from algarabia.games import GAMES
from algarabia.plan import Plan
from algarabia.summary import Summary
from algarabia.table.net.following import Following
from algarabia.table.net.hosting import Hosting
from algarabia.table.net.invites import Via
from algarabia.table.net.messages import Signal
from algarabia.table.net.news import News
from algarabia.table.net.node import Node
from algarabia.ui.i18n import _
from algarabia.ui.net import joining as ui

if TYPE_CHECKING:
    from algarabia.app.app import App

TICK = 0.5
PAINT = 0.1
"""A guest shows a play before it stores it: the host has it, and can send it again."""


class Connection:
    def __init__(self, app: "App", place: Place, save: Save | None) -> None:
        self.app, self.place, self.save = app, place, save
        journal = save.journal if save else None
        self.node = Node(
            place.memo, journal, games=GAMES, rng=SystemRandom(), now=self.now, check=check_table
        )
        self.network = app.ports.network()
        self.links = self.network.links(self)
        self.handshakes = Handshakes(self)
        self.presence: Presence = Presence(self)
        self._stirred = asyncio.Event()
        self._tasks = Tasks(app.spawn)
        self._stored: object = None
        self._endings = [self.links.close, self.network.take_links(self._take_from_tab)]

    async def start(self) -> None:
        app = self.app
        app.connection = self
        self._endings.append(await app.store.hold(self.place.lock, self._give_way))
        await self._store()
        app.device.keep_storage()
        self.presence.show([])
        self.spawn(self._run())
        if self.place.via == "relay" and app.site.servers.relays:
            self.spawn(self.links.meet(app.site.servers.relays, self.ice, self.place.room))

    def close(self) -> None:
        self._tasks.cancel()
        while self._endings:
            self._endings.pop()()

    def _give_way(self) -> None:
        self.app.do_leave()
        self.app.show(Still(self.app, "elsewhere", ui.elsewhere))

    def spawn(self, work: Work) -> None:
        self._tasks.spawn(work)

    @property
    def now(self) -> float:
        return asyncio.get_event_loop().time()

    @property
    def address(self) -> str:
        return f"#/table/{self.place.id}"

    @property
    def ice(self) -> tuple[str, ...]:
        return (
            () if self.place.via == "direct" else self.app.site.servers.ice + self.app.settings.ice
        )

    @property
    def hosting(self) -> Hosting | None:
        return self.node.role if isinstance(self.node.role, Hosting) else None

    @property
    def following(self) -> Following | None:
        return self.node.role if isinstance(self.node.role, Following) else None

    def go_via(self, via: Via) -> None:
        self.place = self.place.model_copy(update={"via": via})
        self.stir()

    def plan(self) -> Plan:
        assert self.node.memo.roster
        return plan_of(self.node.memo.roster, self.node.device)

    # What the links tell us.

    def link_up(self, link: str) -> None:
        self.handshakes.opened(link)
        self.node.link_up(link, self.now)
        self.stir()

    def link_down(self, link: str) -> None:
        self.links.drop(link)
        self.node.link_down(link, self.now)
        self.stir()

    def message(self, link: str, text: str) -> None:
        if link not in self.node.peers:
            self.link_up(link)  # The first message can come before the news that the link is open.
        self.node.receive(link, text, self.now)
        self.stir()

    def takes(self, address: str) -> str:
        """An invite or a reply for this table is taken in place, because opening it afresh would
        close the links that this device still has. Gives what to say of it, if it is taken."""
        words = self.handshakes.take(address)
        if words:
            self.app.notify(words)
            self.presence.show([])
            self.app.draw()
        return words

    def _take_from_tab(self, address: str) -> str:
        """With no link to lose, a guest's table may as well move to the tab that has its invite."""
        if address.startswith("#/reply/"):
            return self.takes(address)
        words = self.takes(address) if self.node.present() else ""
        if words and self.handshakes.fresh:
            self.handshakes.answer_fresh()
            return _("It has taken the invite. Send your reply from there.")
        return words

    # The loop.

    def stir(self) -> None:
        self._stirred.set()

    def send_now(self) -> None:
        """A guest's messages need not wait for anything to be stored or drawn."""
        if self.following:
            self._send(self.node.outbox)
            self.node.outbox = []
        self.stir()

    def _send(self, outbox: list[tuple[str, str]]) -> None:
        for link, text in outbox:
            self.links.send(link, text)

    async def _run(self) -> None:
        node = self.node
        while True:
            self._stirred.clear()
            node.tick(self.now)
            outbox, news, node.outbox, node.news = node.outbox, node.news, [], []
            self._follow_journal()
            if self.hosting:
                await self._store()
            self._send(outbox)
            self._hear(news)
            if news and not (node.journal and node.journal.winners):
                await wait(self._stirred, PAINT)
            await self._store()
            await wait(self._stirred, TICK)

    def _hear(self, news: list[News]) -> None:
        for each in news:
            if isinstance(each, Signal):
                self.spawn(self.handshakes.hear(each))
        if self.place.via != "relay":
            self.handshakes.introduce()
        self.presence.show(news)

    def _follow_journal(self) -> None:
        """Each deal has a save of its own."""
        node, old = self.node, self.save
        if old and old.journal is not node.journal:
            self.save = None
            if not old.journal.winners:
                old.note(abandoned=True)
                self.app.spawn(_quietly(old.write()))
        if node.journal and not self.save:
            summary = Summary(id=new_id(), plan=self.plan(), mine=node.seats, table=self.place.id)
            self.save = Save(self.app.store, summary, node.journal)
        if self.save and node.memo.roster and node.memo is not self.place.memo:
            self.save.note(plan=self.plan(), mine=node.seats, wins=node.memo.roster.wins)

    async def _store(self) -> None:
        """The place and the game in one write, so that a reload finds them agreeing."""
        self._follow_journal()
        node, save = self.node, self.save
        state = (
            node.memo,
            self.place.via,
            save,
            save and (len(save.journal.lines), save.summary.continued),
        )
        if state == self._stored:
            return
        self._stored = state
        self.place = self.place.model_copy(
            update={"memo": node.memo, "save": save and save.summary.id}
        )
        record = {self.place.key: self.place.model_dump_json()}
        try:
            await self.app.try_to_store(
                save.write(record) if save else self.app.store.write(record)
            )
        except Overtaken:
            self._give_way()


async def _quietly(writing: Work) -> None:
    with suppress(StorageFailed, Overtaken):
        await writing
