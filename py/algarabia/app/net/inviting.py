"""Opening a table for guests. Nothing outside the site is contacted until the host has chosen."""

import secrets
import time
from typing import TYPE_CHECKING

from htpy import Node

from algarabia.app.dealing import game_for, new_id
from algarabia.app.links import plan_of
from algarabia.app.net.connection import Connection
from algarabia.app.net.places import Place, places, rules_of
from algarabia.app.routes import Route, one_of
from algarabia.app.screen import Screen
from algarabia.plan import Plan
from algarabia.table.net.invites import VIAS, Via
from algarabia.table.net.node import Memo
from algarabia.table.net.roster import Member, Roster, device_of
from algarabia.ui.net import inviting

if TYPE_CHECKING:
    from algarabia.app.app import App


class Where(Screen):
    name = "where"

    def __init__(self, app: "App", plan: Plan, has_group: bool) -> None:
        super().__init__(app)
        self._plan = plan
        self._has_group = has_group
        self._same_link = True

    def render(self) -> Node:
        return inviting.where(self._plan.game, self._same_link if self._has_group else None)

    def change(self, name: str, value: str) -> None:
        self._same_link = bool(value)

    async def do_via(self, via: str) -> None:
        await host(self.app, self._plan, one_of("via", via, VIAS), self._same_link)


async def _group(app: "App") -> Place | None:
    return next(
        (each for each in await places(app.store) if each.founder and each.via == "relay"), None
    )


async def ask_where(app: "App", plan: Plan) -> None:
    await game_for(
        plan, app.ports
    )  # A deck that won't do should be known before anyone is invited.
    app.show(Where(app, plan, await _group(app) is not None))


async def host(app: "App", plan: Plan, via: Via, same_link: bool = True) -> None:
    """With one link, the group's link and this device's token are those of its last table."""
    last = await _group(app) if via == "relay" and same_link else None
    token = last.memo.token if last else secrets.token_hex(16)
    seats, here = list(plan.seats), plan.here
    if here and not seats[here[0]].name:
        seats[here[0]] = seats[here[0]].model_copy(update={"name": app.settings.name})
    name = seats[here[0]].name if here else app.settings.name
    roster = Roster(
        opened=max(int(time.time()), last.opened + 1 if last else 0),
        plan=rules_of(plan),
        seats=tuple(seats),
        owners=tuple(device_of(token) if seat in here else "" for seat in range(len(seats))),
        members=(Member(id=device_of(token), name=name),),
        timer=plan.timer,
    )
    term = last.memo.term if last else 0
    memo = Memo(token=token, name=name, term=term, host=device_of(token), roster=roster)
    room = last.room if last else secrets.token_hex(16)
    await Connection(
        app, Place(id=new_id(), via=via, room=room, founder=True, memo=memo), None
    ).start()


async def open_host(app: "App", route: Route) -> None:
    plan = plan_of(route, with_guests=True)
    if "via" in route.options:
        await game_for(plan, app.ports)
        await host(app, plan, route.choice("via", VIAS, "direct"))
    else:
        await ask_where(app, plan)
