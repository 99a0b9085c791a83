"""One card's play, and what it does to the board."""

from typing import Literal, NamedTuple

from algarabia.games.jackaroo.rules.board import HOME, Board, Spot, base_of
from algarabia.games.jackaroo.rules.cards import FOUR, KING, Card
from algarabia.games.jackaroo.rules.ways import trail

Kind = Literal["field", "walk", "swap", "burn", "throw", "attack"]
Move = tuple[Spot, Spot]

record = tuple.__new__
"""A fast constructor, for inner loops. `record(Play, fields)` is `Play(*fields)` in half the
time."""


class Play(NamedTuple):
    """One way to play a card: its kind, and the moves that it makes."""

    card: Card
    kind: Kind
    moves: tuple[Move, ...] = ()
    """The moves, each from where to where: two for a split 7. A swap goes from your marble to the
    other."""


class Leg(NamedTuple):
    """One move, told in full."""

    marble: int
    start: Spot
    path: tuple[Spot, ...]
    captured: tuple[int, ...]
    swapped: int | None
    board: Board
    """The board as the move leaves it."""


def after(board: Board, play: Play) -> Board:
    """Return the board that a legal play leaves."""
    card, kind, moves = play
    if not moves:
        return board
    spots = [*board]
    for start, end in moves:
        marble = spots.index(start) if start != HOME else mover(board, (start, end))
        if card == KING and kind == "walk":
            for spot in set(board).intersection(trail(start, end, False)):
                spots[spots.index(spot)] = HOME
        elif end in spots:
            spots[spots.index(end)] = start if kind == "swap" else HOME
        spots[marble] = end
    return Board(spots)


def mover(board: Board, move: Move) -> int:
    """Find the marble that makes the move. Fielding takes the first one at home."""
    start, end = move
    return board.index(HOME, 4 * (end // base_of(1))) if start == HOME else board.index(start)


def legs(board: Board, play: Play) -> list[Leg]:
    told = []
    for start, end in play.moves:
        before, board = board, after(board, play._replace(moves=((start, end),)))
        told.append(
            Leg(
                marble=mover(before, (start, end)),
                start=start,
                path=trail(start, end, play.card == FOUR) if play.kind == "walk" else (end,),
                captured=tuple(m for m, spot in enumerate(board) if spot == HOME != before[m]),
                swapped=before.index(end) if play.kind == "swap" else None,
                board=board,
            )
        )
    return told
