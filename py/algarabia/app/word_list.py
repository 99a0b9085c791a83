"""Jerigonza's words: remembered as they are revealed, and listed after the game."""

from typing import TYPE_CHECKING

from htpy import Node

from algarabia.app.extras import Extras
from algarabia.app.words import Words
from algarabia.decks.model import Card
from algarabia.jerigonza.game import Jerigonza
from algarabia.jerigonza.view import Revealed
from algarabia.table.update import Update
from algarabia.ui.jerigonza import word_list

if TYPE_CHECKING:
    from algarabia.app.sitting import Sitting


class WordList(Extras):
    def __init__(self, sitting: "Sitting") -> None:
        super().__init__(sitting)
        game = sitting.table.journal.game
        assert isinstance(game, Jerigonza)
        self._game = game
        self._complaint = ""
        self._words = Words(sitting.app.store)
        self._language = self._game.settings.language

    def _card(self, revealed: Revealed) -> Card:
        return self._game.box.word(revealed.question.face.card)

    def _missed(self, revealed: Revealed) -> bool | None:
        """None if nobody here answered."""
        mine = [
            reply for reply in revealed.question.replies if reply.seat in self.sitting.table.mine
        ]
        return any(reply.choice != revealed.truth for reply in mine) if mine else None

    def notice(self, update: Update) -> None:
        for event in update.events:
            if isinstance(event, Revealed):
                missed = self._missed(event)
                marks = {} if missed is None else {"missed": missed}
                self.sitting.app.spawn(self._words.note(self._language, self._card(event), **marks))

    def _reveals(self) -> list[Revealed]:
        return [event for event in self.sitting.stage.story if isinstance(event, Revealed)]

    def afterword(self) -> Node:
        played = [(self._card(each), self._missed(each)) for each in self._reveals()]
        return word_list.played(played, self._language, not self.sitting.table.has_guests)

    async def do_wrong_card(self, number: str = "-1") -> None:
        card = self._card(self._reveals()[int(number)])
        await self._words.note(self._language, card, hidden=True)
        self._complaint = word_list.complaint(card, self._language)
        self.sitting.app.ask(lambda: word_list.hidden(self._complaint))

    async def do_copy_complaint(self) -> None:
        await self.sitting.app.copy(self._complaint)
