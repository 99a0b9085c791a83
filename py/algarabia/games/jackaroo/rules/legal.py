"""Lists the legal plays of a hand.

Theory of operation
-------------------
Nearly every play is a walk, and a walk is legal when nothing stands in its way. So the work is
split into what depends only on the rules, done once, and what depends on the board, done once
a call. Both halves are sets of spots, kept as the bits of one integer (see `obstacles`).

Once for a table's rules, a `Referee` keeps:

- for each marble and spot, its *mark*: the bits that the marble sets by standing there;
- for each colour, card and starting spot, the walk's *mask* (the bits that would stop it) and
  its ready-made `Play`. These are the `Walks`. A walk that does not fit has every bit set.

At each call, `Referee.plays`:

1. adds up the sixteen marks, and keeps of the possible pairs only the real ones: the *obstacles*;
2. reads the safe zones out of the marks, to learn which colour the seat plays and which of its
   marbles are *out*: neither at home nor parked for good;
3. takes each walk of each card from each of those marbles whose `mask & obstacles` is 0;
4. adds the plays that are more than one walk of one's own marble:

   | Card      | Play                    | Legal when                                        |
   |-----------|-------------------------|---------------------------------------------------|
   | Ace, King | come out                | a marble is at home, and the base is not guarded  |
   | 5         | walk another colour     | its walk is clear, and it is not protected itself |
   | 7         | two walks               | the second is clear on the board the first leaves |
   | Jack      | swap                    | both are on the track, and neither is protected   |
   | 10, Queen | attack (by house rule)  | the next seat holds a card                        |

5. if that leaves nothing, offers to burn each card, or to throw in the hand.

For example, blue is on hole 5 with a 3, and red has a pair on 6 and 7. The mask of the walk
5>8 has hole 7 in the pairs lane, where the obstacles have it too, as the front of a pair. The
AND is not 0, so the walk is left out. Were red on 6 alone, no bit would meet: blue passes it.

A split 7 never builds a board. Marks are added, so it subtracts the first marble's mark (and
that of a marble it captures), adds the mark of its new spot, and judges the second walk on that.

To change a rule, change a mark or a mask in `obstacles`, or a branch of step 4. The tests hold
this module to a slow copy written from the rule book, and hold the trainer's copy to this one.
"""

from collections.abc import Sequence
from functools import lru_cache
from operator import getitem

from algarabia.games.jackaroo.rules.board import (
    COLOURS,
    HOLES,
    HOME,
    Board,
    Spot,
    base_of,
    depth_of,
    partner_of,
)
from algarabia.games.jackaroo.rules.cards import (
    FIELDERS,
    FIVE,
    JACK,
    KING,
    QUEEN,
    RANKS,
    SEVEN,
    STEPS,
    TEN,
    Card,
)
from algarabia.games.jackaroo.rules.house import Rules
from algarabia.games.jackaroo.rules.obstacles import (
    GUARDS,
    IMPOSSIBLE,
    ZONES,
    exposed,
    mark_of,
    obstacles_of,
    own_on,
    protected_on,
)
from algarabia.games.jackaroo.rules.play import Kind, Play, record
from algarabia.games.jackaroo.rules.ways import way_of

FULL, ALL_BUT_S1 = 0b1111, 0b1110
"""A safe zone's slots that are taken, with S1 as the lowest bit."""

_IS_LOOSE = [
    frozenset(s for s in range(HOME) if s < HOLES or (FULL ^ zone) >> depth_of(s)).__contains__
    for zone in range(FULL + 1)
]
"""A test for each zone, of whether a marble on a spot could ever walk: it is out, and not parked
for good."""

_FIELDINGS = {
    card: [Play(card, "field", ((HOME, base_of(colour)),)) for colour in COLOURS]
    for card in FIELDERS
}


def steps_of(card: Card, rules: Rules) -> tuple[int, ...]:
    return () if card == KING and rules.king == "fields" else STEPS[card]


def attacks(card: Card, rules: Rules) -> bool:
    return (card == TEN and rules.ten == "attacks") or (card == QUEEN and rules.queen == "attacks")


class Walks(dict[Spot, tuple[int, Play]]):
    """One colour's walks of one length, by where they start: what each must not meet, and its
    play. Each is worked out at first use, to keep start-up short."""

    def __init__(self, card: Card, steps: int, colour: int, turns_in: bool, rules: Rules) -> None:
        self._terms = card, steps, colour, turns_in, rules

    def __missing__(self, start: Spot) -> tuple[int, Play]:
        card, steps, colour, turns_in, rules = self._terms
        way = way_of(start, steps, colour if turns_in else None)
        mask = protected_on(way) | own_on(way, colour, card, rules) if way else IMPOSSIBLE
        self[start] = mask, Play(card, "walk", ((start, way.end if way else start),))
        return self[start]


