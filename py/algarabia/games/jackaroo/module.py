"""Jackaroo, as the rest of the app knows it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from algarabia.games.jackaroo.rules.house import PRESETS, TableRules
from algarabia.games.jackaroo.rules.sides import colour_at
from algarabia.games.jackaroo.ui import pieces
from algarabia.shell.game_module import GameModule, GameServices
from algarabia.ui.i18n import _

if TYPE_CHECKING:
    from random import Random

    from htpy import Node

    from algarabia.core.commands import Commands
    from algarabia.core.game import Bot
    from algarabia.games.jackaroo.rules.game import Jackaroo
    from algarabia.games.jackaroo.rules.play import Play
    from algarabia.games.jackaroo.rules.state import Event, View
    from algarabia.games.jackaroo.ui.addon import Coaching
    from algarabia.games.jackaroo.ui.form import JackarooForm
    from algarabia.games.jackaroo.ui.scene import JackarooScene
    from algarabia.match.update import Update
    from algarabia.shell.lesson import Lesson
    from algarabia.shell.play.gameplay import Gameplay
    from algarabia.shell.ports import Ports
    from algarabia.shell.routes import Route


class JackarooModule(GameModule[TableRules, "Jackaroo"]):
    """Jackaroo's `GameModule`."""

    name = "jackaroo"
    rules_model = TableRules
    seat_counts = range(2, 5, 2)
    usual_seats = 4
    arena_options: ClassVar = {"preset": tuple(PRESETS)}

    def title(self) -> str:
        return _("Jackaroo")

    def tagline(self) -> str:
        return _("Marbles and cards, for two teams or a duel")

    def cover(self) -> Node:
        return pieces.cover()

    def token(self, seat: int, name: str, seats: int) -> Node:
        return pieces.marble_token(colour_at(seat, seats))

    def teams(self, seats: int) -> Sequence[Sequence[int]]:
        return ((0, 2), (1, 3)) if seats == 4 else ()

    def seats_for(self, rules: TableRules) -> range:
        return range(rules.house.players, rules.house.players + 1)

    def table_picture(self, rules: TableRules) -> Node:
        from algarabia.games.jackaroo.ui.form import table_picture

        return table_picture(rules.house)

    def presets(self) -> Mapping[str, TableRules]:
        return {name: TableRules(house=house) for name, house in PRESETS.items()}

    def rules_in_force(self, rules: TableRules, names: Sequence[str]) -> Node:
        from algarabia.games.jackaroo.ui.house_rules import in_force

        return in_force(rules)

    def guest_terms(self, rules: TableRules) -> Node:
        return _("Hints are allowed.") if rules.hints else _("Hints are off.")

    async def rules_form(
        self, rules: TableRules, route: Route, services: GameServices
    ) -> JackarooForm:
        from algarabia.games.jackaroo.ui.form import JackarooForm

        return JackarooForm(rules, services.preferences, services.display)

    def rulebook(self) -> Node:
        from algarabia.games.jackaroo.ui.rulebook import chapters

        return chapters()

    def game_class(self) -> type[Jackaroo]:
        from algarabia.games.jackaroo.rules.game import Jackaroo

        return Jackaroo

    async def new_game(
        self, rules: TableRules, seats: int, ports: Ports, seed: int | None
    ) -> Jackaroo:
        return self.game_class()(rules.house)

    def bot(self, game: Jackaroo, level: str, seed: int) -> Bot[View, Play]:
        from algarabia.games.jackaroo.bots.levels import bot

        return bot(game, level)

    def scene(
        self, game: Jackaroo, update: Update[Play, View, Event], story: Sequence[Event]
    ) -> JackarooScene:
        from algarabia.games.jackaroo.ui.scene import JackarooScene

        return JackarooScene(game, update, story)

    def addon(
        self, game: Jackaroo, rules: TableRules, gameplay: Gameplay, services: GameServices
    ) -> Coaching:
        from algarabia.games.jackaroo.ui.addon import Coaching

        return Coaching(
            game, rules.hints, gameplay, services.display, services.sharing, services.ports.site.url
        )

    async def lesson(self, ports: Ports) -> Lesson:
        from algarabia.games.jackaroo.lesson import lesson

        return lesson()

    def arena_game(self, options: Mapping[str, str], rng: Random) -> Jackaroo:
        return self.game_class()(PRESETS[options["preset"]])

    def add_commands(self, commands: Commands) -> None:
        from algarabia.games.jackaroo.cli.commands import add_to

        add_to(commands)


MODULE = JackarooModule()
