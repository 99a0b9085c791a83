"""The dictionary game's bots. They lie with decoys, and vote for the truth if they know it."""

from collections.abc import Iterator, Sequence
from random import Random

from algarabia.core.game import OVERDUE, STAND_IN, Bot
from algarabia.decks.knowledge import KNOWN, knows
from algarabia.games.dictionary.rules.game import Dictionary
from algarabia.games.dictionary.rules.state import NO_VOTE, Action, Bluff, Borrow, View, Vote
from algarabia.games.dictionary.rules.texts import styled


def bot(game: Dictionary, level: str, seed: int) -> Bot[View, Action]:
    """Make a player. For a person it only borrows, and when their time is up it does not vote."""
    if level not in (*KNOWN, "random", STAND_IN, OVERDUE):
        raise ValueError(f"{level!r} is not a level: use easy, normal, expert or random")

    def play(view: View, actions: Sequence[Action], rng: Random) -> Iterator[Action]:
        card, skill = game.card(view), "normal" if level == STAND_IN else level
        if not view.options:
            yield Borrow() if level in (STAND_IN, OVERDUE) else Bluff()
        elif level == OVERDUE:
            yield Vote(NO_VOTE)
        elif skill in KNOWN and knows(card, skill, seed):
            yield Vote(view.options.index(styled(card.meaning)))
        else:
            yield rng.choice([action for action in actions if action != Vote(NO_VOTE)])

    return play
