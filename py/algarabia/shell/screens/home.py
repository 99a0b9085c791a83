"""The home screen."""

from collections.abc import Awaitable, Callable, Container
from contextlib import suppress
from functools import partial

from htpy import Node

from algarabia.shell.display import Display
from algarabia.shell.game_list import GameList
from algarabia.shell.game_module import AnyModule
from algarabia.shell.ports import Device, Ports, Site, StorageFailed, Unreachable
from algarabia.shell.routes import Route
from algarabia.shell.saved import SaveList
from algarabia.shell.screen import Screen
from algarabia.shell.services import Services
from algarabia.shell.tasks import Work
from algarabia.shell.ui import home, news
from algarabia.ui.verbs import verb


class HomeScreen(Screen):
    name = "home"

    def __init__(
        self,
        games: GameList,
        saves: SaveList,
        rooms: Callable[[], Node],
        site: Site,
        device: Device,
        display: Display,
        back_up: Callable[[], Work],
        set_up: Container[str],
        daily_note: Callable[[AnyModule], Awaitable[Callable[[], str] | None]],
    ) -> None:
        self._games, self._saves, self._rooms = games, saves, rooms
        self._site, self._device, self._display = site, device, display
        self._back_up, self._set_up = back_up, set_up
        self._daily_note = daily_note
        self._daily: Callable[[], str] | None = None

    def begin(self) -> None:
        self.spawn(self._remind())

    async def _remind(self) -> None:
        with suppress(StorageFailed, Unreachable):
            for game in self._games.values():
                if note := await self._daily_note(game):
                    self._daily = note
                    self._display.draw()

    def render(self) -> Node:
        summaries, unreadable = self._saves
        return home.home(
            self._games,
            unfinished=next((each for each in summaries if each.is_open), None),
            last=next((each for each in summaries[:1] if not each.table), None),
            rooms=self._rooms(),
            news=news.news(self._site.update_waits, self._device.install, len(unreadable)),
            set_up=self._set_up,
            daily=self._daily() if self._daily else "",
        )

    @verb("install")
    def install(self) -> None:
        if self._device.install == "iphone":
            self._display.ask(news.iphone_steps)
        else:
            self._device.offer_install()

    @verb("back_up")
    def back_up(self) -> Work:
        return self._back_up()


async def open_home(services: Services, route: Route) -> Screen:
    ports, games = services.ports, services.games

    async def back_up() -> None:
        await ports.site.load_code()
        from algarabia.shell.backup.backups import Backups

        await Backups.of(services).download()

    saves = await services.saved.all()
    return HomeScreen(
        games,
        saves,
        await _rooms(ports, games),
        ports.site,
        ports.device,
        services.display,
        back_up,
        services.preferences.settings.usual_rules,
        lambda game: game.daily_note(ports),
    )


async def _rooms(ports: Ports, games: GameList) -> Callable[[], Node]:
    """Give what draws the list of rooms. A device that has none loads none of their code."""
    try:
        if not await ports.store.scan("table/"):
            return lambda: None
    except StorageFailed:
        return lambda: None
    await ports.site.load_code()
    from algarabia.shell.room.records import Rooms
    from algarabia.shell.room.ui.names import room_list

    return partial(room_list, await Rooms(ports.store, games).all(), games)
