"""Jerigonza's words, for what every word game does with them."""

from algarabia.decks.model import Card
from algarabia.games.jerigonza.rules.game import Jerigonza
from algarabia.games.jerigonza.rules.view import Revealed
from algarabia.games.jerigonza.ui.scene import JerigonzaScene
from algarabia.shell.play.gameplay import Gameplay
from algarabia.words.addon import Answered, WordsAddon, WordServices
from algarabia.words.questions import Spoken


class JerigonzaAddon(WordsAddon):
    def __init__(self, game: Jerigonza, gameplay: Gameplay, uses: WordServices) -> None:
        super().__init__(game.settings.language, gameplay, uses)
        self._box = game.box

    def answered(self, event: object) -> Answered | None:
        if not isinstance(event, Revealed):
            return None
        mine = [reply for reply in event.question.replies if reply.seat in self._play.table.mine]
        missed = any(reply.choice != event.truth for reply in mine) if mine else None
        return self._box.word(event.question.face.card), missed

    def on_show(self) -> Spoken | None:
        scene = self._play.scene
        assert isinstance(scene, JerigonzaScene)
        asked = scene.question
        return (self._language, asked.face.word, asked.face.meanings) if asked else None

    def has_copies(self, card: Card) -> bool:
        return sum(piece.word == card for piece in self._box.pieces) > 1
