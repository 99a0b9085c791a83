"""The screen of a device's games."""

from typing import TYPE_CHECKING

from htpy import Node

from algarabia.app import backup
from algarabia.app.library import unreadable_words
from algarabia.app.ports import Upload
from algarabia.app.routes import Route
from algarabia.app.saved import Shelf
from algarabia.app.screen import Screen
from algarabia.ui import games as ui
from algarabia.ui import news, pages
from algarabia.ui.i18n import _

if TYPE_CHECKING:
    from algarabia.app.app import App


class Games(Screen):
    name = "games"

    def __init__(self, app: "App", shelf: Shelf) -> None:
        super().__init__(app)
        self._shelf = shelf
        self._shown = ui.PAGE

    def title(self) -> str:
        return _("Your games")

    def render(self) -> Node:
        why = {save: unreadable_words(error) for save, error in self._shelf.unreadable.items()}
        update = self.app.site.update_waits and news.update_offer()
        return ui.games(self._shelf.summaries, why, self._shown, update)

    def do_more(self) -> None:
        self._shown += ui.PAGE

    def do_ask_delete(self, save: str) -> None:
        self.app.ask(lambda: pages.confirm(_("Delete this game?"), _("Delete"), "delete", save))

    async def do_delete(self, save: str) -> None:
        self.app.ask(None)
        await self.app.saved.delete(save)
        self._shelf = await self.app.saved.shelf()

    async def do_back_up(self) -> None:
        await backup.download_backup(self.app)

    async def receive(self, upload: Upload) -> None:
        restored = await backup.restore(self.app, upload)
        self._shelf = await self.app.saved.shelf()
        self.app.notify(ui.restored(*restored))


async def open_games(app: "App", route: Route) -> Screen:
    return Games(app, await app.saved.shelf())
