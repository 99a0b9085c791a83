"""Which screen each address opens. docs/interface.md lists the public ones."""

from collections.abc import Awaitable, Callable
from importlib import import_module

from algarabia.shell.game_list import GameList
from algarabia.shell.ports import Site
from algarabia.shell.routes import Route, UserError
from algarabia.shell.screen import Screen
from algarabia.shell.services import Services
from algarabia.ui.i18n import _

Opener = Callable[[Services, Route], Awaitable[Screen | str | None]]
"""A function that opens a page. It gives the screen, or the address to go to instead, or puts up a
screen itself."""

PAGES = {
    "": "algarabia.shell.screens.home:open_home",
    "about": "algarabia.shell.screens.pages:open_about",
    "again": "algarabia.shell.table.local:open_again",
    "bots": "algarabia.shell.screens.setup:open_against_bots",
    "game": "algarabia.shell.table.local:open_game",
    "games": "algarabia.shell.screens.saves:open_games",
    "host": "algarabia.shell.room.pages:open_host",
    "join": "algarabia.shell.room.pages:open_join",
    "lesson": "algarabia.shell.screens.lesson:open_lesson",
    "play": "algarabia.shell.table.local:open_play",
    "replay": "algarabia.shell.screens.replay:open_replay",
    "reply": "algarabia.shell.room.pages:open_reply",
    "rules": "algarabia.shell.screens.pages:open_rules",
    "setup": "algarabia.shell.screens.setup:open_setup",
    "table": "algarabia.shell.room.pages:open_table",
}
"""Openers by `module:name`, so that a visit imports only the screens that it opens."""
GAME_PAGES = ("bots", "lesson", "play", "rules", "setup")
"""The pages that need only the code of the game that they name."""


async def load_for(route: Route, site: Site) -> None:
    """Fetch the code that a page needs. Raises Unreachable."""
    if route.screen in GAME_PAGES:
        await site.load_game(route.subject)
        if "room" in route.options:
            await site.load_code()
    elif route.screen not in PAGES:
        await site.load_pages()
    elif route.screen:
        await site.load_code()


def opener_for(page: str, games: GameList) -> Opener:
    """Find a page's opener, among the shell's and then the games'. Raises UserError."""
    path = PAGES.get(page) or next((g.pages[page] for g in games.values() if page in g.pages), "")
    if not path:
        raise UserError(_("There is no page called “{name}”.").format(name=page[:40]))
    module, _colon, name = path.partition(":")
    opener: Opener = vars(import_module(module))[name]
    return opener
