"""The course of a game of Jackaroo: deals, turns and the win."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from algarabia.chance import Chance
from algarabia.game import TABLE, Bot, Game
from algarabia.jackaroo.board import COLOURS, SEATS, Board, base_of
from algarabia.jackaroo.cards import PACK, QUEEN, Card
from algarabia.jackaroo.formats import FORMATS
from algarabia.jackaroo.legal import legal_plays
from algarabia.jackaroo.play import Play, after
from algarabia.jackaroo.rules import CLASSIC, Rules
from algarabia.jackaroo.state import Dealt, Event, History, Played, State, View

ROUND = 4 * SEATS
"""The cards of an ordinary deal."""


def left_of(seat: int) -> int:
    return (seat + 1) % SEATS


class Jackaroo(Game[State, Play, View, Event]):
    name = "jackaroo"
    formats = FORMATS
    seats = SEATS
    settings: Rules

    def __init__(self, rules: Rules = CLASSIC) -> None:
        self.settings = rules

    @classmethod
    def restore(cls, settings: object) -> "Jackaroo":
        return cls(Rules.model_validate(settings))

    def start(self, chance: Chance) -> State:
        fielded = self.settings.start == "base"
        board = Board.of([[base_of(colour)] if fielded else [] for colour in COLOURS])
        dealer = chance.lot(SEATS)
        return self._deal(board, chance.shuffled(PACK), (), dealer)

    def actions(self, state: State, seat: int) -> list[Play]:
        if seat != state.turn or state.board.winners():
            return []
        hand = state.hands[seat]
        if state.attacked:
            return [Play(card, "burn") for card in sorted(set(hand))]
        return legal_plays(state.board, seat, hand, self.settings, bool(state.hands[left_of(seat)]))

    def advance(
        self, state: State, seat: int, action: Play, chance: Chance
    ) -> tuple[State, list[Event]]:
        events: list[Event] = [Played(seat, action, state.board)]
        state = _lay(state, seat, action)
        if state.attacked and action.card == QUEEN:
            hand = state.hands[state.turn]
            burn = Play(hand[chance.lot(len(hand))], "burn")
            events.append(Played(state.turn, burn, state.board))
            state = _lay(state, state.turn, burn)
        if not any(state.hands) and not state.board.winners():
            shuffled = len(state.pile) < ROUND
            state = self._next_round(state, chance, shuffled)
            events.append(Dealt(state.dealer, shuffled))
        return state, events

    def _next_round(self, state: State, chance: Chance, shuffle: bool) -> State:
        if not shuffle:
            return self._deal(state.board, state.pile, state.history, state.dealer)
        # Sorted first, so that one seed gives the same deals however the cards were played.
        discards = chance.shuffled(sorted(play.card for _, play in state.history))
        return self._deal(state.board, state.pile + discards, (), left_of(state.dealer))

    def _deal(self, board: Board, pile: tuple[Card, ...], history: History, dealer: int) -> State:
        """One card at a time from the dealer's left. 4-4-5 deals out the last twenty."""
        last_of_five = self.settings.deal == "4-4-5" and len(pile) == 5 * SEATS
        count = len(pile) if last_of_five else ROUND
        first = left_of(dealer)
        hands = tuple(pile[(seat - first) % SEATS : count : SEATS] for seat in range(SEATS))
        return State(board, hands, pile[count:], history, dealer, first, False)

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

    def bot(self, level: str, seed: int) -> Bot[View, Play]:
        from algarabia.jackaroo.bots import bot  # The bots play on this module's game.

        return bot(self, level)


def _lay(state: State, seat: int, play: Play) -> State:
    """The card leaves the hand and does its work, and the turn passes to a seat with a card."""
    hand = list(state.hands[seat])
    hand.remove(play.card)
    history = (*state.history, (seat, play))
    if play.kind == "throw":
        history += tuple((seat, Play(card, "throw")) for card in hand)
        hand = []
    hands = (*state.hands[:seat], tuple(hand), *state.hands[seat + 1 :])
    turn = left_of(seat)
    while not hands[turn] and turn != seat:
        turn = left_of(turn)
    board = after(state.board, play)
    return State(board, hands, state.pile, history, state.dealer, turn, play.kind == "attack")
