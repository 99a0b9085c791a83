"""The course of a game of Jackaroo: deals, turns and the win."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from algarabia.core.chance import Chance
from algarabia.core.game import TABLE, Game, Refused
from algarabia.games.jackaroo.rules.board import COLOURS, HOME, SEATS, Board, base_of
from algarabia.games.jackaroo.rules.cards import PACK, QUEEN, Card
from algarabia.games.jackaroo.rules.codecs import CODECS
from algarabia.games.jackaroo.rules.house import CLASSIC, Rules
from algarabia.games.jackaroo.rules.legal import referee_of
from algarabia.games.jackaroo.rules.play import Play, after, record
from algarabia.games.jackaroo.rules.sides import colours_in_play, judge
from algarabia.games.jackaroo.rules.state import Dealt, Event, History, Played, State, View

HAND = 4


def left_of(seat: int, players: int = SEATS) -> int:
    return (seat + 1) % players


class Jackaroo(Game[State, Play, View, Event]):
    """Jackaroo's `Game`, under one table's house rules."""

    name = "jackaroo"
    codecs = CODECS
    settings: Rules

    def __init__(self, rules: Rules = CLASSIC) -> None:
        self.settings, self.seats = rules, rules.players
        self.referee, self.winners_on = referee_of(rules), judge(rules)
        self.colours = colours_in_play(rules.players)
        """Each seat's own colour."""

    @classmethod
    def restore(cls, settings: object) -> "Jackaroo":
        return cls(Rules.model_validate(settings))

    def first_board(self) -> Board:
        fielded = self.colours if self.settings.start == "base" else ()
        return Board.of([[base_of(colour)] if colour in fielded else [] for colour in COLOURS])

    def start(self, chance: Chance) -> State:
        dealer = chance.lot(self.seats)
        return self._deal(self.first_board(), chance.shuffled(PACK), (), dealer)

    def actions(self, state: State, seat: int) -> list[Play]:
        board, hands, _, _, _, turn, attacked = state
        if seat != turn or self.winners_on(board):
            return []
        if attacked:
            return [Play(card, "burn") for card in sorted(set(hands[seat]))]
        can_attack = hands[(seat + 1) % self.seats] != ()
        return self.referee.plays(board, self.colours[seat], hands[seat], can_attack)

    def advance(
        self, state: State, seat: int, action: Play, chance: Chance
    ) -> tuple[State, list[Event]]:
        events: list[Event] = [record(Played, (seat, action, state.board, "played"))]
        state = lay(state, seat, action)
        if state.attacked and action.card == QUEEN:
            hand = state.hands[state.turn]
            burn = Play(hand[chance.lot(len(hand))], "burn")
            events.append(Played(state.turn, burn, state.board))
            state = lay(state, state.turn, burn)
        if not state.hands[state.turn] and not self.winners_on(state.board):
            shuffled = len(state.pile) < HAND * self.seats
            state = self._next_round(state, chance, shuffled)
            events.append(Dealt(state.dealer, shuffled))
        return state, events

    def _next_round(self, state: State, chance: Chance, shuffle: bool) -> State:
        if not shuffle:
            return self._deal(state.board, state.pile, state.history, state.dealer)
        # Sorted first, so that one seed gives the same deals however the cards were played.
        discards = chance.shuffled(sorted([play.card for _, play in state.history]))
        return self._deal(state.board, state.pile + discards, (), left_of(state.dealer, self.seats))

    def _deal(self, board: Board, pile: tuple[Card, ...], history: History, dealer: int) -> State:
        """Deal a round, one card at a time from the dealer's left."""
        seats, first = self.seats, left_of(dealer, self.seats)
        count = self.dealt_before(len(pile) - 5 * seats)
        hands = [pile[(seat - first) % seats : count : seats] for seat in range(seats)]
        return State(board, tuple(hands), pile[count:], history, dealer, first, False)

    def dealt_before(self, pile_size: int) -> int:
        """Count the cards of the round that leaves this pile. 4-4-5 deals 13 each in three."""
        is_third = self.settings.deal == "4-4-5" and pile_size % (13 * self.seats) == 0
        return (HAND + is_third) * self.seats

    def winners(self, state: State) -> tuple[int, ...]:
        return self.winners_on(state.board)

    def view(self, state: State, seat: int) -> View:
        return View(
            seat=seat,
            hand=() if seat == TABLE else state.hands[seat],
            board=state.board,
            hand_sizes=tuple(map(len, state.hands)),
            pile_size=len(state.pile),
            history=state.history,
            dealer=state.dealer,
            turn=state.turn,
            attacked=state.attacked,
        )

    def imagine(self, views: Sequence[View], rng: Random) -> State:
        view = views[0]
        known = {each.seat: each.hand for each in views}
        seen = [play.card for _, play in view.history] + [c for h in known.values() for c in h]
        unseen = sorted((Counter(PACK) - Counter(seen)).elements())
        rng.shuffle(unseen)
        hands = tuple(
            known[seat] if seat in known else tuple(unseen.pop() for _ in range(size))
            for seat, size in enumerate(view.hand_sizes)
        )
        return State(
            view.board, hands, tuple(unseen), view.history, view.dealer, view.turn, view.attacked
        )

    def action_shown(self, events: Sequence[Event]) -> Play | None:
        return events[0].play if len(events) == 1 and isinstance(events[0], Played) else None

    def following(self, views: Sequence[View], action: Play) -> tuple[State, list[Event]]:
        state = self.imagine(views, Random(0))
        seat, hands = state.turn, [*state.hands]
        if all(view.seat != seat for view in views):
            hands[seat] = (action.card,) * len(hands[seat])
        state = state._replace(hands=tuple(hands))
        if action not in self.actions(state, seat):
            raise Refused(f"seat {seat} may not play {action}")
        return lay(state, seat, action), [Played(seat, action, state.board)]

    def check(self, state: State) -> None:
        held = [card for hand in state.hands for card in hand]
        if sorted([*held, *state.pile, *(play.card for _, play in state.history)]) != list(PACK):
            raise ValueError("the cards are not one whole pack")
        seats = [state.dealer, state.turn, *(seat for seat, _ in state.history)]
        if len(state.hands) != self.seats or max(seats) >= self.seats:
            raise ValueError("it is not of this table's seats")
        self.check_colours(state.board)
        if Board.of(state.board.names()) != state.board:
            raise ValueError("a marble is in another colour's safe zone")
        if not state.hands[state.turn] and not self.winners_on(state.board):
            raise ValueError("the seat on turn holds no card")

    def check_colours(self, board: Board) -> None:
        for colour in set(COLOURS) - set(self.colours):
            if set(board.spots_of(colour)) != {HOME}:
                raise ValueError(f"colour {colour} is not in a duel, so its marbles must all be H")

    def check_event(self, event: Event) -> None:
        if (event.seat if isinstance(event, Played) else event.dealer) >= self.seats:
            raise ValueError("it names a seat that is not at the table")
        if not (isinstance(event, Played) and event.play.moves):
            return
        colour = self.colours[event.seat]
        if event.play not in self.referee.plays(event.board, colour, [event.play.card], True):
            raise ValueError("it tells of a play that is not legal")


def lay(state: State, seat: int, play: Play) -> State:
    """Apply a play to a state. The card leaves the hand and does its work, and the turn passes to a
    seat with a card."""
    board, held, pile, history, dealer, _, _ = state
    card, kind, _ = play
    hands, hand = [*held], [*held[seat]]
    hand.remove(card)
    history += ((seat, play),)
    if kind == "throw":
        history += tuple((seat, Play(other, "throw")) for other in hand)
        hand = []
    hands[seat] = tuple(hand)
    turn = (seat + 1) % len(hands)
    while not hands[turn] and turn != seat:
        turn = left_of(turn, len(hands))
    fields = after(board, play), tuple(hands), pile, history, dealer, turn, kind == "attack"
    return record(State, fields)
