"""Jackaroo's bots. Each sees only its seat's view."""

from functools import partial

from algarabia.game import Bot, play_at_random
from algarabia.jackaroo.bots.greedy import greedy
from algarabia.jackaroo.bots.levels import easy, expert, normal
from algarabia.jackaroo.game import Jackaroo
from algarabia.jackaroo.play import Play
from algarabia.jackaroo.state import View


def bot(game: Jackaroo, level: str) -> Bot[View, Play]:
    bots: dict[str, Bot[View, Play]] = {
        "easy": easy,
        "normal": normal,
        "expert": partial(expert, game),
        "greedy": greedy,
        "random": play_at_random,
    }
    if level not in bots:
        raise ValueError(f"{level!r} is not a level: use easy, normal, expert, greedy or random")
    return bots[level]
