"""What a device keeps of each table with guests, to return to its place there."""

from contextlib import suppress
from typing import Literal

from pydantic import Field

from algarabia.core import migrations
from algarabia.core.formats import Format
from algarabia.core.model import Model
from algarabia.match.kinds import Games, kind_named
from algarabia.match.summary import Id
from algarabia.net.invites import Via
from algarabia.net.node import NodeState
from algarabia.net.roster import device_of
from algarabia.shell.ports import StorageFailed, Store


class RoomRecord(Model):
    format: Literal[2] = 2
    id: Id
    via: Via
    room: str = Field(pattern=r"^[0-9a-f]{32}$")
    founder: bool = False
    """This device made the link, which serves its next table too."""
    node: NodeState
    save: Id | None = None

    @property
    def key(self) -> str:
        return f"table/{self.id}"

    @property
    def lock(self) -> str:
        """Only one tab at a time may speak for a device."""
        return device_of(self.node.token)

    @property
    def opened(self) -> int:
        return self.node.roster.opened if self.node.roster else 0


ROOM = Format(RoomRecord, migrations.room_1)


async def places(store: Store, games: Games) -> list[RoomRecord]:
    """List the tables that this device can return to, the latest first."""
    found = []
    with suppress(StorageFailed):
        for text in (await store.scan("table/")).values():
            with suppress(ValueError):
                found.append(_checked(ROOM.read(text), games))
    return sorted(found, key=lambda place: -place.opened)


def _checked(place: RoomRecord, games: Games) -> RoomRecord:
    if roster := place.node.roster:
        kind_named(roster.game, games).check(roster.config_for(""))
    return place
