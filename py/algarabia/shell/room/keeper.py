"""Stores a room's record and its match's save, in one write, so that they always agree."""

from collections.abc import Sequence
from contextlib import suppress

from algarabia.core.formats import Unreadable
from algarabia.match.summary import Summary
from algarabia.net.local import Local
from algarabia.shell.ids import new_id
from algarabia.shell.ports import Overtaken, StorageFailed, Store
from algarabia.shell.room.records import RoomRecord
from algarabia.shell.save import Save
from algarabia.shell.saved import SavedGames

MOST_FRIENDS = 16


class Keeper:
    def __init__(self, record: RoomRecord, save: Save | None, store: Store, saved: SavedGames):
        self.record, self.save = record, save
        self._store, self._saved = store, saved
        self._left: list[Save] = []
        """Unfinished saves whose match has been left, until that has been stored."""
        self._shelved: Save | None = None
        self._stored_record: RoomRecord | None = None
        self._stored_save: object = None
        self._failed = False

    def note(self, **changes: object) -> None:
        self.record = self.record.model_copy(update=changes)

    async def absorb(self, tables: Sequence[RoomRecord]) -> None:
        """Make one room of this and the older tables on its link. Their games can be replayed."""
        if not tables:
            return
        self.note(aliases=(*self.record.aliases, *(each.id for each in tables)))
        with suppress(StorageFailed, Overtaken):
            for table in tables:
                with suppress(Unreadable):
                    save = await self._saved.open(table.save) if table.save else None
                    if save and not save.journal.winners:
                        await save.abandon()
            own = {self.record.key: self.record.model_dump_json()}
            await self._store.write(own | dict.fromkeys(each.key for each in tables))

    async def forget(self) -> None:
        if self.save and not self.save.journal.winners:
            await self.save.abandon()
        await self._store.write({self.record.key: None})

    def follow(self, local: Local) -> None:
        """Take in what has changed at the node. Each deal has a save of its own."""
        roster, old = local.state.roster, self.save
        if old and old.journal is not local.journal:
            self.save = None
            if not old.journal.winners:
                self._left.append(old)
                self._shelved = old
        if roster and local.journal and not self.save:
            if self._shelved and self._shelved.journal is local.journal:
                self.save = self._shelved
                self._left = [each for each in self._left if each is not self.save]
                self.save.note(abandoned=False)
            else:
                config = roster.config_for(local.device)
                summary = Summary(id=new_id(), config=config, mine=(), table=self.record.id)
                self.save = self._saved.new(summary, local.journal)
        if self.save and roster and (local.state is not self.record.node or self.save is not old):
            config = roster.config_for(local.device)
            self.save.note(config=config, mine=local.seats, wins=roster.wins)
        save = self.save and self.save.summary.id
        if local.state is not self.record.node or save != self.record.save:
            hosts_lobby = local.phase == "lobby" and local.state.host == local.device
            used = self.record.used + (save != self.record.save)  # Of two backups, this is later.
            self.note(node=local.state, save=save, hosts_lobby=hosts_lobby, used=used)
        if self.record.is_playing != (local.phase == "playing"):
            self.note(is_playing=local.phase == "playing")
        names = {device: beat.name for device, beat in local.heard().items()}
        if not names.items() <= self.record.friends.items():
            self.note(friends=dict([*(self.record.friends | names).items()][-MOST_FRIENDS:]))

    async def store(self) -> None:
        """Write what has changed. Raises Overtaken if another tab has played on."""
        while self._left:
            with suppress(StorageFailed, Overtaken):
                await self._left.pop().abandon()
        record, save = self.record, self.save
        state = save and (save, len(save.journal.lines), save.summary.continued)
        if record is self._stored_record and state == self._stored_save:
            return
        is_stored = record is self._stored_record and not self._failed
        changes = {} if is_stored else {record.key: record.model_dump_json()}
        self._stored_record, self._stored_save = record, state
        writing = save.write(changes) if save else self._store.write(changes)
        self._failed = not await self._saved.try_to_store(writing, save)
