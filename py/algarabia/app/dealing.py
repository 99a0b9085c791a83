"""From a plan to a game."""

import secrets
from random import Random

from algarabia.app.ports import Ports
from algarabia.app.routes import Problem
from algarabia.game import AnyGame
from algarabia.plan import Plan
from algarabia.ui.i18n import _


def new_id() -> str:
    return secrets.token_hex(6)


def new_seed() -> int:
    return secrets.randbits(62)


async def game_for(plan: Plan, ports: Ports, seed: int | None = None) -> AnyGame:
    """With a seed the words are chosen by it alone, so that it always gives the same deal."""
    if plan.game == "jackaroo":
        from algarabia.jackaroo.game import Jackaroo

        return Jackaroo(plan.jackaroo)

    from algarabia.app.library import Library
    from algarabia.app.words import Words, not_hidden
    from algarabia.jerigonza.cards import TooFewWords, lay_table
    from algarabia.jerigonza.game import Jerigonza

    deck = await Library(ports).deck(plan.deck)
    known = await Words(ports.store).all(deck.language)
    seen = {each.card.word for each in known} if seed is None else set()
    deck = deck.model_copy(update={"cards": not_hidden(deck.cards, known)})
    try:
        return Jerigonza(lay_table(deck, len(plan.seats), plan.jerigonza, seen, Random(seed)))
    except TooFewWords as error:
        words = _("A table needs four words, and this deck has only {count} for these settings.")
        raise Problem(words.format(count=error.count)) from None
