"""Games on this device alone."""

import hashlib
from collections.abc import Callable
from functools import partial
from typing import Any

from htpy import Node

from algarabia.core.formats import Unreadable
from algarabia.match.config import TableConfig, carried_over
from algarabia.match.journal import Journal
from algarabia.match.standings import Lineup
from algarabia.match.summary import Summary
from algarabia.shell.display import Display
from algarabia.shell.ids import new_id, new_seed
from algarabia.shell.lineups import lineups_here
from algarabia.shell.links import SEEDS, config_of
from algarabia.shell.play.table import SavedTable
from algarabia.shell.ports import Overtaken
from algarabia.shell.routes import Route, UserError
from algarabia.shell.save import Save
from algarabia.shell.saved import SavedGames
from algarabia.shell.screen import Screen
from algarabia.shell.services import Navigator, Services
from algarabia.shell.table.screen import table_screen
from algarabia.shell.tasks import Work
from algarabia.ui.i18n import _
from algarabia.ui.look import GameLook
from algarabia.ui.pages import unreadable_words
from algarabia.ui.standings import standings_panel
from algarabia.ui.verbs import verb


class LocalTable(SavedTable):
    """A table whose only host and only device is this one. It stores a play, then shows it."""

    def __init__(
        self,
        save: Save,
        game: GameLook,
        saved: SavedGames,
        display: Display,
        navigator: Navigator,
        play_again: Callable[[Summary], Work],
    ) -> None:
        super().__init__(save)
        self._saved, self._display, self._navigator = saved, display, navigator
        self._game, self._play_again = game, play_again
        self._lineups: list[Lineup] = []
        self._undos = 0
        """The count of undos, kept so that a play that is undone while it is being stored is never
        shown."""

    async def submit(self, seat: int, action: Any) -> None:
        self.journal.act(seat, action)
        update, undos = self.latest(), self._undos
        await self.store()
        if undos == self._undos:
            self.on_update(update)

    async def undo(self, actions: int) -> None:
        self.journal.take_back(actions)
        self._undos += 1
        self.on_rewind()
        await self.store()

    async def store(self) -> None:
        try:
            await self._saved.try_to_store(self.save.write(), self.save)
        except Overtaken:
            self._display.notify(
                _("This game has moved on in another tab. Here it is as it now stands.")
            )
            self._navigator.reopen()

    def undo_depth(self, allows: Callable[[Any], bool]) -> int:
        moments = self.journal.host.moments if self.journal.host else []
        for depth, moment in enumerate(reversed(moments), start=1):
            if moment.seat is None or not all(map(allows, moment.events)):
                break
            if moment.seat in self.mine:
                return depth
        return 0

    async def conclude(self) -> None:
        self._lineups = lineups_here(self._game, (await self._saved.all()).summaries)

    def afterword(self) -> Node:
        return len(self._lineups) > 1 and standings_panel(
            _("Standings on this device"), self._lineups
        )

    @verb("rematch")
    async def rematch(self) -> None:
        if self.summary.table:
            self._navigator.go(f"#/again/{self.summary.id}")
        else:
            await self._play_again(self.summary)


def local_table(save: Save, services: Services) -> LocalTable:
    again = partial(_play_again, services)
    game = services.games[save.summary.config.game]
    return LocalTable(save, game, services.saved, services.display, services.navigator, again)


async def start(
    services: Services,
    config: TableConfig,
    seed: int | None = None,
    wins: tuple[int, ...] = (),
    name: str = "",
) -> None:
    """Deal a game and show it. The address becomes its own, so that a reload continues it."""
    await services.ports.site.load_game(config.game)
    game = await services.games[config.game].game_for(config, services.ports, seed)
    journal = Journal.deal(game, new_seed() if seed is None else seed)
    summary = Summary(id=name or new_id(), config=config, mine=config.here, wins=wins)
    table = local_table(services.saved.new(summary, journal), services)
    await table.store()
    services.ports.device.keep_storage()
    services.display.show(table_screen(table, services), table.summary.address)


async def _play_again(services: Services, last: Summary) -> None:
    """Deal the table's next game. In a series each game has just one, which is opened again."""
    wins, name = carried_over(last.tally(last.winners), last.config.best_of), ""
    if last.leads_on:
        name = hashlib.sha256(last.id.encode()).hexdigest()[:16]
        if any(each.id == name for each in (await services.saved.all()).summaries):
            services.navigator.go(f"#/game/{name}", replace=True)
            return
    await start(services, last.config, wins=wins, name=name)


async def open_save(saved: SavedGames, save: str) -> Save:
    """Open a game by its id. Raises UserError."""
    try:
        found = await saved.open(save)
    except Unreadable as error:
        words = " ".join([_("This game can’t be opened."), unreadable_words(error)])
        raise UserError(words) from error
    if found is None:
        raise UserError(
            _("This game is not on this device. To play with friends, ask for an invite.")
        )
    return found


async def open_play(services: Services, route: Route) -> None:
    config = config_of(route, services.games.named_by(route), with_guests=False)
    await start(services, config, route.number("seed", SEEDS))


async def open_game(services: Services, route: Route) -> Screen | str:
    save = await open_save(services.saved, route.subject)
    if save.summary.address != f"#/game/{save.summary.id}":
        return save.summary.address
    await services.ports.site.load_game(save.summary.config.game)
    return table_screen(local_table(save, services), services)


async def open_again(services: Services, route: Route) -> str | None:
    summary = (await open_save(services.saved, route.subject)).summary
    if summary.table:
        return f"#/table/{summary.table}"
    await _play_again(services, summary)
    return None
