"""What a device keeps of each table with guests, to return to its place there."""

from contextlib import suppress
from typing import Literal

from pydantic import Field, JsonValue

from algarabia.app.ports import StorageFailed, Store
from algarabia.game import Model
from algarabia.plan import Plan
from algarabia.summary import Id
from algarabia.table.journal import Journal
from algarabia.table.net.invites import Via
from algarabia.table.net.node import Memo
from algarabia.table.net.roster import Roster, device_of
from algarabia.versions import Unreadable, read_stored


class Place(Model):
    format: Literal[1] = 1
    id: Id
    via: Via
    room: str = Field(pattern=r"^[0-9a-f]{32}$")
    founder: bool = False
    """This device made the link, which serves its next table too."""
    memo: Memo
    save: Id | None = None

    @property
    def key(self) -> str:
        return f"table/{self.id}"

    @property
    def lock(self) -> str:
        """Only one tab at a time may speak for a device."""
        return device_of(self.memo.token)

    @property
    def opened(self) -> int:
        return self.memo.roster.opened if self.memo.roster else 0


async def places(store: Store) -> list[Place]:
    """The latest table first."""
    found = []
    with suppress(StorageFailed):
        for text in (await store.scan("table/")).values():
            with suppress(Unreadable):
                found.append(read_stored(Place, text))
    return sorted(found, key=lambda place: -place.opened)


def plan_of(roster: Roster, device: str) -> Plan:
    """As this device sees it: whoever is not here is a guest. Raises ValueError."""
    if not isinstance(roster.plan, dict):
        raise ValueError("the table has no rules")
    seats = [
        seat.model_copy(update={"guest": not seat.bot and owner != device})
        for seat, owner in zip(roster.seats, roster.owners, strict=True)
    ]
    return Plan.model_validate({**roster.plan, "seats": seats, "timer": roster.timer})


def check_table(roster: Roster, journal: Journal | None) -> None:
    plan = plan_of(roster, "")
    if journal and (journal.game.name, journal.game.seats) != (plan.game, len(plan.seats)):
        raise ValueError("the game is not the table's")


def rules_of(plan: Plan) -> JsonValue:
    """The part of a plan that the roster doesn't hold itself."""
    return plan.model_dump(mode="json", exclude={"seats", "timer"})
