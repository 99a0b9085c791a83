"""Jackaroo's bots. Each sees only its seat's view."""

from algarabia.game import Bot, play_at_random
from algarabia.jackaroo.bots.greedy import greedy
from algarabia.jackaroo.game import Jackaroo
from algarabia.jackaroo.play import Play
from algarabia.jackaroo.state import View


def bot(game: Jackaroo, level: str) -> Bot[View, Play]:
    if level == "random":
        return play_at_random
    if level in ("greedy", "easy", "normal", "expert"):
        return greedy
    raise ValueError(f"{level!r} is not a level: use easy, normal, expert, greedy or random")
