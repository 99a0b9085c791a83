"""One deck's screen: changing its cards, and getting it off the device."""

import asyncio
import re
from collections.abc import Callable, Container, Iterable
from typing import Any

from htpy import Node

from algarabia.core.model import Model
from algarabia.decks import links
from algarabia.decks.builtin import TITLES
from algarabia.decks.checks import Draft, check_card
from algarabia.decks.model import MOST_CARDS, Deck
from algarabia.decks.own import Entry, OwnDeck
from algarabia.decks.problems import DeckError, Problem
from algarabia.decks.text import folded
from algarabia.shell.display import Display
from algarabia.shell.ports import Overtaken, Site
from algarabia.shell.routes import Route, UserError
from algarabia.shell.screen import Screen
from algarabia.shell.services import Navigator, Services
from algarabia.shell.sharing import Sharing
from algarabia.shell.tasks import Work
from algarabia.ui import pages
from algarabia.ui.i18n import _, isolated, ngettext, plain, say
from algarabia.ui.verbs import verb
from algarabia.words.choosing import play_address
from algarabia.words.library import Library
from algarabia.words.memory import Sense, WordMemory
from algarabia.words.ui import editor as ui
from algarabia.words.ui.problems import told

PAINT = 0.05
"""Time for the page to say that it is busy, before something that takes long."""
MOST_IN_A_CODE = 2953
"""The bytes that the largest QR code holds."""


class OpenCard(Model):
    """A card's form that has been changed and not yet kept."""

    word: str | None
    """The word that the card has in the deck, or None for a new card."""
    draft: Draft


