"""Jerigonza, as the rest of the app knows it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from algarabia.decks.builtin import TITLES, built_in
from algarabia.games.jerigonza.rules.house import (
    MODES,
    ROUNDS,
    SEATS,
    Rules,
    TableRules,
    check_juniors,
)
from algarabia.games.jerigonza.ui.cover import cover
from algarabia.shell.game_module import GameModule, GameServices
from algarabia.ui.i18n import _
from algarabia.words.choosing import usual_deck
from algarabia.words.pages import DAYS, WORD_PAGES

if TYPE_CHECKING:
    from random import Random

    from htpy import Node

    from algarabia.core.game import Bot
    from algarabia.games.jerigonza.rules.game import Jerigonza
    from algarabia.games.jerigonza.rules.state import Action
    from algarabia.games.jerigonza.rules.view import Event, View
    from algarabia.games.jerigonza.ui.addon import JerigonzaAddon
    from algarabia.games.jerigonza.ui.form import JerigonzaForm
    from algarabia.games.jerigonza.ui.scene import JerigonzaScene
    from algarabia.match.update import Update
    from algarabia.shell.lesson import Lesson
    from algarabia.shell.play.gameplay import Gameplay
    from algarabia.shell.ports import Ports
    from algarabia.shell.routes import Route


class JerigonzaModule(GameModule[TableRules, "Jerigonza"]):
    """Jerigonza's `GameModule`."""

    name = "jerigonza"
    rules_model = TableRules
    seat_counts = SEATS
    usual_seats = 3
    uses_decks = True
    pages: ClassVar = WORD_PAGES | {"print": "algarabia.games.jerigonza.ui.printing:open_print"}
    arena_options: ClassVar = {"mode": MODES, "deck": tuple(TITLES)}

    async def daily_note(self, ports: Ports) -> Callable[[], str] | None:
        if not await ports.store.scan(DAYS):
            return None
        await ports.site.load_game(self.name)
        from algarabia.words.streaks import days_played
        from algarabia.words.ui.reminder import reminder

        played = await days_played(ports.store)
        return lambda: reminder(played.values(), ports.device)

    def title(self) -> str:
        return _("Jerigonza")

    def tagline(self) -> str:
        return _("Rare words and false meanings, for 2 to 8")

    def cover(self) -> Node:
        return cover()

    def credit(self) -> str:
        from algarabia.games.jerigonza.ui.rulebook import credit

        return credit()

    def usual_rules(self) -> TableRules:
        return TableRules(deck=usual_deck())

    def rules_from_link(self, route: Route) -> TableRules:
        mode, rounds = route.choice("mode", MODES, "normal"), route.number("rounds", ROUNDS)
        deck = route.options.get("deck", usual_deck())[:64]
        return TableRules(house=Rules(mode=mode, rounds=rounds), deck=deck)

    def check_rules(self, rules: TableRules, seats: int) -> None:
        check_juniors(rules.house, seats)

    def reseat(self, rules: TableRules, places: Sequence[int | None]) -> TableRules:
        moved = (places[seat] for seat in rules.house.juniors)
        juniors = sorted(place for place in moved if place is not None)
        return rules.but(house=rules.house.but(juniors=juniors))

    def rules_in_force(self, rules: TableRules, names: Sequence[str]) -> Node:
        from algarabia.games.jerigonza.ui.house_rules import in_force

        return in_force(rules.house, names)

    async def rules_form(
        self, rules: TableRules, route: Route, services: GameServices
    ) -> JerigonzaForm:
        from algarabia.games.jerigonza.ui.form import JerigonzaForm
        from algarabia.words.library import Library

        decks, deck = await Library(services.ports).titles(), route.options.get("deck", rules.deck)
        return JerigonzaForm(rules.but(deck=deck if deck in decks else usual_deck()), decks)

    def rulebook(self) -> Node:
        from algarabia.games.jerigonza.ui.rulebook import chapters

        return chapters()

    def game_class(self) -> type[Jerigonza]:
        from algarabia.games.jerigonza.rules.game import Jerigonza

        return Jerigonza

    async def new_game(
        self, rules: TableRules, seats: int, ports: Ports, seed: int | None
    ) -> Jerigonza:
        from algarabia.games.jerigonza.dealing import new_game

        return await new_game(rules, seats, ports, seed)

    def bot(self, game: Jerigonza, level: str, seed: int) -> Bot[View, Action]:
        from algarabia.games.jerigonza.bots.player import bot

        return bot(game, level, seed)

    def scene(
        self, game: Jerigonza, update: Update[Action, View, Event], story: Sequence[Event]
    ) -> JerigonzaScene:
        from algarabia.games.jerigonza.ui.scene import JerigonzaScene

        return JerigonzaScene(game, update, story)

    def addon(
        self, game: Jerigonza, rules: TableRules, gameplay: Gameplay, services: GameServices
    ) -> JerigonzaAddon:
        from algarabia.games.jerigonza.ui.addon import JerigonzaAddon
        from algarabia.words.addon import WordServices

        return JerigonzaAddon(game, gameplay, WordServices.of(services))

    async def lesson(self, ports: Ports) -> Lesson:
        from algarabia.games.jerigonza.lesson import lesson
        from algarabia.words.library import Library

        return lesson(await Library(ports).deck(usual_deck()))

    def arena_game(self, options: Mapping[str, str], rng: Random) -> Jerigonza:
        from algarabia.games.jerigonza.rules.cards import lay_table

        rules = Rules.model_validate({"mode": options["mode"]})
        return self.game_class()(lay_table(built_in(options["deck"]), 2, rules, (), rng))


MODULE = JerigonzaModule()
