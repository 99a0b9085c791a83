"""Imagined deals of the cards that a seat cannot see."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from algarabia.core.chance import Dice, Order
from algarabia.games.jackaroo.rules.board import HOME, Board
from algarabia.games.jackaroo.rules.cards import PACK, RANKS, Card
from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jackaroo.rules.play import Play, after
from algarabia.games.jackaroo.rules.state import State, View


class SameLuck(Dice):
    """Dice that repeat their outcomes, so that plays tried on one deal all meet the same
    shuffle."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._drawn: dict[int, Order] = {}

    def order(self, count: int) -> Order:
        if count not in self._drawn:
            self._drawn[count] = super().order(count)
        return self._drawn[count]


def imagined(game: Jackaroo, view: View, rng: Random) -> Iterator[State]:
    """Yield imagined deals without end. Each shuffle is dealt from several cuts, so that every card
    visits every hand about equally often: a few such deals say more than as many independent
    ones."""
    seen = [*view.hand, *(play.card for _, play in view.history)]
    unseen = sorted((Counter(PACK) - Counter(seen)).elements())
    lacks = ruled_out(game, view)
    others = sorted(
        set(range(game.seats)) - {view.seat}, key=lambda seat: (-len(lacks[seat]), seat)
    )
    while True:
        rng.shuffle(unseen)
        for cut in range(0, len(unseen) or 1, max(view.hand_sizes)):
            pile, hands = unseen[cut:] + unseen[:cut], [view.hand] * game.seats
            for seat in others:
                hands[seat] = _take(pile, view.hand_sizes[seat], lacks[seat])
                if lacks[seat]:
                    rng.shuffle(pile)  # Or the next hand would get all that this one passed over.
            yield State(
                view.board,
                tuple(hands),
                tuple(pile),
                view.history,
                view.dealer,
                view.seat,
                view.attacked,
            )


def _take(pile: list[Card], count: int, lacks: set[Card]) -> tuple[Card, ...]:
    hand = sorted(pile, key=lacks.__contains__)[:count] if lacks else pile[:count]
    for card in hand:
        pile.remove(card)
    return tuple(hand)


def ruled_out(game: Jackaroo, view: View) -> list[set[Card]]:
    """List, by seat, the cards that it cannot hold. One that has burnt a card this round holds none
    that it could have played."""
    lacks: list[set[Card]] = [set() for _ in range(game.seats)]
    played = game.dealt_before(view.pile_size) - sum(view.hand_sizes)
    board, history = view.board, view.history
    for place in reversed(range(max(0, len(history) - played), len(history))):
        seat, play = history[place]
        board = _before(board, play)
        if play.kind == "burn" and not (place and history[place - 1][1].kind == "attack"):
            playable = game.referee.plays(board, game.colours[seat], RANKS, False)
            lacks[seat] |= {other.card for other in playable if other.moves}
    return lacks


def _before(board: Board, play: Play) -> Board:
    """Reconstruct the board before a play, nearly. What the play captured stays at home, since the
    history does not say."""
    spots = list(board)
    for start, end in reversed(play.moves):
        if end in spots and play.kind == "swap" and start in spots:
            spots = list(after(board, play))
        elif end in spots and (start == HOME or start not in spots):
            spots[spots.index(end)] = start
    return Board(spots)
