"""The dictionary game, as the rest of the app knows it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, ClassVar

from algarabia.decks.builtin import TITLES, built_in
from algarabia.games.dictionary.rules.house import (
    ROUNDS,
    SEATS,
    USUAL_ROUNDS,
    TableRules,
    lay_table,
)
from algarabia.games.dictionary.ui.cover import cover
from algarabia.shell.game_module import GameModule, GameServices
from algarabia.shell.routes import Route, UserError
from algarabia.ui.i18n import _
from algarabia.words.choosing import usual_deck
from algarabia.words.pages import WORD_PAGES

if TYPE_CHECKING:
    from htpy import Node

    from algarabia.core.game import Bot
    from algarabia.games.dictionary.rules.game import Dictionary
    from algarabia.games.dictionary.rules.state import Action, Event, View
    from algarabia.games.dictionary.ui.addon import DictionaryAddon
    from algarabia.games.dictionary.ui.form import DictionaryForm
    from algarabia.games.dictionary.ui.scene import DictionaryScene
    from algarabia.match.update import Update
    from algarabia.shell.lesson import Lesson
    from algarabia.shell.play.gameplay import Gameplay
    from algarabia.shell.ports import Ports


class DictionaryModule(GameModule[TableRules, "Dictionary"]):
    """The dictionary game's `GameModule`."""

    name = "dictionary"
    rules_model = TableRules
    seat_counts = SEATS
    usual_seats = 4
    uses_decks = True
    pages: ClassVar = WORD_PAGES
    arena_options: ClassVar = {"deck": tuple(TITLES)}

    def title(self) -> str:
        return _("The Dictionary")

    def tagline(self) -> str:
        return _("Invent a meaning and fool your friends, for 2 to 8")

    def cover(self) -> Node:
        return cover()

    def usual_rules(self) -> TableRules:
        return TableRules(deck=usual_deck())

    def rules_from_link(self, route: Route) -> TableRules:
        rounds = route.number("rounds", ROUNDS) or USUAL_ROUNDS
        return TableRules(rounds=rounds, deck=route.options.get("deck", usual_deck())[:64])

    def rules_in_force(self, rules: TableRules, names: Sequence[str]) -> Node:
        from algarabia.games.dictionary.ui.form import in_force

        return in_force(rules)

    async def rules_form(
        self, rules: TableRules, route: Route, services: GameServices
    ) -> DictionaryForm:
        from algarabia.games.dictionary.ui.form import DictionaryForm
        from algarabia.words.library import Library

        decks, deck = await Library(services.ports).titles(), route.options.get("deck", rules.deck)
        return DictionaryForm(rules.but(deck=deck if deck in decks else usual_deck()), decks)

    def rulebook(self) -> Node:
        from algarabia.games.dictionary.ui.rulebook import chapters

        return chapters()

    def game_class(self) -> type[Dictionary]:
        from algarabia.games.dictionary.rules.game import Dictionary

        return Dictionary

    async def new_game(
        self, rules: TableRules, seats: int, ports: Ports, seed: int | None
    ) -> Dictionary:
        from algarabia.words.dealing import deck_to_deal

        deck, seen = await deck_to_deal(rules.deck, ports, seed)
        if not deck.cards:
            raise UserError(_("There are no words to ask."))
        return self.game_class()(lay_table(deck, seats, rules.rounds, seen, Random(seed)))

    def bot(self, game: Dictionary, level: str, seed: int) -> Bot[View, Action]:
        from algarabia.games.dictionary.bots.player import bot

        return bot(game, level, seed)

    player = bot

    def scene(
        self, game: Dictionary, update: Update[Action, View, Event], story: Sequence[Event]
    ) -> DictionaryScene:
        from algarabia.games.dictionary.ui.scene import DictionaryScene

        return DictionaryScene(game, update)

    def addon(
        self, game: Dictionary, rules: TableRules, gameplay: Gameplay, services: GameServices
    ) -> DictionaryAddon:
        from algarabia.games.dictionary.ui.addon import DictionaryAddon
        from algarabia.words.addon import WordServices

        return DictionaryAddon(game, gameplay, WordServices.of(services))

    async def lesson(self, ports: Ports) -> Lesson:
        from algarabia.games.dictionary.lesson import lesson
        from algarabia.words.library import Library

        return lesson(await Library(ports).deck(usual_deck()))

    def arena_game(self, options: Mapping[str, str], rng: Random) -> Dictionary:
        return self.game_class()(lay_table(built_in(options["deck"]), 2, USUAL_ROUNDS, (), rng))


MODULE = DictionaryModule()
