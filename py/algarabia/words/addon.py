"""What every word game adds to its table: its words are remembered, read aloud and listed."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from htpy import Node

from algarabia.decks.model import Card
from algarabia.shell.display import Display
from algarabia.shell.game_module import GameServices
from algarabia.shell.play.addon import TableAddon
from algarabia.shell.play.gameplay import Gameplay
from algarabia.shell.ports import Device
from algarabia.shell.sharing import Sharing
from algarabia.shell.tasks import Tasks
from algarabia.ui.verbs import Verbs, merged, verb
from algarabia.words.aloud import Aloud
from algarabia.words.memory import WordMemory
from algarabia.words.questions import Spoken
from algarabia.words.ui import word_list

Answered = tuple[Card, bool | None]
"""A revealed card, and whether someone here missed it; None if nobody here answered."""


class WordServices(NamedTuple):
    """The services of a screen that asks words."""

    memory: WordMemory
    display: Display
    device: Device
    sharing: Sharing
    background: Tasks
    site_url: str

    @classmethod
    def of(cls, services: GameServices) -> "WordServices":
        ports = services.ports
        return cls(
            WordMemory(ports.store),
            services.display,
            ports.device,
            services.sharing,
            services.background,
            ports.site.url,
        )

    def remember(self, language: str, card: Card, missed: bool | None) -> None:
        """Note that a card has been revealed, and how it was answered here."""
        if missed is None:
            self.background.spawn(self.memory.note(language, card))
        else:
            today = self.device.now().toordinal()
            self.background.spawn(self.memory.note_answer(language, card, not missed, today))


class WordsAddon(TableAddon, ABC):
    def __init__(self, language: str, gameplay: Gameplay, uses: WordServices) -> None:
        self._language, self._play, self._uses = language, gameplay, uses
        self._aloud = Aloud(uses.device, self.on_show)
        self._complaint = ""

    @abstractmethod
    def answered(self, event: object) -> Answered | None:
        """Give the card that an event reveals, if it reveals one."""

    @abstractmethod
    def on_show(self) -> Spoken | None: ...

    def has_copies(self, card: Card) -> bool:
        """Say whether the card may come up again in this game."""
        return False

    def verbs(self) -> Verbs:
        return merged(super().verbs(), self._aloud.verbs())

    def tools(self) -> Node:
        return self._aloud.button()

    def notice(self, events: Sequence[object]) -> None:
        for card, missed in filter(None, map(self.answered, events)):
            self._uses.remember(self._language, card, missed)

    def _played(self) -> list[Answered]:
        return [*filter(None, map(self.answered, self._play.animator.story))]

    def afterword(self) -> Node:
        return word_list.played(self._played(), self._language)

    @verb("wrong_card")
    async def hide_card(self, number: str = "-1") -> None:
        place = int(number) % len(self._played())
        card, _missed = self._played()[place]
        await self._uses.memory.note(self._language, card, hidden=True)
        self._complaint = word_list.complaint(card, self._language)
        self._uses.display.ask(
            lambda: word_list.hidden(card, self._complaint, place, self.has_copies(card))
        )

    @verb("keep_card")
    async def keep_card(self, number: str) -> None:
        self._uses.display.ask(None)
        await self._uses.memory.note(self._language, self._played()[int(number)][0], hidden=False)

    @verb("copy_complaint")
    async def copy_complaint(self) -> None:
        await self._uses.sharing.copy(self._complaint)
