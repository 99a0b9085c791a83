"""The screen of a device's games, with its backup."""

from htpy import Node

from algarabia.shell.backup.backups import Backups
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
        self._chosen: set[str] | None = None
        """The games that are ticked, while several are being chosen."""
        self._doomed: set[str] = set()

    def title(self) -> str:
        return _("Your games")

    def render(self) -> Node:
        summaries, unreadable = self._saves
        why = {save: pages.unreadable_words(error) for save, error in unreadable.items()}
        update = self._site.update_waits and news.update_offer()
        return ui.saves(
            self._games, summaries, why, self._shown, update, self._chosen, self._backups.report
        )

    @verb("more")
    def show_more(self) -> None:
        self._shown += ui.PAGE

    @verb("choose")
    def start_or_stop_choosing(self) -> None:
        self._chosen = set() if self._chosen is None else None

    @verb("choose_finished")
    def choose_finished(self) -> None:
        finished = {each.id for each in self._saves.summaries if each.winners}
        self._chosen = finished | (self._chosen or set())

    def change(self, name: str, value: str) -> None:
        if self._chosen is not None:
            (self._chosen.add if value else self._chosen.discard)(name.removeprefix("chosen."))

    @verb("ask_delete")
    def ask_delete(self, *save: str) -> None:
        """Ask about one game, or else about those that have been chosen."""
        self._doomed = set(save) or set(self._chosen or ())
        summaries = [each for each in self._saves.summaries if each.id in self._doomed]
        self._display.ask(
            lambda: ui.delete_question(self._games, summaries, len(self._doomed), save)
        )

    @verb("delete")
    async def delete(self, *_save: str) -> None:
        self._display.ask(None)
        for save in self._doomed:
            if self._session.current:
                self._session.current.let_go(save)
            await self._saved.delete(save)
        self._saves, self._chosen = await self._saved.all(), None

    @verb("back_up")
    async def back_up(self) -> None:
        await self._backups.download()

    async def receive(self, upload: Upload) -> None:
        await self._backups.restore(upload)
        self._saves = await self._saved.all()

    def begin(self) -> None:
        self._backups.tell_of_interruption()
        if self._display.shows_progress:
            self.spawn(self._list_when_restored())

    async def _list_when_restored(self) -> None:
        await self._display.progress_ended.wait()
        self._saves = await self._saved.all()
        self._display.draw()


async def open_games(services: Services, route: Route) -> Screen:
    games, saved, site = services.games, services.saved, services.ports.site
    return SavesScreen(
        await saved.all(),
        games,
        saved,
        Backups.of(services),
        site,
        services.display,
        services.session,
    )
