"""Choosing a table's words, from a deck and what the device has seen."""

from random import Random

from algarabia.games.jerigonza.rules.cards import TooFewWords, lay_table
from algarabia.games.jerigonza.rules.game import Jerigonza
from algarabia.games.jerigonza.rules.house import TableRules
from algarabia.shell.ports import Ports
from algarabia.shell.routes import UserError
from algarabia.ui.i18n import _
from algarabia.words.dealing import deck_to_deal


async def new_game(rules: TableRules, seats: int, ports: Ports, seed: int | None) -> Jerigonza:
    deck, seen = await deck_to_deal(rules.deck, ports, seed)
    try:
        return Jerigonza(lay_table(deck, seats, rules.house, seen, Random(seed)))
    except TooFewWords as error:
        words = _("A table needs four words, and this deck has only {count} for these settings.")
        raise UserError(words.format(count=error.count)) from None
