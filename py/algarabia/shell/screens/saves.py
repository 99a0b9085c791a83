"""The screen of a device's games, with its backup."""

from htpy import Node

from algarabia.shell.backup import Backups
from algarabia.shell.display import Display
from algarabia.shell.game_list import GameList
from algarabia.shell.ports import Site, Upload
from algarabia.shell.routes import Route
from algarabia.shell.saved import SavedGames, SaveList
from algarabia.shell.screen import Screen
from algarabia.shell.services import Services, SessionSlot
from algarabia.shell.ui import news
from algarabia.shell.ui import saves as ui
from algarabia.ui import pages
from algarabia.ui.i18n import _
from algarabia.ui.verbs import verb


class SavesScreen(Screen):
    """The screen that lists the device's games, and backs them up."""

    name = "games"

    def __init__(
        self,
        saves: SaveList,
        games: GameList,
        saved: SavedGames,
        backups: Backups,
        site: Site,
        display: Display,
        session: SessionSlot,
    ) -> None:
        self._saves, self._games, self._saved = saves, games, saved
        self._backups, self._site, self._display = backups, site, display
        self._shown, self._session = ui.PAGE, session

    def title(self) -> str:
        return _("Your games")

    def render(self) -> Node:
        summaries, unreadable = self._saves
        why = {save: pages.unreadable_words(error) for save, error in unreadable.items()}
        update = self._site.update_waits and news.update_offer()
        return ui.saves(self._games, summaries, why, self._shown, update)

    @verb("more")
    def show_more(self) -> None:
        self._shown += ui.PAGE

    @verb("ask_delete")
    def ask_delete(self, save: str) -> None:
        shared = any(s.id == save and s.table and s.is_open for s in self._saves.summaries)
        about = _("Friends are in this game. They can carry it on without you.") if shared else ""
        self._display.ask(
            lambda: pages.confirm(_("Delete this game?"), _("Delete"), "delete", save, about=about)
        )

    @verb("delete")
    async def delete(self, save: str) -> None:
        self._display.ask(None)
        if self._session.current:
            self._session.current.let_go(save)
        await self._saved.delete(save)
        self._saves = await self._saved.all()

    @verb("back_up")
    async def back_up(self) -> None:
        await self._backups.download()

    async def receive(self, upload: Upload) -> None:
        restored = await self._backups.restore(upload)
        self._saves = await self._saved.all()
        self._display.notify(ui.restored(*restored))


async def open_games(services: Services, route: Route) -> Screen:
    games, saved, ports = services.games, services.saved, services.ports
    backups = Backups(ports, services.preferences, games)
    return SavesScreen(
        await saved.all(), games, saved, backups, ports.site, services.display, services.session
    )
