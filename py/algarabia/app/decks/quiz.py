"""A deck, or the words that were missed, played straight through."""

from random import Random
from typing import TYPE_CHECKING

from htpy import Node

from algarabia.app.library import Library
from algarabia.app.routes import Problem, Route
from algarabia.app.screen import Screen
from algarabia.app.words import Words, not_hidden
from algarabia.decks.builtin import TITLES
from algarabia.decks.model import Card, Deck
from algarabia.jerigonza.view import Face
from algarabia.ui.decks import quiz as ui
from algarabia.ui.i18n import _

if TYPE_CHECKING:
    from algarabia.app.app import App

Asked = tuple[str, Card]
"""With its language."""


class Quiz(Screen):
    def __init__(self, app: "App", title: str, cards: list[Asked]) -> None:
        super().__init__(app)
        self._title, self._cards = title, cards
        self._rng = Random()
        self._missed: list[Asked] = []
        self._answered = 0
        self._turn_to(0)

    @classmethod
    def of(cls, app: "App", deck: Deck) -> "Quiz":
        return cls(app, deck.title, [(deck.language, card) for card in deck.cards])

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

    def do_answer(self, choice: str | None = None) -> None:
        """With no choice the answer is only shown, as for a class."""
        language, card = asked = self._cards[self._place]
        self._shown, marks = True, {}
        self.app.page.announce(" ".join([_("True:"), card.meaning]))
        if choice is not None:
            self._chosen, self._answered = int(choice), self._answered + 1
            marks["missed"] = self._face.meanings[self._chosen] != card.meaning
            self._missed += [asked] * marks["missed"]
            self.app.sound("wrong" if marks["missed"] else "right")
        self.app.spawn(Words(self.app.store).note(language, card, **marks))

    def do_continue(self) -> None:
        self._turn_to(self._place + 1)

    def do_end(self) -> None:
        self._turn_to(len(self._cards))

    def do_again(self) -> None:
        self.app.show(Quiz(self.app, self._title, self._missed))


async def open_quiz(app: "App", route: Route) -> Screen:
    """A teacher's deck keeps its order. The built-in ones are alphabetical, and so shuffled."""
    known = await Words(app.store).all()
    if route.subject == "missed":
        title = _("Words to learn")
        cards = [(word.language, word.card) for word in known if word.missed and not word.hidden]
    else:
        deck = await Library(app.ports).deck(route.subject)
        title = deck.title
        cards = [(deck.language, card) for card in not_hidden(deck.cards, known)]
    if not cards:
        raise Problem(_("There are no words to ask."))
    if route.subject in (*TITLES, "missed"):
        Random().shuffle(cards)
    return Quiz(app, title, cards)
