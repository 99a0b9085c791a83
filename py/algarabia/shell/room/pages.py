"""Opens the addresses that lead into a room, and wires a session to its screens."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from algarabia.core.formats import Unreadable
from algarabia.match.config import TableConfig
from algarabia.match.seats import Seat
from algarabia.match.summary import Summary
from algarabia.net.invites import VIAS, Ticket, Via
from algarabia.net.local import NodeState
from algarabia.net.parcels import OtherProtocol
from algarabia.shell.links import config_of
from algarabia.shell.room.controls import MatchControls
from algarabia.shell.room.entering import (
    FindScreen,
    InviteScreen,
    StrayReplyScreen,
    SwitchScreen,
    WhereScreen,
)
from algarabia.shell.room.keeper import Keeper
from algarabia.shell.room.link_controls import LinkControls
from algarabia.shell.room.loading import GameLoader
from algarabia.shell.room.records import RoomRecord, Rooms
from algarabia.shell.room.scanning import read_ticket
from algarabia.shell.room.session import RoomSession, Surroundings
from algarabia.shell.room.ui import joining
from algarabia.shell.room.view import RoomView
from algarabia.shell.routes import Route, UserError
from algarabia.shell.screen import Screen, StaticScreen
from algarabia.shell.services import Services
from algarabia.shell.table.screen import table_screen
from algarabia.ui.i18n import _


def _rooms(services: Services) -> Rooms:
    return Rooms(services.ports.store, services.games)


def _connected(services: Services, name: str) -> RoomView | None:
    view = services.session.current
    if not isinstance(view, RoomView):
        return None
    record = view.session.keeper.record
    return view if name in (record.id, *record.aliases) else None


async def enter(services: Services, record: RoomRecord) -> RoomView:
    """Connect to a room, in place of any other, unless it is connected already."""
    view = _connected(services, record.id)
    if view and view.session.keeper.record.secret == record.secret:
        return view
    ports, games, display = services.ports, services.games, services.display
    network = ports.network()
    crypto, loader = await network.crypto(), GameLoader(ports.site)
    if record.node.roster:
        await loader.try_once(record.node.roster.game)
    services.session.leave()
    try:
        save = await services.saved.open(record.save) if record.save else None
    except Unreadable:
        save = None  # The host, or whoever takes over, sends the game again.
    keeper = Keeper(record, save, ports.store, services.saved)
    await keeper.absorb(await _rooms(services).older_tables(record))
    services.session.leave()  # Another may have been entered meanwhile.
    around = Surroundings(ports, games, services.preferences, services.background)
    session = RoomSession(keeper, crypto, loader, around)
    controls = (
        MatchControls(session, games, display, services.preferences),
        LinkControls(session, network, display, services.sharing, services.navigator),
    )
    services.session.current = view = RoomView(
        session,
        controls,
        partial(table_screen, services=services),
        games,
        display,
        services.effects,
        services.navigator,
        services.session,
    )
    view.endings.append(network.take_links(view.takes_from_tab))
    try:
        await session.start()
    except asyncio.CancelledError:  # Another page was opened. Half started, it would never run.
        if services.session.current is view:
            services.session.leave()
        raise
    return view


async def open_table(services: Services, route: Route) -> Screen | None:
    view, other = _connected(services, route.subject), services.session.current
    if view is None:
        record = await _record(services, route.subject)
        status = other.session.status if isinstance(other, RoomView) else None
        if status and status.phase == "playing" and status.friends:
            return SwitchScreen(status, services.session, services.navigator)
        view = await enter(services, record)
    view.show()
    return None


async def _record(services: Services, name: str) -> RoomRecord:
    view = _connected(services, name)
    record = view.session.keeper.record if view else await _rooms(services).by_id(name)
    if record is None:
        raise UserError(_("This room is not on this device. Ask a friend for its link."))
    return record


# Hosting.


async def _host(
    services: Services, config: TableConfig, is_open: bool, where: RoomRecord | Via
) -> None:
    if isinstance(where, RoomRecord):
        record = await _record(services, where.id)
    else:
        record = RoomRecord.new(where, NodeState(name=services.preferences.settings.name))
    view = await enter(services, record)
    view.session.open_match(config, is_open)
    view.session.publish()
    view.show()


async def invite_friends(
    services: Services, config: TableConfig, is_open: bool, via: Via | None = None, room: str = ""
) -> None:
    """Open a table in a room. Without `room`, a new one is made by `via`; the host is asked if
    there is neither, or if the device has rooms that could be meant."""
    game = services.games[config.game]
    await game.game_for(config, services.ports)  # A deck that won't do is known before any invite.
    host = partial(_host, services, config, is_open)
    if room:
        record, view = await _record(services, room), _connected(services, room)
        if view and view.session.change_rules(config):
            view.show()
            return
        await _host(
            services,
            _seating(config, record.node.sitters, game.seats_under(config.rules)),
            is_open,
            record,
        )
        return
    known = [each for each in await _rooms(services).all() if each.company()]
    known = [each for each in known if via != "direct" or each.via == via]
    if via and not known:
        await host(via)
    else:
        ends = partial(_what_ends, services, games=(await services.saved.all()).summaries)
        services.display.show(WhereScreen(game, known, ends, host, services.display))


async def room_table(
    services: Services, room: str
) -> tuple[TableConfig | None, Callable[[TableConfig], str]]:
    """Give a room's present table, and what words the cost of setting up another there."""
    record, games = await _record(services, room), (await services.saved.all()).summaries
    roster = record.node.roster

    def cost(config: TableConfig) -> str:
        view = _connected(services, room)
        now = view.session.keeper.record.node.roster if view else roster
        is_same = now and (config.game, config.best_of) == (now.game, now.best_of)
        return "" if now and is_same and not now.is_dealt else _what_ends(services, record, games)

    return roster.config_for("") if roster else None, cost


