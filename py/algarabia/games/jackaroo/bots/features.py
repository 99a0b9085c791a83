"""What the value net is shown of a table: a few dozen of the inputs in `layout`.

These are hints for a net, not rules, and some are only nearly right. The trainer has a twin
of this module, and checks that the two agree.
"""

from functools import lru_cache

from algarabia.games.jackaroo.bots import layout as at
from algarabia.games.jackaroo.bots.layout import ENTRY, REACH, STAGE
from algarabia.games.jackaroo.rules.board import COLOURS, HOLES, HOME, Board, base_of, depth_of
from algarabia.games.jackaroo.rules.cards import (
    ACE,
    FIELDERS,
    FOUR,
    JACK,
    KING,
    RANKS,
    SEVEN,
    STEPS,
    Card,
)
from algarabia.games.jackaroo.rules.house import CLASSIC, Rules
from algarabia.games.jackaroo.rules.legal import referee_of, steps_of
from algarabia.games.jackaroo.rules.obstacles import GUARDS
from algarabia.games.jackaroo.rules.sides import colour_at, colour_played
from algarabia.games.jackaroo.rules.state import State

Hand = tuple[Card, ...]
Sides = tuple[int, ...]
"""Each colour's place in the inputs."""

AT_HOME = 80
PROGRESS = [
    [
        *((hole - base_of(colour)) % HOLES for hole in range(HOLES)),
        *(HOLES - 1 + depth_of(slot) for slot in range(HOLES, HOME)),
        AT_HOME,
    ]
    for colour in COLOURS
]
"""A marble's progress, by colour and spot."""
ROOM = [(taken & -taken).bit_length() - 1 if taken else 4 for taken in range(16)]
"""The number of free slots at a safe zone's mouth, by the slots taken."""
PROTECTED = -99
"""The count of threats that marks a protected marble. It is too low for any to raise it to 0."""


class Observer:
    """The value net's feature extractor, for tables that play by these rules."""

    def __init__(self, rules: Rules) -> None:
        self._referee, self._players = referee_of(rules), rules.players
        self._places = at.PLACES[rules.players]
        self._steps = {card: steps_of(card, rules) for card in RANKS}
        self._bases = [
            {base_of(c) for c in COLOURS if c == colour or rules.base_protects == "any"}
            for colour in COLOURS
        ]
        self._house = [
            at.RULE + 2 * setting + (value == "never")
            for setting, (name, value) in enumerate([*rules][: at.LEARNT_RULES])
            if value != getattr(CLASSIC, name)
        ]

    def describe(self, state: State, seat: int, opener: int) -> list[int]:
        """List the inputs for the table as the seat's play has left it. Of other hands, only their
        sizes are read."""
        board, hands, players = state.board, state.hands, self._players
        inputs = [
            at.HELD + len(hands[(seat + 1) % players]),
            at.HELD + 6 + len(hands[(seat + 2) % players]),
            at.HELD + 12 + len(hands[seat - 1]),
            at.OPENER + len(hands[seat]) * 4 + (opener - seat) % players,
            *self._house,
        ]
        if state.attacked:
            inputs.append(at.ATTACK)
        own = colour_at(seat, players)
        sides = self._places[-own:] + self._places[:-own]
        rooms = _add_zones(inputs, board, sides, players)
        runs, threats = self._add_track(inputs, board, sides, rooms)
        if hands[seat]:
            colour = colour_played(board, seat, players)
            outlook = _Outlook(inputs, board, sides, colour, rooms[colour], runs)
            self._add_hand(outlook, hands[seat], threats)
            outlook.add_plans(tuple(sorted(hands[seat])))
        else:
            inputs.append(at.USABLE)
        return inputs

    def _add_track(
        self, inputs: list[int], board: Board, sides: Sides, rooms: list[int]
    ) -> tuple[dict[int, int], dict[int, int]]:
        """Add the track's inputs. Returns, by hole, how far each barred marble can walk and how
        many rivals reach each."""
        obstacles, add = self._referee.obstacles(board), inputs.append
        ring = sorted([(spot, marble >> 2) for marble, spot in enumerate(board) if spot < HOLES])
        threats = {hole: PROTECTED if obstacles & GUARDS[hole] else 0 for hole, _ in ring}
        runs, count = {}, len(ring)
        for place, (hole, colour) in enumerate(ring):
            side, progress = sides[colour], PROGRESS[colour][hole]
            left = (ENTRY - progress) % HOLES
            add(at.PLACE + side * HOLES + progress)
            if left < REACH:
                add(at.FIT + (side * REACH + left) * 5 + rooms[colour])
            for ahead in range(place + 1 - count, place):
                met, theirs = ring[ahead]
                gap = (met - hole) % HOLES
                if gap > REACH or gap > left:
                    break
                add(at.GAP + (side * 4 + sides[theirs]) * REACH + gap - 1)
                based = met in self._bases[theirs]
                if based or theirs == colour or (threats[met] < 0 and gap > 1):
                    runs[hole] = gap - 1
                    add(at.RUN + side * REACH + gap - 1)
                    bar = 0 if theirs == colour else 1 if based else 2
                    add(at.BARRED + (side * 8 + STAGE[progress]) * 3 + bar)
                    break
                threats[met] += (side ^ sides[theirs]) & 1
            if (behind := (hole - 4) % HOLES) in threats:
                threats[behind] += (side ^ sides[board.index(behind) >> 2]) & 1
        for hole, colour in ring:
            rivals = threats[hole]
            danger = 3 if rivals < 0 else 2 if rivals > 2 else rivals
            add(at.DANGER + (sides[colour] * 8 + STAGE[PROGRESS[colour][hole]]) * 4 + danger)
        return runs, threats

    def _add_hand(self, outlook: "_Outlook", hand: Hand, threats: dict[int, int]) -> None:
        usable = 0
        for card in dict.fromkeys(hand):
            ways = int(card in FIELDERS and HOME in outlook.spots)
            for spot in outlook.spots:
                if card == JACK:
                    ways += threats.get(spot, PROTECTED) >= 0
                elif spot != HOME:
                    for steps in self._steps[card]:
                        ways += outlook.add_walk(spot, steps)
            held = hand.count(card)
            outlook.inputs += [at.CARD + (card - 1) * 3 + min(2, ways)] * held
            usable += held if ways else 0
        outlook.inputs.append(at.USABLE + len(hand) * 6 + usable)


