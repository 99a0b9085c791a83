"""Jerigonza's words: remembered as they are revealed, and listed after the game."""

from collections.abc import Sequence

from htpy import Node

from algarabia.decks.model import Card
from algarabia.games.jerigonza.rules.game import Jerigonza
from algarabia.games.jerigonza.rules.view import Revealed
from algarabia.shell.display import Display
from algarabia.shell.play.addon import TableAddon
from algarabia.shell.play.gameplay import Gameplay
from algarabia.shell.sharing import Sharing
from algarabia.shell.tasks import Tasks
from algarabia.ui.verbs import verb
from algarabia.words.memory import WordMemory
from algarabia.words.ui import word_list


class WordList(TableAddon):
    """Jerigonza's `TableAddon`: it remembers revealed words, and lists them after the game."""

    def __init__(
        self,
        game: Jerigonza,
        gameplay: Gameplay,
        memory: WordMemory,
        display: Display,
        sharing: Sharing,
        background: Tasks,
    ) -> None:
        self._game, self._play, self._memory = game, gameplay, memory
        self._display, self._sharing, self._background = display, sharing, background
        self._language = game.settings.language
        self._complaint = ""

    def _card(self, revealed: Revealed) -> Card:
        return self._game.box.word(revealed.question.face.card)

    def _missed(self, revealed: Revealed) -> bool | None:
        """Say whether someone here answered wrongly; None if nobody here answered."""
        mine = [reply for reply in revealed.question.replies if reply.seat in self._play.table.mine]
        return any(reply.choice != revealed.truth for reply in mine) if mine else None

    def notice(self, events: Sequence[object]) -> None:
        for event in events:
            if isinstance(event, Revealed):
                missed = self._missed(event)
                marks = {} if missed is None else {"missed": missed}
                self._background.spawn(
                    self._memory.note(self._language, self._card(event), **marks)
                )

    def _reveals(self) -> list[Revealed]:
        return [event for event in self._play.animator.story if isinstance(event, Revealed)]

    def afterword(self) -> Node:
        played = [(self._card(each), self._missed(each)) for each in self._reveals()]
        return word_list.played(played, self._language)

    @verb("wrong_card")
    async def hide_card(self, number: str = "-1") -> None:
        card = self._card(self._reveals()[int(number)])
        await self._memory.note(self._language, card, hidden=True)
        self._complaint = word_list.complaint(card, self._language)
        copies = sum(piece.word == card for piece in self._game.box.pieces)
        self._display.ask(lambda: word_list.hidden(self._complaint, copies > 1))

    @verb("copy_complaint")
    async def copy_complaint(self) -> None:
        await self._sharing.copy(self._complaint)
