"""The screens that only show text."""

from importlib import import_module
from typing import TYPE_CHECKING

from algarabia.app.routes import Route
from algarabia.app.screen import Screen, Still
from algarabia.ui import pages, rulebook

if TYPE_CHECKING:
    from algarabia.app.app import App


async def open_rules(app: "App", route: Route) -> Screen:
    game = route.game()
    book = import_module(f"algarabia.ui.{game}.rulebook")
    return Still(app, "rules", lambda: rulebook.page(game, book.chapters()))


async def open_about(app: "App", route: Route) -> Screen:
    return Still(app, "about", lambda: pages.about(app.site.build))
