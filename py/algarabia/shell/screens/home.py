"""The home screen."""

from collections.abc import Callable

from htpy import Node

from algarabia.shell.display import Display
from algarabia.shell.game_list import GameList
from algarabia.shell.ports import Device, Site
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
        site: Site,
        device: Device,
        display: Display,
        back_up: Callable[[], Work],
    ) -> None:
        self._games, self._saves = games, saves
        self._site, self._device, self._display = site, device, display
        self._back_up = back_up

    def render(self) -> Node:
        summaries, unreadable = self._saves
        return home.home(
            self._games,
            unfinished=next((each for each in summaries if each.is_open), None),
            last=next(iter(summaries), None),
            news=news.news(self._site.update_waits, self._device.install, len(unreadable)),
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
        from algarabia.shell.backup import Backups

        await Backups(ports, services.preferences, games).download()

    saves = await services.saved.all()
    return HomeScreen(games, saves, ports.site, ports.device, services.display, back_up)
