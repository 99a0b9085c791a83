"""The dictionary game's words, and the result that can be shared."""

from htpy import Node

from algarabia.games.dictionary.rules.game import Dictionary
from algarabia.games.dictionary.rules.state import Revealed
from algarabia.games.dictionary.ui.reveal import source_words
from algarabia.games.dictionary.ui.scene import DictionaryScene
from algarabia.shell.play.gameplay import Gameplay
from algarabia.ui.i18n import _, plain
from algarabia.ui.parts import share_button
from algarabia.ui.verbs import verb
from algarabia.words.addon import Answered, WordsAddon, WordServices
from algarabia.words.questions import Spoken


class DictionaryAddon(WordsAddon):
    def __init__(self, game: Dictionary, gameplay: Gameplay, uses: WordServices) -> None:
        super().__init__(game.settings.language, gameplay, uses)
        self._words = game.settings.words

    @property
    def _scene(self) -> DictionaryScene:
        assert isinstance(self._play.scene, DictionaryScene)
        return self._play.scene

    def answered(self, event: object) -> Answered | None:
        if not isinstance(event, Revealed):
            return None
        mine, fooled = set(self._play.table.mine), {n for lie in event.lies for n in lie.voters}
        missed = bool(mine & fooled) if mine & {*fooled, *event.knew} else None
        return self._words[event.word], missed

    def on_show(self) -> Spoken:
        return self._language, self._scene.card.word, self._scene.table.options

    def result_buttons(self) -> Node:
        return share_button(_("Share the result"), self._message())

    def _message(self) -> str:
        table, frame = self._scene.table, self._play.frame()
        order = sorted(range(len(table.scores)), key=lambda seat: -table.scores[seat])
        lines = [" · ".join([_("Algarabía"), _("The Dictionary")])]
        lines += [
            f"{'🏆 ' * (n in table.winners)}{frame.names[n]}: {table.scores[n]}" for n in order
        ]
        if best := table.best:
            card = self._words[best.word]
            lines += ["", _("The best lie of the night"), f"{card.word}: “{best.text}”"]
            lines.append(plain(source_words(best, card, frame)))
        return "\n".join([*lines, self._uses.site_url])

    @verb("share")
    async def share(self) -> None:
        await self._uses.sharing.send(self._message())
