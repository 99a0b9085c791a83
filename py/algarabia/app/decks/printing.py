"""A deck as pages of cards to cut out."""

from random import Random
from typing import TYPE_CHECKING

from htpy import Node

from algarabia.app.library import Library
from algarabia.app.routes import Route
from algarabia.app.screen import Screen
from algarabia.decks.model import Deck
from algarabia.jerigonza.cards import joker_values
from algarabia.ui.decks import printing as ui

if TYPE_CHECKING:
    from algarabia.app.app import App

LETTER_COUNTRIES = ("US", "CA", "MX", "CL", "CO", "VE", "PH")


class Printing(Screen):
    name = "print"

    def __init__(self, app: "App", name: str, deck: Deck) -> None:
        super().__init__(app)
        self._name, self._deck = name, deck
        country = next(iter(app.device.languages), "").rpartition("-")[2]
        self._paper = "letter" if country in LETTER_COUNTRIES else "a4"
        self._part = 0
        # Shuffled, so that each part of a long deck has words of every letter.
        self._cards = Random(0).sample(deck.cards, len(deck.cards))

    def title(self) -> str:
        return self._deck.title

    def render(self) -> Node:
        cards = self._cards[self._part * ui.AT_ONCE :][: ui.AT_ONCE]
        words = [(card, Random(card.word).sample(card.meanings, 4)) for card in cards]
        return ui.pages(
            self._name, self._deck, words, joker_values(len(cards)), self._paper, self._part
        )

    def change(self, name: str, value: str) -> None:
        if name == "paper":
            self._paper = value
        else:
            self._part = int(value)

    def do_print(self) -> None:
        self.app.device.print_page()


async def open_print(app: "App", route: Route) -> Screen:
    return Printing(app, route.subject, await Library(app.ports).deck(route.subject))
