"""What a game adds to the table screen besides its scene."""

from collections.abc import Sequence

from htpy import Node

from algarabia.ui.verbs import HasVerbs


class TableAddon(HasVerbs):
    """A game's additions to the table screen: none, until a subclass adds some. Its verbs join the
    screen's."""

    def tools(self) -> Node:
        """Draw buttons for the table's bar."""
        return None

    def notice(self, events: Sequence[object]) -> None:
        """Take note of events as they arrive, before they are acted out."""

    async def conclude(self) -> None:
        """Work out what `afterword` tells, once the game is over."""

    def result_buttons(self) -> Node:
        """Draw buttons that stand beside the rematch."""
        return None

    def afterword(self) -> Node:
        """Draw what follows the result."""
        return None
