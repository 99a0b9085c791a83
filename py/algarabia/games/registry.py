"""The list of games, in the order of the home page."""

from algarabia.shell.game_list import GameList

GAMES = GameList(
    "algarabia.games.jackaroo",
    "algarabia.games.jerigonza",
    "algarabia.games.dictionary",
)
