"""A deck that came in a link."""

from collections.abc import Callable

from htpy import Node

from algarabia.decks import links
from algarabia.decks.model import Deck
from algarabia.decks.own import OwnDeck
from algarabia.decks.problems import DeckError
from algarabia.shell.routes import Route, UserError
from algarabia.shell.screen import Screen
from algarabia.shell.services import Services
from algarabia.shell.tasks import Work
from algarabia.ui.i18n import plain
from algarabia.ui.verbs import verb
from algarabia.words.addon import WordServices
from algarabia.words.library import Library
from algarabia.words.quiz import QuizScreen, round_slot
from algarabia.words.study import Study
from algarabia.words.ui import editor as ui
from algarabia.words.ui.problems import told


class SharedDeckScreen(Screen):
    """The screen of a deck that came in a link."""

    name = "shared"

    def __init__(self, deck: Deck, quiz: Callable[[], None], keep: Callable[[], Work]) -> None:
        self._deck, self._quiz, self._keep = deck, quiz, keep

    def render(self) -> Node:
        return ui.received(self._deck)

    @verb("quiz")
    def take_quiz(self) -> None:
        self._quiz()

    @verb("keep")
    def keep(self) -> Work:
        return self._keep()


async def open_shared(services: Services, route: Route) -> Screen:
    try:
        deck = links.unpack(route.subject)
    except DeckError as error:
        raise UserError(plain(told(error.problem._replace(text="")))) from None
    library, uses = Library(services.ports), WordServices.of(services)
    if any(word.missed for word in await uses.memory.all()):  # It may be a corrected link.
        await uses.memory.refresh([deck, *await library.decks_in({deck.language})])
    cards = [(deck.language, card) for card in deck.cards]
    study = Study(deck.title, cards, await uses.memory.all(deck.language), keeps_order=True)
    slot = round_slot(uses, route.subject)

    async def keep() -> None:
        services.navigator.go(f"#/deck/{await library.add_once(OwnDeck.of(deck))}")

    def quiz() -> Screen:
        return QuizScreen(study, slot, uses, services.effects, keep)

    if slot.read() and not uses.display.started:
        return quiz()
    return SharedDeckScreen(deck, lambda: uses.display.show(quiz()), keep)
