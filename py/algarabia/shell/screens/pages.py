"""The screens that only show text."""

from algarabia.shell.routes import Route
from algarabia.shell.screen import Screen, StaticScreen
from algarabia.shell.services import Services
from algarabia.ui import pages, rulebook


async def open_rules(services: Services, route: Route) -> Screen:
    game = services.games.named_by(route)
    return StaticScreen("rules", lambda: rulebook.page(game, game.rulebook()))


async def open_about(services: Services, route: Route) -> Screen:
    build, games = services.ports.site.build, services.games.values()
    return StaticScreen("about", lambda: pages.about(build, [game.credit() for game in games]))
