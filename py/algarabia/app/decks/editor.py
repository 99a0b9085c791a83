"""One deck's screen: changing its cards, and getting it off the device."""

import asyncio
import re
from typing import TYPE_CHECKING, Any

from htpy import Node

from algarabia.app.decks.quiz import Quiz
from algarabia.app.library import Library
from algarabia.app.ports import Overtaken
from algarabia.app.routes import Problem, Route
from algarabia.app.screen import Screen
from algarabia.app.tasks import Work
from algarabia.decks import links
from algarabia.decks.borrowing import borrow_decoys
from algarabia.decks.builtin import TITLES
from algarabia.decks.checks import Draft, check_card
from algarabia.decks.model import MOST_CARDS, Card, Deck
from algarabia.decks.problems import DeckError
from algarabia.decks.problems import Problem as Fault
from algarabia.decks.text import gist
from algarabia.ui import pages
from algarabia.ui.decks import editor as ui
from algarabia.ui.decks.problems import told
from algarabia.ui.i18n import _, plain

if TYPE_CHECKING:
    from algarabia.app.app import App

PAINT = 0.05
"""Time for the page to say that it is busy, before something that takes long."""


class Editor(Screen):
    name = "deck"

    def __init__(self, app: "App", library: Library, name: str, deck: Deck) -> None:
        super().__init__(app)
        self._library, self._name, self._deck = library, name, deck
        self._title = deck.title
        self._search = self._link = ""
        self._shown = ui.PAGE
        self._place = 0
        self._draft = Draft()
        self._faults: list[Fault] = []
        self._one_at_a_time = asyncio.Lock()

    def title(self) -> str:
        return self._deck.title

    def render(self) -> Node:
        found, wanted = list(enumerate(self._deck.cards)), gist(self._search)
        if wanted:
            found = [
                (n, card) for n, card in found if wanted in gist(f"{card.word} {card.meaning}")
            ]
        editable = self._name not in TITLES
        return ui.deck_page(
            self._name, self._deck, self._title, editable, self._search, found, self._shown
        )

    def change(self, name: str, value: str) -> Work | None:
        field, _dot, which = name.partition(".")
        if field == "search":
            self._search, self._shown = value, ui.PAGE
        elif field == "title":
            self._title = value[:200]
            return self._keep(title=self._title.strip() or _("My words"))
        elif field == "language":
            return self._keep(language=value)
        elif field == "decoy":
            decoys = [*self._draft.decoys, "", "", ""][:3]
            decoys[int(which)] = value
            self._check(self._draft._replace(decoys=tuple(decoys)))
        elif field == "card":
            typed: dict[str, Any] = {which: int(value) if which == "points" else value}
            self._check(self._draft._replace(**typed))
        return None

    async def _keep(self, **changes: object) -> bool:
        async with self._one_at_a_time:
            deck = self._deck.model_copy(update=changes)
            try:
                await self._library.keep(self._name, deck)
                self._deck = deck
            except Overtaken:
                self._deck = await self._library.deck(self._name)
                self.app.notify(
                    _("Another tab has changed this deck. Here it is; make your change again.")
                )
            return self._deck is deck

    def do_more(self) -> None:
        self._shown += 5 * ui.PAGE

    def _others(self) -> tuple[Card, ...]:
        return self._deck.cards[: self._place] + self._deck.cards[self._place + 1 :]

    def _check(self, draft: Draft) -> None:
        self._draft, others = draft, self._others()
        self._faults = [
            # The others are numbered without this card.
            fault._replace(number=fault.number + (fault.number > self._place))
            if fault.code == "word_twice" and fault.number
            else fault
            for fault in check_card(draft, others)
        ]

    def do_edit(self, place: str) -> None:
        cards, self._place = self._deck.cards, int(place)
        if self._place >= MOST_CARDS:
            self.app.notify(told(Fault("too_many_cards", number=MOST_CARDS)))
            return
        self._check(Draft.of(cards[self._place]) if self._place < len(cards) else Draft())
        self.app.ask(self._form)

    def _form(self) -> Node:
        begun = any((self._draft.word, self._draft.meaning))
        can_keep = all(fault.is_remark for fault in self._faults)
        is_new = self._place >= len(self._deck.cards)
        return ui.card_form(self._draft, self._faults if begun else (), is_new, can_keep)

    async def do_keep_card(self) -> None:
        if not all(fault.is_remark for fault in self._faults):
            return
        try:
            await self._put(borrow_decoys(self._draft, self._others()).card())
        except DeckError as error:
            self._faults = [error.problem]

    async def do_delete_card(self) -> None:
        await self._put()

    async def _put(self, *cards: Card) -> None:
        if self._one_at_a_time.locked():
            return
        old, place = self._deck.cards, self._place
        if await self._keep(cards=old[:place] + cards + old[place + 1 :]):
            self.app.ask(None)
        else:
            self._place = len(self._deck.cards)  # Its place may be another card's now.

    def do_ask_delete(self) -> None:
        self.app.ask(lambda: pages.confirm(_("Delete this deck?"), _("Delete"), "delete"))

    async def do_delete(self) -> None:
        await self._library.delete(self._name)
        self.app.go("#/decks", replace=True)

    async def do_copy_deck(self) -> None:
        title = _("{title} (copy)").format(title=self._deck.title[:180])
        self.app.go(
            f"#/deck/{await self._library.add(self._deck.model_copy(update={'title': title}))}"
        )

    async def do_export(self, kind: str) -> None:
        self.app.notify(_("Making the file…"))
        self.app.draw()
        await asyncio.sleep(PAINT)
        await self.app.site.load_rest()
        from algarabia.decks.writing import ENDINGS, WRITERS

        stem = re.sub(r"[^\w -]", "", self._deck.title).strip()[:80] or "deck"
        self.app.device.download(stem + ENDINGS[kind], WRITERS[kind](self._deck))

    def do_share(self) -> None:
        try:
            self._link = f"{self.app.site.url}#/shared/{links.pack(self._deck)}"
            self.app.ask(lambda: ui.shared_link(self._link))
        except DeckError as error:
            self.app.notify(told(error.problem))

    async def do_copy_link(self) -> None:
        await self.app.copy(self._link)

    async def do_send_link(self) -> None:
        if not await self.app.device.share(self._deck.title, self._link):
            await self.do_copy_link()


class Received(Screen):
    name = "shared"

    def __init__(self, app: "App", deck: Deck) -> None:
        super().__init__(app)
        self._deck = deck

    def render(self) -> Node:
        return ui.received(self._deck)

    def do_quiz(self) -> None:
        self.app.show(Quiz.of(self.app, self._deck))

    async def do_keep(self) -> None:
        self.app.go(f"#/deck/{await Library(self.app.ports).add(self._deck)}")


async def open_deck(app: "App", route: Route) -> Screen:
    library = Library(app.ports)
    return Editor(app, library, route.subject, await library.deck(route.subject))


async def open_shared(app: "App", route: Route) -> Screen:
    try:
        return Received(app, links.unpack(route.subject))
    except DeckError as error:
        raise Problem(plain(told(error.problem._replace(text="")))) from None
