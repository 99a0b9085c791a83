"""Each seat holds numbered pebbles and lays one a turn, scoring it if it beats the last."""

from typing import Literal, NamedTuple

from pydantic import Field

from algarabia.core.codec import Codec
from algarabia.core.game import TABLE, Codecs, Game
from algarabia.core.model import Model


class Rules(Model):
    hand: Literal[6, 9] = 6


class Settings(Model):
    rules: Rules
    seats: int = Field(ge=2, le=3)


class Laid(NamedTuple):
    seat: int
    pebble: int


class State(NamedTuple):
    hands: tuple[tuple[int, ...], ...]
    laid: tuple[int, ...]


class View(NamedTuple):
    seat: int
    hand: tuple[int, ...]
    laid: tuple[int, ...]


class Pebbles(Game[State, int, View, Laid]):
    name = "pebbles"
    codecs = Codecs(state=Codec(State), action=Codec(int), view=Codec(View), event=Codec(Laid))
    settings: Settings

    def __init__(self, settings):
        self.settings, self.seats = settings, settings.seats
        self.pebbles = list(range(settings.rules.hand * settings.seats))

    @classmethod
    def restore(cls, settings):
        return cls(Settings.model_validate(settings))

    def start(self, chance):
        bag = chance.shuffled(self.pebbles)
        return State(tuple(bag[seat :: self.seats] for seat in range(self.seats)), ())

    def actions(self, state, seat):
        return sorted(state.hands[seat]) if seat == len(state.laid) % self.seats else []

    def advance(self, state, seat, action, chance):
        hands = tuple(tuple(each for each in hand if each != action) for hand in state.hands)
        return State(hands, (*state.laid, action)), [Laid(seat, action)]

    def winners(self, state):
        if any(state.hands):
            return ()
        scores = [0] * self.seats
        for turn in range(1, len(state.laid)):
            scores[turn % self.seats] += state.laid[turn] > state.laid[turn - 1]
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))

    def view(self, state, seat):
        return View(seat, () if seat == TABLE else state.hands[seat], state.laid)

    def imagine(self, views, rng):
        laid, known = views[0].laid, {view.seat: view.hand for view in views}
        unseen = sorted(set(self.pebbles).difference(laid, *known.values()))
        rng.shuffle(unseen)

        def hand(seat):
            size = self.settings.rules.hand - len(laid[seat :: self.seats])
            return known[seat] if seat in known else tuple(unseen.pop() for _ in range(size))

        return State(tuple(map(hand, range(self.seats))), laid)

    def check(self, state):
        if sorted([*state.laid, *(each for hand in state.hands for each in hand)]) != self.pebbles:
            raise ValueError("the cards are not the whole bag")

    def check_event(self, event):
        if not 0 <= event.seat < self.seats:
            raise ValueError("it names a seat that is not at the table")
