"""Pebbles: a tiny third game, which shows that a game is one folder and one line in the list."""

from algarabia.games.registry import GAMES
from algarabia.shell.game_list import GameList

WITH_PEBBLES = GameList(*GAMES.packages.values(), "tests.pebbles")
