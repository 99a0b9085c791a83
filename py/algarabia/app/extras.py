"""What each game adds to the table screen besides its scene."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from htpy import Node

from algarabia.table.journal import Journal
from algarabia.table.update import Update
from algarabia.ui.scene import Scene

if TYPE_CHECKING:
    from algarabia.app.sitting import Sitting


class Extras:
    """Its own `do_` methods are reached through the screen."""

    def __init__(self, sitting: "Sitting") -> None:
        self.sitting = sitting

    def tools(self) -> Node:
        """Buttons for the table's bar."""
        return None

    def notice(self, update: Update) -> None:
        """An update has arrived."""

    def afterword(self) -> Node:
        """What follows the result."""
        return None


def scene_for(journal: Journal, update: Update, story: Sequence[Any]) -> Scene:
    game: Any = journal.game
    if game.name == "jackaroo":
        from algarabia.ui.jackaroo.scene import JackarooScene

        return JackarooScene(game, update, story)
    from algarabia.ui.jerigonza.scene import JerigonzaScene

    return JerigonzaScene(game, update, story)


def extras_for(sitting: "Sitting") -> Extras:
    if sitting.table.journal.game.name == "jackaroo":
        from algarabia.app.coaching import Coaching

        return Coaching(sitting)
    from algarabia.app.word_list import WordList

    return WordList(sitting)
