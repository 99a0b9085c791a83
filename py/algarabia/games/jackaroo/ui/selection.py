"""From taps to a play. It is told the legal plays, and knows no rule."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from algarabia.games.jackaroo.rules.board import Spot
from algarabia.games.jackaroo.rules.cards import Card
from algarabia.games.jackaroo.rules.play import Move, Play


@dataclass(frozen=True)
class Selection:
    """A play that is being chosen, tap by tap."""

    plays: Sequence[Play]
    card: Card | None = None
    made: tuple[Move, ...] = ()
    """The first leg of a split, until the second is chosen."""
    marble: Spot | None = None
    aim: Spot | None = None
    """A landing that was tapped first, which more than one marble can reach."""
    claimed: frozenset[Spot] = frozenset()
    """The marbles that the card is for. Until one is chosen, a tap on one never means a landing."""

    def _open(self) -> list[Play]:
        count = len(self.made)
        return [p for p in self.plays if p.card == self.card and p.moves[:count] == self.made]

    def cards(self) -> set[Card]:
        return {play.card for play in self.plays}

    def moves(self) -> list[Move]:
        """List each next move that belongs to a whole legal play."""
        count = len(self.made)
        moves = dict.fromkeys(p.moves[count] for p in self._open() if len(p.moves) > count)
        return [move for move in moves if self.aim in (None, move[1])]

    def movers(self) -> list[Spot]:
        """List the marbles that can be tapped. One that stands on a target yields to the target."""
        taken = self.targets() if self.marble is not None else {}
        starts = dict.fromkeys(start for start, _ in self.moves())
        return [start for start in starts if start != self.marble and start not in taken]

    def landings(self) -> list[Move]:
        """List the moves to show: the chosen marble's, or else each that would end the play."""
        if self.marble is not None:
            return [move for move in self.moves() if move[0] == self.marble]
        ending = {play.moves[-1] for play in self._open() if len(play.moves) == len(self.made) + 1}
        return [move for move in self.moves() if move in ending]

    def targets(self) -> dict[Spot, Move]:
        """Give the landings that can be tapped, being no other move's and no movable marble's."""
        landings = self.landings()
        if self.marble is not None:
            return {move[1]: move for move in landings}
        ends = [end for _, end in landings] + [start for start, _ in self.moves()] + [*self.claimed]
        return {move[1]: move for move in landings if ends.count(move[1]) == 1}

    def still(self) -> Play | None:
        """Find the card's play that moves no marble, if it has one."""
        return next((play for play in self._open() if not play.moves), None)

    def with_card(self, card: Card | None, claimed: Iterable[Spot] = ()) -> "Selection":
        return Selection(self.plays, card, claimed=frozenset(claimed))

    def tap_marble(self, spot: Spot) -> "Selection | Play":
        moves = [move for move in self.moves() if move[0] == spot]
        if len(moves) == 1:
            return self._make(moves[0])
        return replace(self, marble=spot) if moves else self

    def tap_target(self, spot: Spot) -> "Selection | Play":
        move = self.targets().get(spot)
        return self._make(move) if move else self

    def tap_spot(self, spot: Spot) -> "Selection | Play | None":
        """Take a tap on any marble: as a landing, or as one that moves. None if it is neither."""
        free = replace(self, marble=None, aim=None)
        for each in (self, free):
            if spot in each.targets():
                return each.tap_target(spot)
            if spot in each.movers():
                return each.tap_marble(spot)
        is_landing = spot not in self.claimed and any(end == spot for _, end in free.landings())
        return replace(free, aim=spot) if is_landing else None

    def _make(self, move: Move) -> "Selection | Play":
        made = (*self.made, move)
        whole = next((play for play in self._open() if play.moves == made), None)
        claimed = self.claimed.difference(move)
        return whole or replace(self, made=made, marble=None, aim=None, claimed=claimed)

    def back(self) -> "Selection":
        """Let go of the marble, or else the first leg, or else the card."""
        if self.marble is not None or self.aim is not None:
            return replace(self, marble=None, aim=None)
        if not self.made:
            return self.with_card(None)
        return self.with_card(self.card, self.claimed | {self.made[0][0]})
