"""What a device keeps of each room, to return to its place there."""

import hashlib
import secrets
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from algarabia.core import migrations
from algarabia.core.formats import Format
from algarabia.core.model import Model
from algarabia.match.kinds import Games, kind_named
from algarabia.match.seats import Name
from algarabia.match.summary import Id
from algarabia.net.identity import Code
from algarabia.net.invites import Ticket, Via
from algarabia.net.local import NodeState
from algarabia.shell.ids import new_id
from algarabia.shell.ports import StorageFailed, Store

PREFIX = "table/"
Secret = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{32}$")]


def _root_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()[:16]


class RoomRecord(Model):
    format: Literal[2] = 2
    id: Id
    via: Via
    secret: Secret
    """What the room's link holds."""
    root: Code = ""
    """The first link's `lineage`, once the room has had a new one."""
    edition: int = Field(default=0, ge=0, le=65_535)
    """How many links it had before this one."""
    retired: tuple[Secret, ...] = ()
    """The secrets of its earlier links."""
    founder: bool = False
    """Whether this device made the room."""
    used: float = Field(default=0, ge=0, le=10**12)
    """When it was last opened or dealt in, in seconds since 1970."""
    friends: dict[Code, Name] = Field(default_factory=dict)
    """The others who have been here, the latest last."""
    answered: tuple[int, ...] = ()
    """The numbers of the last reply-link invites that this device has used."""
    aliases: tuple[Id, ...] = ()
    """The ids of the tables from format 1 that became this room."""
    is_playing: bool = False
    """Whether a game was under way, when this was stored."""
    hosts_lobby: bool = False
    """Whether this device was the host of a lobby, when this was stored."""
    node: NodeState
    save: Id | None = None

    @classmethod
    def new(cls, via: Via, node: NodeState) -> "RoomRecord":
        return cls(id=new_id(), via=via, secret=secrets.token_hex(16), founder=True, node=node)

    @classmethod
    def invited(cls, ticket: Ticket, node: NodeState) -> "RoomRecord":
        link = {name: getattr(ticket, name) for name in ("via", "secret", "root", "edition")}
        return cls(id=new_id(), node=node, **link)

    @property
    def key(self) -> str:
        return PREFIX + self.id

    @property
    def address(self) -> str:
        return f"#/table/{self.id}"

    @property
    def lineage(self) -> str:
        """A name that every link of this room shares, and that gives none of them away."""
        return self.root or _root_of(self.secret)

    def knows(self, secret: str) -> bool:
        return secret in (self.secret, *self.retired) or _root_of(secret) == self.root

    def relinked(self, secret: str, edition: int) -> "RoomRecord":
        """Move to another of the room's links, unless it is an older one."""
        if self.knows(secret) or edition < self.edition:
            return self
        retired = (*self.retired, self.secret)[-50:]
        return self.but(
            secret=secret, root=self.lineage, edition=min(edition, 65_535), retired=retired
        )

    def merged(self, other: "RoomRecord") -> "RoomRecord":
        """Take the later of two copies of this record, with the results of both."""
        later, book = max(self, other, key=lambda each: each.used), self.node.book
        book = book.merged(other.node.book.name, other.node.book.results)
        return later.but(node=later.node.but(book=book))

    def company(self) -> list[str]:
        """Name the others who have been here."""
        roster, own = self.node.roster, self.node.name
        old = [each.name for each in roster.members if each.name != own] if roster else []
        return [name for name in dict.fromkeys(self.friends.values() or old) if name]


ROOM = Format(RoomRecord, migrations.room_1)


class Rooms:
    """Reads the device's rooms. Where storage fails there are none."""

    def __init__(self, store: Store, games: Games) -> None:
        self._store, self._games = store, games

    async def _stored(self) -> list[RoomRecord]:
        found = []
        with suppress(StorageFailed):
            for text in (await self._store.scan(PREFIX)).values():
                with suppress(ValueError):
                    found.append(self._checked(ROOM.read(text)))
        merged = {alias for each in found for alias in each.aliases}
        return sorted((each for each in found if each.id not in merged), key=lambda r: -r.used)

    def _checked(self, record: RoomRecord) -> RoomRecord:
        if roster := record.node.roster:
            kind_named(roster.game, self._games).check(roster.config_for(""))
        return record

    async def all(self) -> list[RoomRecord]:
        """List one record for each link, the latest first."""
        by_secret: dict[str, RoomRecord] = {}
        for record in await self._stored():
            by_secret.setdefault(record.secret, record)
        return list(by_secret.values())

    async def places_at(self, secret: str) -> list[RoomRecord]:
        """List this browser's places in a room: more than one, if several people have joined it
        from different tabs."""
        return [each for each in await self._stored() if each.knows(secret)]

    async def by_id(self, name: str) -> RoomRecord | None:
        return next((r for r in await self._stored() if name in (r.id, *r.aliases)), None)

    async def older_tables(self, record: RoomRecord) -> list[RoomRecord]:
        """List the other tables from format 1 that this device had on the same link."""
        same = record.secret, record.node.token
        stored = await self._stored() if record.node.token else []
        return [r for r in stored if (r.secret, r.node.token) == same and r.id != record.id]
