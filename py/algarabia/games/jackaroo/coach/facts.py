"""What can truly be said, on each topic, for one play against another."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from algarabia.games.jackaroo.bots.features import PROGRESS
from algarabia.games.jackaroo.coach.motives import Motive, Why
from algarabia.games.jackaroo.coach.topics import Topic
from algarabia.games.jackaroo.rules.board import HOLES, HOME, Board, colour_of, is_safe
from algarabia.games.jackaroo.rules.cards import FIELDERS, FIVE, FOUR, JACK, KING, PACK, SEVEN, Card
from algarabia.games.jackaroo.rules.game import Jackaroo, left_of
from algarabia.games.jackaroo.rules.play import Play, after, mover
from algarabia.games.jackaroo.rules.sides import side_of
from algarabia.games.jackaroo.rules.state import View


def standing(board: Board, marble: int) -> int:
    """Rate how far along a marble is. One that a 4 would bring to its entry has a head start."""
    spot = board[marble]
    if spot == HOME:
        return -50
    progress = PROGRESS[colour_of(marble)][spot]
    if is_safe(spot):
        return progress + 50
    return 20 if progress <= 2 or progress == HOLES - 1 else progress


class Comparison:
    """Two plays side by side, from which facts in favour of the better are drawn."""

    def __init__(self, game: Jackaroo, view: View, better: Play, other: Play) -> None:
        self._referee, self._view, self._better, self._other = game.referee, view, better, other
        self._colours, self._own = game.colours, game.colours[view.seat]
        self._left, self._instead = after(view.board, better), after(view.board, other)
        furthest = sorted(range(16), key=lambda marble: -standing(self._instead, marble))
        self._ours = [m for m in furthest if side_of(m, game.seats) == view.seat % 2]
        self._theirs = [m for m in furthest if m not in self._ours]
        seen = [*view.hand, *(play.card for _, play in view.history)]
        self._unseen = sorted(Counter(PACK) - Counter(seen))

    def fact(self, topic: Topic) -> Why | None:
        finders: dict[Topic, Callable[[], Iterator[Why]]] = {
            Topic.OUR_PLACES: self._gains,
            Topic.THEIR_PLACES: self._blows,
            Topic.OUR_DANGER: self._escapes,
            Topic.THEIR_DANGER: self._threats,
            Topic.THEIR_WAY: self._blocks,
            Topic.HAND: self._cards,
            Topic.TURNS: self._attacks,
        }
        return next(finders[topic](), None) if topic in finders else None

    def _gain(self, marble: int) -> int:
        return standing(self._left, marble) - standing(self._instead, marble)

    def _progress(self, marble: int) -> int:
        return standing(self._left, marble) - standing(self._view.board, marble)

    def _gains(self) -> Iterator[Why]:
        for marble in sorted(self._ours, key=self._gain, reverse=True):
            was, now = self._view.board[marble], self._left[marble]
            if self._gain(marble) <= 0:
                return
            if now == was:
                yield Why(Motive.SPARES, marble)
            elif self._progress(marble) > 0:
                arrives = Motive.REACHES_SAFETY if is_safe(now) else Motive.ADVANCES
                yield Why(Motive.FIELDS if was == HOME else arrives, marble)

    def _blows(self) -> Iterator[Why]:
        for marble in sorted(self._theirs, key=self._gain):
            if self._gain(marble) < 0 and self._progress(marble) < 0:
                yield Why(
                    Motive.CAPTURES if self._left[marble] == HOME else Motive.SETS_BACK, marble
                )

    def _within_reach(self, board: Board, team: int) -> dict[int, tuple[int, Card]]:
        """Find each marble that a seat of the team could capture, with the plainest way to."""
        found: dict[int, tuple[int, Card]] = {}
        for colour in self._colours[team % 2 :: 2]:
            cards = {*self._unseen, *(self._view.hand if colour == self._own else ())}
            plays = self._referee.plays(board, colour, list(cards - {JACK}), False)
            for play in sorted(plays, key=lambda play: play.card in (FIVE, SEVEN, KING)):
                left = after(board, play)
                if left.count(HOME) + (play.kind == "field") > board.count(HOME):
                    for marble in range(16):
                        if left[marble] == HOME != board[marble]:
                            found.setdefault(marble, (colour, play.card))
        return found

    def _escapes(self) -> Iterator[Why]:
        rivals = self._view.seat + 1
        avoided, left = (self._within_reach(b, rivals) for b in (self._instead, self._left))
        for marble in self._ours:
            if marble in avoided and marble not in left and self._left[marble] != HOME:
                yield Why(Motive.ESCAPES, marble, *avoided[marble])

    def _threats(self) -> Iterator[Why]:
        made, anyway = (self._within_reach(b, self._view.seat) for b in (self._left, self._instead))
        for marble in self._theirs:
            if marble in made and marble not in anyway and self._instead[marble] != HOME:
                yield Why(Motive.THREATENS, marble)

    def _blocks(self) -> Iterator[Why]:
        for marble in self._theirs:
            stays = self._left[marble] == self._instead[marble] < HOLES
            if stays and self._walks(self._left, marble) < self._walks(self._instead, marble):
                yield Why(Motive.BLOCKS, marble)

    def _walks(self, board: Board, marble: int) -> int:
        plays = self._referee.plays(board, colour_of(marble), (2, 3, 6, 8, 9, 10, 12), False)
        return sum(play.moves[0][0] == board[marble] for play in plays if play.moves)

    def _cards(self) -> Iterator[Why]:
        spent = self._other.card
        if spent != self._better.card and spent in self._kept(self._better):
            yield Why(Motive.KEEPS, card=spent, follows=self._fielder() if spent == FOUR else None)
        anyway = self._ways_in(self._instead, self._kept(self._other))
        for marble, card in self._ways_in(self._left, self._kept(self._better)).items():
            if marble not in anyway and not is_safe(self._instead[marble]):
                yield Why(Motive.SETS_UP, marble, card=card)

    def _kept(self, play: Play) -> list[Card]:
        hand = list(self._view.hand)
        hand.remove(play.card)
        return [] if play.kind == "throw" else hand

    def _fielder(self) -> Card | None:
        if self._better.kind == "field":
            return self._better.card
        plays = self._referee.plays(self._left, self._own, FIELDERS, False)
        kept = self._kept(self._better)
        return next((p.card for p in plays if p.kind == "field" and p.card in kept), None)

    def _ways_in(self, board: Board, hand: Sequence[Card]) -> dict[int, Card]:
        """Find each marble of the team that one of these cards takes from the track to safety."""
        return {
            mover(board, (start, end)): play.card
            for play in self._referee.plays(board, self._own, hand, False)
            for start, end in play.moves
            if start < HOLES and is_safe(end) and mover(board, (start, end)) in self._ours
        }

    def _attacks(self) -> Iterator[Why]:
        if self._better.kind == "attack" != self._other.kind:
            yield Why(
                Motive.ATTACKS, colour=self._colours[left_of(self._view.seat, len(self._colours))]
            )