def _what_ends(services: Services, record: RoomRecord, games: Sequence[Summary]) -> str:
    """Say what a new table in this room would end now: a game, a series, both or nothing."""
    if view := _connected(services, record.id):
        if view.session.is_guest_in_play:
            return ""  # The table will be refused.
        record, save = view.session.keeper.record, view.session.keeper.save
        games = [save.summary, *games] if save else games
    roster, last = record.node.roster, next((g for g in games if g.table == record.id), None)
    if roster and (record.is_playing or not roster.is_dealt):
        has_score = roster.best_of > 1 and any(roster.wins)
    else:
        has_score = bool(last and last.leads_on)
    ends = {
        _("A new game ends the one that is under way."): record.is_playing,
        _("This ends the series that is under way, and clears its score."): has_score,
    }
    return " ".join(words for words, is_so in ends.items() if is_so)


def _seating(config: TableConfig, sitters: Sequence[str], counts: range) -> TableConfig:
    """Seat the people who play on this device, with the other seats free."""
    own = [Seat(name=name) for name in sitters[: counts[-1]]]
    return config.but(seats=[*own, *[Seat(guest=True)] * (len(config.seats) - len(own))])


async def open_host(services: Services, route: Route) -> None:
    """Open a lobby from a link. With `via=relay` it is in the room that this device made, if it
    has made just one."""
    game = services.games.named_by(route)
    config = config_of(route, game, with_guests=True)
    if "via" not in route.options:
        await invite_friends(services, config, is_open=False)
        return
    via = route.choice("via", VIAS, "direct")
    await game.game_for(config, services.ports)
    own = [r for r in await _rooms(services).all() if r.founder and r.via == via == "relay"]
    await _host(services, config, False, own[0] if len(own) == 1 else via)


# Joining.


async def open_join(services: Services, route: Route) -> Screen | str:
    if not route.subject:
        return FindScreen(services.ports.network, services.display, services.navigator)
    try:
        ticket = read_ticket(route.subject)
    except OtherProtocol:
        return StaticScreen("update", joining.outdated)
    if (ticket.description is None) != (ticket.via == "relay"):
        raise UserError(_("This link was cut short or changed on the way. Ask for it again."))
    rooms, store = _rooms(services), services.ports.store
    places = await rooms.places_at(ticket.secret)
    relinked = [each for each in await rooms.all() if ticket.root and each.lineage == ticket.root]
    idle = [each for each in places if not await store.is_held(each.key)]
    if idle and idle[0].via == "relay" and ticket.via == "relay":
        return idle[0].address
    place = next(iter(idle + places + relinked), None)
    if place and ticket.description and ticket.number in place.answered and place in idle:
        raise UserError(joining.taken_words("used"))
    known = None
    if place:
        # The host of a lobby in another tab may be trying the invite as a second player.
        known = joining.Known(
            place.node.name, place not in places or place in idle or not place.hosts_lobby
        )
    return InviteScreen(
        ticket,
        services.games.get(ticket.game),
        known,
        "" if place else services.preferences.settings.name,
        partial(_join, services, ticket, place is None),
        lambda: _come_back(services, ticket, place),
    )


async def _join(
    services: Services,
    ticket: Ticket,
    is_owner: bool,
    name: str,
    sitters: Sequence[str],
    typed: bool,
) -> None:
    if typed and is_owner:
        services.preferences.change(name=name)
    record = RoomRecord.invited(ticket, NodeState(name=name, sitters=tuple(sitters)))
    await _arrive(services, record, ticket)


async def _come_back(services: Services, ticket: Ticket, place: RoomRecord | None) -> None:
    assert place
    ports, address = services.ports, services.display.address
    held = ticket.description and await ports.store.is_held(place.key)
    if held and (words := await ports.network().hand_over(address)):
        services.display.show(StaticScreen("elsewhere", lambda: joining.handed_over(words)))
        return
    record = await _record(services, place.id)
    await _arrive(services, record.relinked(ticket.secret, ticket.edition), ticket)


async def _arrive(services: Services, record: RoomRecord, ticket: Ticket) -> None:
    view = await enter(services, record)
    view.session.go_via(ticket.via, upgrade_only=True)
    if ticket.description:
        view.session.answer(ticket)
    view.show()


async def open_reply(services: Services, route: Route) -> Screen:
    try:
        read_ticket(route.subject)
    except OtherProtocol:
        return StaticScreen("update", joining.outdated)
    return StrayReplyScreen(services.ports.site.url + services.display.address, services.sharing)
