"""Who plays which colour, who is on whose side, and who has won.

At a table of four a seat's number is its colour. In a duel, seats 0 and 1 play colours 0 and 2.
"""

from collections.abc import Callable

from algarabia.games.jackaroo.rules.board import SEATS, Board, colour_of, is_safe
from algarabia.games.jackaroo.rules.house import Rules


def colour_at(seat: int, players: int) -> int:
    return seat * SEATS // players


def seat_of(colour: int, players: int) -> int:
    return colour * players // SEATS


def colours_in_play(players: int) -> range:
    return range(0, SEATS, SEATS // players)


def side_of(marble: int, players: int) -> int:
    """Give a marble's side: 0 for seat 0's, and 1 for the other."""
    return seat_of(colour_of(marble), players) % 2


def colour_played(board: Board, seat: int, players: int) -> int:
    return board.colour_played_by(seat) if players == SEATS else colour_at(seat, players)


def goal_of(rules: Rules) -> int:
    """Count the marbles that a side must make safe."""
    return 8 if rules.players == SEATS and rules.goal == "all" else 4


def safe_counts(board: Board, players: int) -> list[int]:
    counts = [0, 0]
    for marble, spot in enumerate(board):
        if is_safe(spot):
            counts[side_of(marble, players)] += 1
    return counts


def judge(rules: Rules) -> Callable[[Board], tuple[int, ...]]:
    """Make the function that lists a board's winning seats."""
    if rules.players == 2:
        return lambda board: (0,) if board.is_finished(0) else (1,) if board.is_finished(2) else ()
    return Board.winners if rules.goal == "all" else Board.first_to_four
