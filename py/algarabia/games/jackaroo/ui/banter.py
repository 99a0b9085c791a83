"""What the bots say. It depends on the play alone, so every device shows the same."""

from random import Random
from typing import NamedTuple

from algarabia.games.jackaroo.rules.board import HOLES, Board, colour_of, is_safe
from algarabia.games.jackaroo.rules.play import Leg
from algarabia.games.jackaroo.rules.sides import seat_of, side_of
from algarabia.match.seats import Seats
from algarabia.ui.talk import Phrase

REACH = 13


class Character(NamedTuple):
    talks: float
    """How often it takes a chance to speak."""
    captures: Phrase
    is_captured: Phrase
    partner_captures: Phrase


CHARACTERS = (
    Character(0.3, Phrase.PHEW, Phrase.WELL_PLAYED, Phrase.THANKS),  # The gracious gazelle.
    Character(0.5, Phrase.SORRY, Phrase.REVENGE, Phrase.NICE_ONE),  # The proud falcon.
    Character(0.25, Phrase.SORRY, Phrase.OH_NO, Phrase.NICE_ONE),  # The quiet oryx.
    Character(0.55, Phrase.HA_HA, Phrase.NO_WAY, Phrase.HA_HA),  # The cheeky fennec.
)


def remark(seat: int, before: Board, leg: Leg, seats: Seats) -> tuple[int, int] | None:
    """Give a bot and its phrase, now and then, after a capture or an escape."""
    players, said = len(seats), list[tuple[int, int]]()
    for marble in leg.captured[:1]:
        victim, partner = seat_of(colour_of(marble), players), (seat + 2) % players
        if victim % 2 == seat % 2:
            said.append((victim, Phrase.OH_NO))
        else:
            said += [(seat, CHARACTERS[seat].captures), (victim, CHARACTERS[victim].is_captured)]
            said += [(partner, CHARACTERS[partner].partner_captures)] * (partner != seat)
    is_own = side_of(leg.marble, players) == seat % 2
    if is_own and is_safe(leg.path[-1]) and _is_chased(before, leg.marble, players):
        said.append((seat, Phrase.PHEW))
    rng = Random(f"{before}/{leg.path}") if said else None
    for speaker, phrase in rng.sample(said, len(said)) if rng else ():
        if rng and seats[speaker].bot and rng.random() < CHARACTERS[speaker].talks:
            return speaker, phrase
    return None


def _is_chased(board: Board, marble: int, players: int) -> bool:
    return board[marble] < HOLES and any(
        spot < HOLES and (board[marble] - spot) % HOLES <= REACH
        for other, spot in enumerate(board)
        if side_of(other, players) != side_of(marble, players)
    )
