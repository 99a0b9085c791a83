"""Which deck is played when none is named, and which game plays a deck."""

from algarabia.decks.builtin import TITLES
from algarabia.shell.game_list import GameList
from algarabia.ui.i18n import spoken


def usual_deck() -> str:
    """Name the built-in deck of the device's language, or else the first."""
    return spoken().code if spoken().code in TITLES else next(iter(TITLES))


def play_address(games: GameList, deck: str) -> str:
    """Give the address of the first word game's set-up, with this deck chosen."""
    game = next(name for name, game in games.items() if game.uses_decks)
    return f"#/setup/{game}?deck={deck}"