class DeckScreen(Screen):
    """The screen that edits and exports one deck."""

    name = "deck"

    def __init__(
        self,
        name: str,
        deck: OwnDeck,
        hidden: set[Sense],
        play: str,
        library: Library,
        memory: WordMemory,
        site: Site,
        display: Display,
        navigator: Navigator,
        sharing: Sharing,
    ) -> None:
        self._play, self._site = play, site
        self._display, self._navigator, self._sharing = display, navigator, sharing
        self._library, self._name, self._deck = library, name, deck
        self._title, self._memory, self._hidden = deck.title, memory, hidden
        self._index: tuple[object, list[str]] = None, []
        """The cards, and the text that each is searched by."""
        self._search = self._link = ""
        self._shown = ui.PAGE
        self._place = 0
        self._draft = self._unchanged = Draft()
        self._faults: list[Problem] = []
        self._one_at_a_time = asyncio.Lock()
        self._slot = display.draft(f"card/{name}", OpenCard)

    def begin(self) -> None:
        if left := self._slot.read():
            words = [card.word for card in self._deck.cards]
            self.edit(str(words.index(left.word) if left.word in words else len(words)))
            self._check(left.draft)

    def title(self) -> str:
        return self._deck.title

    def render(self) -> Node:
        cards, wanted = self._deck.cards, folded(self._search)
        if wanted and self._index[0] is not cards:
            self._index = cards, [folded(" ".join([c.word, c.meaning, *c.decoys])) for c in cards]
        found = [
            (n, card) for n, card in enumerate(cards) if not wanted or wanted in self._index[1][n]
        ]
        listing = ui.Listing(self._search, found, self._shown, self._hidden)
        editable = self._name not in TITLES
        return ui.deck_page(self._name, self._play, self._deck, self._title, editable, listing)

    def change(self, name: str, value: str) -> Work | None:
        field, _dot, which = name.partition(".")
        if field == "search":
            self._search, self._shown = value, ui.PAGE
        elif field == "title":
            self._title = value[:200]
            return self._keep(title=self._title.strip() or _("My words"))
        elif field == "language":
            return self._change_language(value)
        elif field == "decoy":
            decoys = [*self._draft.decoys, "", "", ""][:3]
            decoys[int(which)], alike = value, self._draft.soundalike if int(which) else ""
            self._check(self._draft._replace(decoys=tuple(decoys), soundalike=alike))
        elif field == "card":
            typed: dict[str, Any] = {which: int(value) if which == "points" else value}
            self._check(self._draft._replace(**typed))
        if field in ("decoy", "card"):
            changed = OpenCard(word=self._unchanged.word or None, draft=self._draft)
            self._slot.keep(None if self._draft == self._unchanged else changed)
        return None

    async def _keep(self, **changes: object) -> bool:
        async with self._one_at_a_time:
            deck = self._deck.model_copy(update=changes)
            try:
                await self._library.keep(self._name, deck)
                self._deck = deck
            except Overtaken:
                self._deck = await self._library.editable(self._name)
                self._display.notify(
                    _("Another tab has changed this deck. Here it is; make your change again.")
                )
            return self._deck is deck

    @verb("more")
    def show_more(self) -> None:
        self._shown += 5 * ui.PAGE

    def _others(self) -> list[str]:
        return [card.word for place, card in enumerate(self._deck.cards) if place != self._place]

    def _check(self, draft: Draft) -> None:
        self._draft, others = draft, self._others()
        self._faults = [
            # The others are numbered without this card.
            fault._replace(number=fault.number + (fault.number > self._place))
            if fault.code == "word_twice" and fault.number
            else fault
            for fault in check_card(draft, others)
        ]

    @verb("edit")
    def edit(self, place: str) -> None:
        cards, self._place = self._deck.cards, int(place)
        if self._place >= MOST_CARDS:
            self._display.notify(told(Problem("too_many_cards", number=MOST_CARDS)))
            return
        self._check(cards[self._place].draft() if self._place < len(cards) else Draft())
        self._unchanged = self._draft
        self._show_form()

    def _form(self) -> Node:
        begun = any((self._draft.word, self._draft.meaning))
        can_keep = all(fault.is_remark for fault in self._faults)
        is_new = self._place >= len(self._deck.cards)
        came_with = () if is_new else self._deck.cards[self._place].borrowed
        return ui.card_form(self._draft, self._faults if begun else (), is_new, can_keep, came_with)

    @verb("keep_card")
    async def keep_card(self) -> None:
        if all(fault.is_remark for fault in self._faults):
            old = self._deck.cards[self._place : self._place + 1]
            draft = self._draft._replace(decoys=self._draft.written_decoys)
            await self._put(Entry(**draft._asdict(), borrowed=old[0].borrowed if old else ()))

    @verb("ask_delete_card")
    def ask_delete_card(self) -> None:
        question = say(_("Delete “{name}”?"), name=isolated(self._deck.cards[self._place].word))
        self._ask_over_form(lambda: pages.confirm(question, _("Delete"), "delete_card"))

    def _ask_over_form(self, question: Callable[[], Node]) -> None:
        self._display.ask(question, on_close=self._show_form)

    def _show_form(self) -> None:
        self._display.ask(self._form, on_close=self._leave_form)

    def _leave_form(self) -> None:
        """Close the form, but ask first if it has been changed."""
        if self._draft == self._unchanged:
            return
        question = say(
            _("Discard your changes to “{name}”?"), name=isolated(self._draft.word or "…")
        )
        self._ask_over_form(
            lambda: pages.confirm(question, _("Discard"), "discard", no=_("Keep editing"))
        )

    @verb("discard")
    def discard(self) -> None:
        self._slot.keep(None)
        self._display.ask(None)

    @verb("delete_card")
    async def delete_card(self) -> None:
        await self._put()

    async def _put(self, *cards: Entry) -> None:
        if self._one_at_a_time.locked():
            return
        old = self._deck.cards[self._place : self._place + 1]
        if not await self._keep(cards=self._deck.replacing(self._place, *cards).cards):
            words = [card.word for card in self._deck.cards]  # Its place may be another card's now.
            self._place = words.index(old[0].word) if old and old[0].word in words else len(words)
            return
        self.discard()
        if old and not (cards and cards[0] == old[0].but(points=cards[0].points)):
            new = (cards[0].word, cards[0].meaning) if cards else None
            changed = dict.fromkeys(await self._only_here(old), new)
            self._hidden -= changed.keys()
            await self._memory.follow(self._deck.language, changed)

    async def _only_here(self, cards: Iterable[Entry]) -> set[Sense]:
        """Give the words and meanings of those of these cards that no other deck has."""
        others = await self._library.decks_in({self._deck.language}, but=self._name)
        theirs = {(card.word, card.meaning) for deck in others for card in deck.cards}
        return {(card.word, card.meaning) for card in cards} - theirs

    async def _change_language(self, language: str) -> None:
        old, senses = self._deck.language, await self._only_here(self._deck.cards)
        if await self._keep(language=language):
            await self._memory.follow(old, {sense: sense for sense in senses}, language)

    @verb("ask_delete")
    def ask_delete(self) -> None:
        question = say(_("Delete “{name}”?"), name=isolated(self._deck.title))
        cards = ngettext("{n} card", "{n} cards", len(self._deck.cards))
        self._display.ask(lambda: pages.confirm(question, _("Delete"), "delete", about=cards))

    @verb("delete")
    async def delete(self) -> None:
        await self._library.delete(self._name)
        gone = await self._only_here(self._deck.cards)
        await self._memory.follow(self._deck.language, dict.fromkeys(gone))
        self._navigator.go("#/decks", replace=True)

    @verb("copy_deck")
    async def copy_deck(self) -> None:
        title = _("{title} (copy)").format(title=self._deck.title[:180])
        self._navigator.go(
            f"#/deck/{await self._library.add(self._deck.model_copy(update={'title': title}))}"
        )

    def _whole(self, hidden: Container[Sense] = ()) -> Deck:
        """Give the deck with its decoys lent. Raises UserError if a card that is not hidden would
        be left out."""
        deck = self._deck.playable(hidden)
        wanted = sum((card.word, card.meaning) not in hidden for card in self._deck.cards)
        if len(deck.cards) < max(1, wanted):
            raise UserError(plain(told(Problem("too_few_meanings"))))
        return deck

    @verb("export")
    async def export(self, kind: str) -> None:
        self._display.notify(_("Making the file…"))
        self._display.draw()
        await asyncio.sleep(PAINT)
        await self._site.load_rest()
        from algarabia.decks.writing import ENDINGS, WRITERS

        stem = re.sub(r"[^\w -]", "", self._deck.title).strip()[:80] or "deck"
        await self._sharing.save_file(stem + ENDINGS[kind], WRITERS[kind](self._whole()))

    @verb("share")
    async def share(self) -> None:
        try:
            self._link = f"{self._site.url}#/shared/{links.pack(self._whole(self._hidden))}"
        except DeckError as error:
            self._display.notify(told(error.problem))
            return
        code = await self._site.qr(self._link) if len(self._link) <= MOST_IN_A_CODE else None
        self._display.ask(lambda: ui.shared_link(self._link, code))

    @verb("copy_link")
    async def copy_link(self) -> None:
        await self._sharing.copy(self._link)

    @verb("send_link")
    async def send_link(self) -> None:
        await self._sharing.share(self._deck.title, self._link)


async def open_deck(services: Services, route: Route) -> Screen:
    name, ports, library = route.subject, services.ports, Library(services.ports)
    memory = WordMemory(ports.store)
    return DeckScreen(
        name,
        await library.editable(name),
        await memory.hidden(),
        play_address(services.games, name),
        library,
        memory,
        ports.site,
        services.display,
        services.navigator,
        services.sharing,
    )
