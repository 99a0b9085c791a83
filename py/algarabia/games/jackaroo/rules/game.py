"""The course of a game of Jackaroo: deals, turns and the win."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from algarabia.core.chance import Chance
from algarabia.core.game import TABLE, Game
from algarabia.games.jackaroo.rules.board import COLOURS, SEATS, Board, base_of
from algarabia.games.jackaroo.rules.cards import PACK, QUEEN, Card
from algarabia.games.jackaroo.rules.codecs import CODECS
from algarabia.games.jackaroo.rules.house import CLASSIC, Rules
from algarabia.games.jackaroo.rules.legal import referee_of
from algarabia.games.jackaroo.rules.play import Play, after, record
from algarabia.games.jackaroo.rules.state import Dealt, Event, History, Played, State, View

ROUND = 4 * SEATS
"""The cards of an ordinary deal."""


def left_of(seat: int) -> int:
    return (seat + 1) % SEATS


class Jackaroo(Game[State, Play, View, Event]):
    """Jackaroo's `Game`, under one table's house rules."""

    name = "jackaroo"
    codecs = CODECS
    seats = SEATS
    settings: Rules

    def __init__(self, rules: Rules = CLASSIC) -> None:
        self.settings = rules
        self.referee = referee_of(rules)

    @classmethod
    def restore(cls, settings: object) -> "Jackaroo":
        return cls(Rules.model_validate(settings))

    def start(self, chance: Chance) -> State:
        fielded = self.settings.start == "base"
        board = Board.of([[base_of(colour)] if fielded else [] for colour in COLOURS])
        dealer = chance.lot(SEATS)
        return self._deal(board, chance.shuffled(PACK), (), dealer)

    def actions(self, state: State, seat: int) -> list[Play]:
        board, hands, _, _, _, turn, attacked = state
        if seat != turn or board.winners():
            return []
        if attacked:
            return [Play(card, "burn") for card in sorted(set(hands[seat]))]
        return self.referee.plays(board, seat, hands[seat], hands[(seat + 1) % SEATS] != ())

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
        if not state.hands[state.turn] and not state.board.winners():
            shuffled = len(state.pile) < ROUND
            state = self._next_round(state, chance, shuffled)
            events.append(Dealt(state.dealer, shuffled))
        return state, events

    def _next_round(self, state: State, chance: Chance, shuffle: bool) -> State:
        if not shuffle:
            return self._deal(state.board, state.pile, state.history, state.dealer)
        # Sorted first, so that one seed gives the same deals however the cards were played.
        discards = chance.shuffled(sorted([play.card for _, play in state.history]))
        return self._deal(state.board, state.pile + discards, (), left_of(state.dealer))

    def _deal(self, board: Board, pile: tuple[Card, ...], history: History, dealer: int) -> State:
        """Deal a round, one card at a time from the dealer's left. 4-4-5 deals out the last
        twenty."""
        last_of_five = self.settings.deal == "4-4-5" and len(pile) == 5 * SEATS
        count = len(pile) if last_of_five else ROUND
        first = left_of(dealer)
        hands = [pile[(seat - first) % SEATS : count : SEATS] for seat in range(SEATS)]
        return State(board, tuple(hands), pile[count:], history, dealer, first, False)

    def winners(self, state: State) -> tuple[int, ...]:
        return state.board.winners()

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

    def check(self, state: State) -> None:
        held = [card for hand in state.hands for card in hand]
        if sorted([*held, *state.pile, *(play.card for _, play in state.history)]) != list(PACK):
            raise ValueError("the cards are not one whole pack")
        if Board.of(state.board.names()) != state.board:
            raise ValueError("a marble is in another colour's safe zone")
        if not state.hands[state.turn] and not state.board.winners():
            raise ValueError("the seat on turn holds no card")

    def check_event(self, event: Event) -> None:
        if not (isinstance(event, Played) and event.play.moves):
            return
        if event.play not in self.referee.plays(event.board, event.seat, [event.play.card], True):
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
    turn = (seat + 1) % SEATS
    while not hands[turn] and turn != seat:
        turn = left_of(turn)
    fields = after(board, play), tuple(hands), pile, history, dealer, turn, kind == "attack"
    return record(State, fields)
