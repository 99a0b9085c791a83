"""One card's play, and what it does to the board."""

from typing import Literal, NamedTuple

from algarabia.jackaroo.board import HOME, Board, Spot, base_of
from algarabia.jackaroo.cards import FOUR, KING, Card
from algarabia.jackaroo.routes import trail

Kind = Literal["field", "walk", "swap", "burn", "throw", "attack"]
Move = tuple[Spot, Spot]


class Play(NamedTuple):
    card: Card
    kind: Kind
    moves: tuple[Move, ...] = ()
    """From where to where: two for a split 7. A swap goes from your marble to the other."""


class Leg(NamedTuple):
    """One move, told in full."""

    marble: int
    start: Spot
    path: tuple[Spot, ...]
    captured: tuple[int, ...]
    swapped: int | None
    board: Board
    """As the move leaves it."""


def after(board: Board, play: Play) -> Board:
    """The board that a legal play leaves."""
    for move in play.moves:
        board = moved(board, play.card, play.kind, move)
    return board


def moved(board: Board, card: Card, kind: Kind, move: Move) -> Board:
    start, end = move
    spots = list(board)
    for spot in trail(start, end, False) if card == KING and kind == "walk" else (end,):
        if spot in board:
            spots[board.index(spot)] = start if kind == "swap" else HOME
    spots[mover(board, move)] = end
    return Board(spots)


def mover(board: Board, move: Move) -> int:
    """The marble that makes the move. Fielding takes the first one at home."""
    start, end = move
    return board.index(HOME, 4 * (end // base_of(1))) if start == HOME else board.index(start)


def legs(board: Board, play: Play) -> list[Leg]:
    told = []
    for start, end in play.moves:
        before, board = board, moved(board, play.card, play.kind, (start, end))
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