class Referee:
    """One table's rules, laid out as tables. Bots ask it for plays thousands of times a turn,
    so it uses plain loops: before Python 3.12 a comprehension costs a call."""

    def __init__(self, rules: Rules) -> None:
        marks = [[mark_of(spot, colour, rules) for spot in range(HOME + 1)] for colour in COLOURS]
        self._marks = [marks[colour] for colour in COLOURS for _ in range(4)]
        self._walks = [
            {c: [Walks(c, n, colour, True, rules) for n in steps_of(c, rules)] for c in RANKS}
            for colour in COLOURS
        ]
        self._parts = [
            {steps: Walks(SEVEN, steps, colour, True, rules) for steps in range(1, 7)}
            for colour in COLOURS
        ]
        self._next_colour = [_colour_after(colour, rules) for colour in COLOURS]
        self._pushed = [_pushed_by(colour, rules) for colour in COLOURS]
        self._special = {*FIELDERS, FIVE, SEVEN, JACK} | {c for c in RANKS if attacks(c, rules)}
        unplayed: Kind = "burn" if rules.no_play == "burn" else "throw"
        self._unplayed = {card: Play(card, unplayed) for card in RANKS}

    def obstacles(self, board: Board) -> int:
        return obstacles_of(sum(filter(None, map(getitem, self._marks, board))))

    def plays(self, board: Board, seat: int, hand: Sequence[Card], can_attack: bool) -> list[Play]:
        """List the plays of the seat whose own colour this is."""
        marks = sum(filter(None, map(getitem, self._marks, board)))
        obstacles = obstacles_of(marks)
        zones = (marks & ZONES) >> HOLES
        colour = seat if zones >> 4 * seat & FULL != FULL else self._next_colour[seat]
        zone, spots = zones >> 4 * colour & FULL, board[4 * colour : 4 * colour + 4]
        out = [*filter(_IS_LOOSE[zone], spots)]
        walks_by_card, cards, plays = self._walks[colour], sorted({*hand}), []
        for card in cards:
            for walks in walks_by_card[card]:
                for start in out:
                    mask, play = walks[start]
                    if not mask & obstacles:
                        plays.append(play)
            if card not in self._special:
                continue
            if card in FIELDERS:
                if HOME in spots and not obstacles & GUARDS[base_of(colour)]:
                    plays.append(_FIELDINGS[card][colour])
            elif card == FIVE:
                plays += self._pushes(board, colour, obstacles)
            elif card == SEVEN:
                if len(out) > 1 or zone == ALL_BUT_S1:
                    plays += self._splits(board, colour, out, marks)
            elif card == JACK:
                plays += _swaps(board, colour, out, obstacles)
            elif can_attack:
                plays.append(Play(card, "attack"))
        return plays or [*map(self._unplayed.__getitem__, cards)]

    def _pushes(self, board: Board, colour: int, obstacles: int) -> list[Play]:
        """List the plays of a 5 on a marble of another colour."""
        plays = []
        for marble, walks in self._pushed[colour]:
            start = board[marble]
            if start < HOLES:
                mask, play = walks[start]
                if not (mask & obstacles or GUARDS[start] & obstacles):
                    plays.append(play)
        return plays

    def _splits(self, board: Board, colour: int, out: list[Spot], marks: int) -> list[Play]:
        """List the splits of a 7: two walks by two marbles. The second is judged on the board that
        the first leaves."""
        obstacles, mark, plays = obstacles_of(marks), self._marks[4 * colour], []
        for start in out:
            lifted = marks - mark[start]
            for steps, walks in self._parts[colour].items():
                mask, play = walks[start]
                if mask & obstacles:
                    break  # What stops a walk stops a longer one.
                first = play[2][0]
                end = first[1]
                left, then, others = lifted + mark[end], colour, out
                if end in board:
                    left -= self._marks[board.index(end)][end]
                if end >= HOLES and left >> HOLES + 4 * colour & FULL == FULL:
                    then = self._next_colour[colour]
                    others = [*board.spots_of(then)]
                left, rest = obstacles_of(left), self._parts[then][7 - steps]
                for other in others:
                    if other != start and other != end:
                        mask, second = rest[other]
                        if not mask & left:
                            plays.append(record(Play, (SEVEN, "walk", (first, second[2][0]))))
        return plays


def _colour_after(colour: int, rules: Rules) -> int:
    """Give the colour that is played once this one is safe. In a duel nobody has a partner."""
    return colour if rules.players == 2 else partner_of(colour)


def _pushed_by(colour: int, rules: Rules) -> list[tuple[int, Walks]]:
    """List each marble of another colour that a 5 may pick, with its walks."""
    pushed = []
    for other in COLOURS:
        if other != colour and rules.five == "any":
            turns_in = other == _colour_after(colour, rules) or rules.five_at_entry == "turns_in"
            walks = Walks(FIVE, 5, other, turns_in, rules)
            pushed += [(marble, walks) for marble in range(4 * other, 4 * other + 4)]
    return pushed


def _swaps(board: Board, colour: int, out: list[Spot], obstacles: int) -> list[Play]:
    own = exposed(out, obstacles)
    if not own:
        return []
    others = exposed(board[: 4 * colour] + board[4 * colour + 4 :], obstacles)
    return [record(Play, (JACK, "swap", ((mine, other),))) for mine in own for other in others]


referee_of = lru_cache(maxsize=16)(Referee)


def legal_plays(
    board: Board, seat: int, hand: Sequence[Card], rules: Rules, can_attack: bool = True
) -> list[Play]:
    """List every way to play the hand. `can_attack` is whether the next seat holds a card."""
    return referee_of(rules).plays(board, seat, hand, can_attack)


class Survey:
    """A board as the rules see it: what is protected."""

    def __init__(self, board: Board, rules: Rules) -> None:
        self.board = board
        self.obstacles = referee_of(rules).obstacles(board)

    def is_protected(self, hole: Spot) -> bool:
        """Say whether a marble is protected: on its base, or with another right behind it."""
        return bool(self.obstacles & GUARDS[hole])

    def exposed(self, colour: int) -> list[Spot]:
        """List the colour's marbles that are on the track and not protected."""
        return exposed(self.board.spots_of(colour), self.obstacles)
