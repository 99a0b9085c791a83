"""The dictionary game's lesson: one meaning to write, and two votes."""

from random import Random

from algarabia.core.chance import Dice
from algarabia.decks.model import Deck
from algarabia.games.dictionary.rules.game import Dictionary
from algarabia.games.dictionary.rules.house import lay_table
from algarabia.games.dictionary.rules.state import Bluff, State, Vote
from algarabia.shell.lesson import Lesson
from algarabia.ui.i18n import _

SEATS = 3


def lesson(deck: Deck) -> Lesson:
    return Lesson([_position(deck, step) for step in range(3)], _words, "after a play")


def _position(deck: Deck, step: int) -> tuple[Dictionary, State]:
    """Play on until only the learner is awaited. Both bots fall for the learner's meaning."""
    rng = Random()
    game, chance = Dictionary(lay_table(deck, SEATS, 1 if step == 2 else 3, (), rng)), Dice(rng)
    state = game.start(chance)
    for seat in range(0 if step else 1, SEATS):
        state, _events = game.apply(state, seat, Bluff(), chance)
    for seat in range(1, SEATS if step else 1):
        assert state.submissions[0]
        option = state.options.index(state.submissions[0].text)
        state, _events = game.apply(state, seat, Vote(option), chance)
    return game, state


def _words() -> list[tuple[str, str]]:
    return [
        (
            _("Nobody knows this word. Invent a meaning that sounds like a dictionary’s."),
            _("Yours is now shuffled with the others’ lies, and the truth."),
        ),
        (
            _("This time a lie was written for you. Vote for the meaning that you think is true."),
            _("The truth is worth 2 points, and each player whom you fool is worth 1."),
        ),
        (
            _("The last round counts double. Vote again."),
            _("The highest score wins."),
        ),
    ]
