"""Opening a table for guests. Nothing outside the site is contacted until the host has chosen."""

import secrets
import time

from htpy import Node

from algarabia.match.config import TableConfig
from algarabia.net.invites import VIAS, Via
from algarabia.net.node import NodeState
from algarabia.net.roster import Member, Roster, device_of
from algarabia.shell.ids import new_id
from algarabia.shell.links import config_of
from algarabia.shell.net.connection import Connection
from algarabia.shell.net.rooms import RoomRecord, places
from algarabia.shell.net.ui import inviting
from algarabia.shell.routes import Route, one_of
from algarabia.shell.screen import Screen
from algarabia.shell.services import Services
from algarabia.ui.verbs import verb


class Where(Screen):
    name = "where"

    def __init__(self, services: Services, config: TableConfig, has_group: bool) -> None:
        self.services = services
        self._config = config
        self._has_group = has_group
        self._same_link = True

    def render(self) -> Node:
        return inviting.where(
            self.services.games[self._config.game], self._same_link if self._has_group else None
        )

    def change(self, name: str, value: str) -> None:
        self._same_link = bool(value)

    @verb("via")
    async def do_via(self, via: str) -> None:
        await host(self.services, self._config, one_of("via", via, VIAS), self._same_link)


async def _group(services: Services) -> RoomRecord | None:
    return next(
        (
            each
            for each in await places(services.ports.store, services.games)
            if each.founder and each.via == "relay"
        ),
        None,
    )


async def ask_where(services: Services, config: TableConfig) -> None:
    # A deck that won't do should be known before anyone is invited.
    await services.games[config.game].game_for(config, services.ports)
    services.display.show(Where(services, config, await _group(services) is not None))


async def host(services: Services, config: TableConfig, via: Via, same_link: bool = True) -> None:
    """With one link, the group's link and this device's token are those of its last table."""
    last = await _group(services) if via == "relay" and same_link else None
    token = last.node.token if last else secrets.token_hex(16)
    seats, here = list(config.seats), config.here
    if here and not seats[here[0]].name:
        seats[here[0]] = seats[here[0]].model_copy(
            update={"name": services.preferences.settings.name}
        )
    name = seats[here[0]].name if here else services.preferences.settings.name
    roster = Roster(
        opened=max(int(time.time()), last.opened + 1 if last else 0),
        game=config.game,
        rules=config.rules,
        seats=tuple(seats),
        owners=tuple(device_of(token) if seat in here else "" for seat in range(len(seats))),
        members=(Member(id=device_of(token), name=name),),
        timer=config.timer,
    )
    term = last.node.term if last else 0
    state = NodeState(token=token, name=name, term=term, host=device_of(token), roster=roster)
    room = last.room if last else secrets.token_hex(16)
    await Connection(
        services, RoomRecord(id=new_id(), via=via, room=room, founder=True, node=state), None
    ).start()


async def open_host(services: Services, route: Route) -> None:
    config = config_of(route, services.games.named_by(route), with_guests=True)
    if "via" in route.options:
        await services.games[config.game].game_for(config, services.ports)
        await host(services, config, route.choice("via", VIAS, "direct"))
    else:
        await ask_where(services, config)
