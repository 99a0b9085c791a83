"""Choosing a table's words, from a deck and what the device has seen."""

from random import Random

from algarabia.games.jerigonza.rules.cards import TooFewWords, lay_table
from algarabia.games.jerigonza.rules.game import Jerigonza
from algarabia.games.jerigonza.rules.house import TableRules
from algarabia.shell.ports import Ports
from algarabia.shell.routes import UserError
from algarabia.ui.i18n import _
from algarabia.words.library import Library
from algarabia.words.memory import WordMemory


async def new_game(rules: TableRules, seats: int, ports: Ports, seed: int | None) -> Jerigonza:
    """Make a table's game. A seed alone chooses the words, so it always gives the same deal."""
    known = await WordMemory(ports.store).all()
    deck = await Library(ports).deck(rules.deck, {each.sense for each in known if each.hidden})
    seen = {each.card.word for each in known if each.language == deck.language and seed is None}
    try:
        return Jerigonza(lay_table(deck, seats, rules.house, seen, Random(seed)))
    except TooFewWords as error:
        words = _("A table needs four words, and this deck has only {count} for these settings.")
        raise UserError(words.format(count=error.count)) from None
