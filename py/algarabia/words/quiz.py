"""A deck, or the words that were missed, played straight through."""

from random import Random
from typing import NamedTuple

from htpy import Node

from algarabia.decks.builtin import TITLES
from algarabia.decks.face import Face
from algarabia.decks.model import Card, Deck
from algarabia.shell.display import Display
from algarabia.shell.effects import Effects
from algarabia.shell.routes import Route, UserError
from algarabia.shell.screen import Screen
from algarabia.shell.services import Services
from algarabia.shell.tasks import Tasks
from algarabia.ui.i18n import _
from algarabia.ui.verbs import verb
from algarabia.words.library import Library
from algarabia.words.memory import WordMemory
from algarabia.words.ui import quiz as ui

Asked = tuple[str, Card]
"""A card, with its language."""


class Quizzes(NamedTuple):
    """The services of a quiz, from which other screens can start one."""

    memory: WordMemory
    display: Display
    effects: Effects
    background: Tasks

    @classmethod
    def using(cls, services: Services) -> "Quizzes":
        memory = WordMemory(services.ports.store)
        return cls(memory, services.display, services.effects, services.background)


class QuizScreen(Screen):
    """The screen that asks a list of cards, one by one."""

    def __init__(self, title: str, cards: list[Asked], uses: Quizzes) -> None:
        self._uses = uses
        self._title, self._cards = title, cards
        self._rng = Random()
        self._missed: list[Asked] = []
        self._answered = 0
        self._turn_to(0)

    @classmethod
    def of(cls, deck: Deck, uses: Quizzes) -> "QuizScreen":
        return cls(deck.title, [(deck.language, card) for card in deck.cards], uses)

    def _turn_to(self, place: int) -> None:
        self._place, self._shown = place, False
        self._chosen: int | None = None
        if place < len(self._cards):
            card = self._cards[place][1]
            meanings = tuple(self._rng.sample(card.meanings, 4))
            self._face = Face(place, card.points, card.word, meanings, card.region)

    def title(self) -> str:
        return self._title

    def marks(self) -> dict[str, str]:
        return {"screen": "quiz" if self._place < len(self._cards) else "score"}

    def render(self) -> Node:
        if self._place >= len(self._cards):
            return ui.ended(self._answered - len(self._missed), self._answered, self._missed)
        language, card = self._cards[self._place]
        progress = self._place + 1, len(self._cards)
        return ui.question(
            self._title, self._face, card, language, progress, self._chosen, self._shown
        )

    @verb("answer")
    def answer(self, choice: str | None = None) -> None:
        """Answer the card. With no choice the answer is only shown, as for a class."""
        language, card = asked = self._cards[self._place]
        self._shown, marks = True, {}
        self._uses.display.announce(" ".join([_("True:"), card.meaning]))
        if choice is not None:
            self._chosen, self._answered = int(choice), self._answered + 1
            marks["missed"] = self._face.meanings[self._chosen] != card.meaning
            self._missed += [asked] * marks["missed"]
            self._uses.effects.sound("wrong" if marks["missed"] else "right")
        self._uses.background.spawn(self._uses.memory.note(language, card, **marks))

    @verb("continue")
    def next_card(self) -> None:
        self._turn_to(self._place + 1)

    @verb("end")
    def end(self) -> None:
        self._turn_to(len(self._cards))

    @verb("again")
    def ask_missed(self) -> None:
        self._uses.display.show(QuizScreen(self._title, self._missed, self._uses))


async def open_quiz(services: Services, route: Route) -> Screen:
    """Open a quiz. A teacher's deck keeps its order. The built-in ones are alphabetical, and so
    shuffled."""
    memory, library = WordMemory(services.ports.store), Library(services.ports)
    if route.subject == "missed":
        languages = {word.language for word in await memory.all() if word.missed}
        await memory.refresh(await library.decks_in(languages))
        title, known = _("Words to learn"), await memory.all()
        cards = [(word.language, word.card) for word in known if word.missed and not word.hidden]
    else:
        deck = await library.deck(route.subject, await memory.hidden())
        title = deck.title
        cards = [(deck.language, card) for card in deck.cards]
    if not cards:
        raise UserError(_("There are no words to ask."))
    if route.subject in (*TITLES, "missed"):
        Random().shuffle(cards)
    return QuizScreen(title, cards, Quizzes.using(services))
