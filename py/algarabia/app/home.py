"""The home screen."""

from typing import TYPE_CHECKING

from htpy import Node

from algarabia.app.routes import Route
from algarabia.app.saved import Shelf
from algarabia.app.screen import Screen
from algarabia.ui import home, news

if TYPE_CHECKING:
    from algarabia.app.app import App


class Home(Screen):
    name = "home"

    def __init__(self, app: "App", shelf: Shelf) -> None:
        super().__init__(app)
        self.shelf = shelf

    def render(self) -> Node:
        summaries, app = self.shelf.summaries, self.app
        return home.home(
            unfinished=next((each for each in summaries if each.is_open), None),
            last=next(iter(summaries), None),
            news=news.news(app.site.update_waits, app.device.install, len(self.shelf.unreadable)),
        )

    def do_install(self) -> None:
        if self.app.device.install == "iphone":
            self.app.ask(news.iphone_steps)
        else:
            self.app.device.offer_install()

    async def do_back_up(self) -> None:
        from algarabia.app.backup import download_backup

        await download_backup(self.app)


async def open_home(app: "App", route: Route) -> Screen:
    return Home(app, await app.saved.shelf())
