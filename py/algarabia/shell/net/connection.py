"""A device's connection to a table: it drives the node with the clock, the links and the store."""

import asyncio
from contextlib import suppress
from random import SystemRandom

from algarabia.match.config import TableConfig
from algarabia.match.summary import Summary
from algarabia.net.following import Following
from algarabia.net.hosting import Hosting
from algarabia.net.invites import Via
from algarabia.net.messages import Signal
from algarabia.net.news import News
from algarabia.net.node import Node
from algarabia.shell.ids import new_id
from algarabia.shell.net.handshakes import Handshakes
from algarabia.shell.net.presence import Presence
from algarabia.shell.net.rooms import RoomRecord
from algarabia.shell.net.ui import joining as ui
from algarabia.shell.pace import wait
from algarabia.shell.ports import Overtaken, StorageFailed
from algarabia.shell.saved import Save
from algarabia.shell.screen import StaticScreen
from algarabia.shell.services import Services
from algarabia.shell.tasks import Tasks, Work
from algarabia.ui.i18n import _

TICK = 0.5
PAINT = 0.1
"""A guest shows a play before it stores it: the host has it, and can send it again."""


class Connection:
    def __init__(self, services: Services, place: RoomRecord, save: Save | None) -> None:
        self.services, self.place, self.save = services, place, save
        journal = save.journal if save else None
        self.node = Node(
            place.node, journal, games=services.games, rng=SystemRandom(), now=self.now
        )
        self.network = services.ports.network()
        self.links = self.network.links(self)
        self.handshakes = Handshakes(self)
        self.presence: Presence = Presence(self)
        self._woken = asyncio.Event()
        self._tasks = Tasks(services.background.spawn)
        self._stored: object = None
        self._endings = [self.links.close, self.network.take_links(self._take_from_tab)]

    async def start(self) -> None:
        services = self.services
        services.session.current = self
        self._endings.append(await services.ports.store.hold(self.place.lock, self._give_way))
        await self._store()
        services.ports.device.keep_storage()
        self.presence.show([])
        self.spawn(self._run())
        if self.place.via == "relay" and services.ports.site.servers.relays:
            self.spawn(
                self.links.meet(services.ports.site.servers.relays, self.ice, self.place.room)
            )

    def close(self) -> None:
        self._tasks.cancel()
        while self._endings:
            self._endings.pop()()

    def _give_way(self) -> None:
        self.services.session.leave()
        self.services.display.show(StaticScreen("elsewhere", ui.elsewhere))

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
            ()
            if self.place.via == "direct"
            else self.services.ports.site.servers.ice + self.services.preferences.settings.ice
        )

    @property
    def hosting(self) -> Hosting | None:
        return self.node.role if isinstance(self.node.role, Hosting) else None

    @property
    def following(self) -> Following | None:
        return self.node.role if isinstance(self.node.role, Following) else None

    def go_via(self, via: Via) -> None:
        self.place = self.place.model_copy(update={"via": via})
        self.wake()

    def config(self) -> TableConfig:
        assert self.node.state.roster
        return self.node.state.roster.config_for(self.node.device)

    def refusals(self) -> list[str]:
        return list(self.node.refused.reasons)

    # What the links tell us.

    def link_up(self, link: str) -> None:
        self.handshakes.opened(link)
        self.node.link_up(link, self.now)
        self.wake()

    def link_down(self, link: str) -> None:
        self.links.drop(link)
        self.node.link_down(link, self.now)
        self.wake()

    def message(self, link: str, text: str) -> None:
        if link not in self.node.peers:
            self.link_up(link)  # The first message can come before the news that the link is open.
        self.node.receive(link, text, self.now)
        self.wake()

    def takes(self, address: str) -> str:
        """An invite or a reply for this table is taken in place, because opening it afresh would
        close the links that this device still has. Gives what to say of it, if it is taken."""
        words = self.handshakes.take(address)
        if words:
            self.services.display.notify(words)
            self.presence.show([])
            self.services.display.draw()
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

    def wake(self) -> None:
        self._woken.set()

    def send_now(self) -> None:
        """A guest's messages need not wait for anything to be stored or drawn."""
        if self.following:
            self._send(self.node.outbox)
            self.node.outbox = []
        self.wake()

    def _send(self, outbox: list[tuple[str, str]]) -> None:
        for link, text in outbox:
            self.links.send(link, text)

    async def _run(self) -> None:
        node = self.node
        while True:
            self._woken.clear()
            node.tick(self.now)
            outbox, news, node.outbox, node.news = node.outbox, node.news, [], []
            self._follow_journal()
            if self.hosting:
                await self._store()
            self._send(outbox)
            self._hear(news)
            if news and not (node.journal and node.journal.winners):
                await wait(self._woken, PAINT)
            await self._store()
            await wait(self._woken, TICK)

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
                self.services.background.spawn(_quietly(old.write()))
        if node.journal and not self.save:
            summary = Summary(
                id=new_id(), config=self.config(), mine=node.seats, table=self.place.id
            )
            self.save = Save(self.services.ports.store, summary, node.journal)
        if self.save and node.state.roster and node.state is not self.place.node:
            self.save.note(config=self.config(), mine=node.seats, wins=node.state.roster.wins)

    async def _store(self) -> None:
        """The place and the game in one write, so that a reload finds them agreeing."""
        self._follow_journal()
        node, save = self.node, self.save
        state = (
            node.state,
            self.place.via,
            save,
            save and (len(save.journal.lines), save.summary.continued),
        )
        if state == self._stored:
            return
        self._stored = state
        self.place = self.place.model_copy(
            update={"node": node.state, "save": save and save.summary.id}
        )
        record = {self.place.key: self.place.model_dump_json()}
        try:
            await self.services.saved.try_to_store(
                save.write(record) if save else self.services.ports.store.write(record)
            )
        except Overtaken:
            self._give_way()


async def _quietly(writing: Work) -> None:
    with suppress(StorageFailed, Overtaken):
        await writing
