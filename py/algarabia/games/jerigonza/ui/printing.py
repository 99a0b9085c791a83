"""A deck as pages of cards to cut out."""

from random import Random

from htpy import Node

from algarabia.decks.model import Deck
from algarabia.games.jerigonza.rules.cards import joker_values
from algarabia.games.jerigonza.ui import print_sheets as ui
from algarabia.shell.ports import Device
from algarabia.shell.routes import Route
from algarabia.shell.screen import Screen
from algarabia.shell.services import Services
from algarabia.ui.verbs import verb
from algarabia.words.library import Library
from algarabia.words.memory import WordMemory

LETTER_COUNTRIES = ("US", "CA", "MX", "CL", "CO", "VE", "PH")


class PrintScreen(Screen):
    """The screen that lays out a deck for printing."""

    name = "print"

    def __init__(self, name: str, deck: Deck, device: Device) -> None:
        self._device = device
        self._name, self._deck = name, deck
        country = next(iter(device.languages), "").rpartition("-")[2]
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

    @verb("print")
    def print_cards(self) -> None:
        self._device.print_page()


async def open_print(services: Services, route: Route) -> Screen:
    hidden = await WordMemory(services.ports.store).hidden()
    deck = await Library(services.ports).deck(route.subject, hidden)
    return PrintScreen(route.subject, deck, services.ports.device)
