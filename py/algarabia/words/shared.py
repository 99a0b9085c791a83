"""A deck that came in a link."""

from htpy import Node

from algarabia.decks import links
from algarabia.decks.model import Deck
from algarabia.decks.own import OwnDeck
from algarabia.decks.problems import DeckError
from algarabia.shell.routes import Route, UserError
from algarabia.shell.screen import Screen
from algarabia.shell.services import Navigator, Services
from algarabia.ui.i18n import plain
from algarabia.ui.verbs import verb
from algarabia.words.library import Library
from algarabia.words.quiz import QuizScreen, Quizzes
from algarabia.words.ui import editor as ui
from algarabia.words.ui.problems import told


class SharedDeckScreen(Screen):
    """The screen of a deck that came in a link."""

    name = "shared"

    def __init__(
        self, deck: Deck, library: Library, quizzes: Quizzes, navigator: Navigator
    ) -> None:
        self._library, self._quizzes, self._navigator = library, quizzes, navigator
        self._deck = deck

    def render(self) -> Node:
        return ui.received(self._deck)

    @verb("quiz")
    def take_quiz(self) -> None:
        self._quizzes.display.show(QuizScreen.of(self._deck, self._quizzes))

    @verb("keep")
    async def keep(self) -> None:
        self._navigator.go(f"#/deck/{await self._library.add(OwnDeck.of(self._deck))}")


async def open_shared(services: Services, route: Route) -> Screen:
    try:
        deck = links.unpack(route.subject)
    except DeckError as error:
        raise UserError(plain(told(error.problem._replace(text="")))) from None
    library, quizzes = Library(services.ports), Quizzes.using(services)
    if any(word.missed for word in await quizzes.memory.all()):  # It may be a corrected link.
        await quizzes.memory.refresh([deck, *await library.decks_in({deck.language})])
    return SharedDeckScreen(deck, library, quizzes, services.navigator)
