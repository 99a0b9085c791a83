"""The coach. Like a bot, it sees only a seat's view, and yields its answer so far."""

from algarabia.jackaroo.coach.advice import Hint, Mistake, Turn, hint, review
from algarabia.jackaroo.coach.motives import Motive, Why

__all__ = ["Hint", "Mistake", "Motive", "Turn", "Why", "hint", "review"]