def _add_zones(inputs: list[int], board: Board, sides: Sides, players: int) -> list[int]:
    """Add the inputs for safe zones and homes, and return each colour's room."""
    rooms = []
    for colour in COLOURS:
        slots, home, room = _zone_of(board[4 * colour : 4 * colour + 4])
        side = sides[colour]
        if players == 2 and colour % 2:
            slots, home = 0b1111, 0
        inputs += at.ZONE + side * 16 + slots, at.AT_HOME + side * 5 + home
        rooms.append(room)
    return rooms


@lru_cache(maxsize=1024)
def _zone_of(spots: tuple[int, ...]) -> tuple[int, int, int]:
    slots = sum([1 << spot % 4 for spot in spots if HOLES <= spot < HOME])
    return slots, spots.count(HOME), ROOM[slots]


class _Outlook:
    """What a seat's kept cards could do if nobody else moved."""

    __slots__ = ("board", "inputs", "progress", "room", "runs", "sides", "spots")

    def __init__(
        self,
        inputs: list[int],
        board: Board,
        sides: Sides,
        colour: int,
        room: int,
        runs: dict[int, int],
    ) -> None:
        self.inputs, self.board, self.sides = inputs, board, sides
        self.room, self.runs = room, runs
        self.spots, self.progress = board.spots_of(colour), PROGRESS[colour]

    def add_walk(self, spot: int, steps: int) -> bool:
        """Add a walk's inputs, and return whether it looks possible."""
        board, progress = self.board, self.progress[spot]
        if progress >= HOLES:
            fits = 0 < steps < AT_HOME - progress
            if not fits or any(spot < other <= spot + steps for other in self.spots):
                return False
            self.inputs.append(at.LANDING + progress + steps)
            return True
        depth = steps - (ENTRY - progress) % HOLES
        if depth > self.room or steps > self.runs.get(spot, REACH):
            return False
        landing = HOLES - 1 + depth if depth > 0 else (progress + steps) % HOLES
        self.inputs.append(at.LANDING + landing)
        for step in range(1 if steps == REACH else steps, steps + 1 - (depth if depth > 0 else 0)):
            if (hole := (spot + step) % HOLES) in board:
                colour = board.colour_at(hole)
                stage = STAGE[PROGRESS[colour][hole]]
                self.inputs.append(at.HIT + self.sides[colour] * 8 + stage)
        return True

    def add_plans(self, hand: Hand) -> None:
        for spot in self.spots:
            if spot < HOLES:
                progress = self.progress[spot]
                if STAGE[progress] < 2 and FOUR in hand:
                    self._add_plan(hand, (ENTRY + 4 - progress) % HOLES, 0, 1)
                elif STAGE[progress] > 3:
                    self._add_plan(hand, ENTRY - progress, spot in self.runs, 0)
        if FOUR in hand and HOME in self.spots and (hand[0] == ACE or hand[-1] == KING):
            self._add_plan(hand[:-1] if hand[-1] == KING else hand[1:], 2, 2, 2)

    def _add_plan(self, hand: Hand, left: int, start: int, spent: int) -> None:
        """Add an input for how deep the cards could take a marble that is `left` steps from its
        entry."""
        one, two, some = _totals(hand)
        for short in range(self.room):
            steps = 1 << left + self.room - short
            if some & steps:
                cards = spent + (0 if one & steps else 1 if two & steps else 2)
                self.inputs.append(at.PLAN + (start * 3 + min(2, short)) * 3 + min(2, cards))
                return


@lru_cache(maxsize=4096)
def _totals(hand: Hand) -> tuple[int, int, int]:
    """Compute, as bits, the distances forward that one card can walk, that two can, and that any
    can."""
    if not hand:
        return 0, 0, 0
    one, two, some = before = _totals(hand[1:])
    for steps in range(1, 8) if hand[0] == SEVEN else STEPS[hand[0]]:
        if steps > 0:
            one |= 1 << steps
            two |= before[0] << steps
            some |= (before[2] | 1) << steps
    return one, two, some
