"""The course of a game of Jerigonza, in both modes."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Annotated

from pydantic import Field

from algarabia.core.chance import Chance
from algarabia.core.codec import Codec
from algarabia.core.game import TABLE, Codecs, Game
from algarabia.games.jerigonza.rules import scoring
from algarabia.games.jerigonza.rules.box import Box, discard, draw, give_up
from algarabia.games.jerigonza.rules.house import GameSettings
from algarabia.games.jerigonza.rules.imagine import imagine
from algarabia.games.jerigonza.rules.state import (
    Action,
    Answer,
    Asked,
    CallLastRound,
    Challenge,
    Exchange,
    Given,
    Read,
    Stack,
    State,
)
from algarabia.games.jerigonza.rules.view import (
    Event,
    Exchanged,
    LastRoundCalled,
    Posed,
    Question,
    Replied,
    Reply,
    Revealed,
    Spoken,
    View,
    named_in,
)

Outcome = tuple[State, list[Event]]


class Jerigonza(Game[State, Action, View, Event]):
    """Jerigonza's `Game`, with one table's words and rules."""

    name = "jerigonza"
    codecs = Codecs(
        state=Codec(State),
        action=Codec(Annotated[Action, Field(discriminator="kind")]),
        view=Codec(View),
        event=Codec(Annotated[Event, Field(discriminator="kind")]),
    )
    settings: GameSettings

    def __init__(self, settings: GameSettings) -> None:
        self.settings = settings
        self.seats = settings.seats
        self.rules = settings.rules
        self.box = Box(settings.words, settings.seats)
        self._challenge = self.rules.mode == "challenge"
        self._at_once = self.rules.answers == "at_once" and not self._challenge

    @classmethod
    def restore(cls, settings: object) -> "Jerigonza":
        return cls(GameSettings.model_validate(settings))

    def start(self, chance: Chance) -> State:
        box, prize, prizes = self.box, None, Stack()
        if self._challenge:
            prize, prizes = draw(Stack(chance.shuffled(box.jokers)), chance)
        state = State(
            hands=((),) * self.seats,
            stack=Stack(chance.shuffled(box.words if self._challenge else box.words + box.jokers)),
            prizes=prizes,
            prize=prize,
            scores=(0,) * self.seats,
            turn=chance.lot(self.seats),
            turns_taken=0,
            last_round=self.rules.rounds,
        )
        return box.refill(state, chance)

    def actions(self, state: State, seat: int) -> Sequence[Action]:
        if state.winners:
            return []
        if seat == TABLE:
            return [] if state.last_round == self._round(state) else [CallLastRound()]
        if state.asked:
            return self._answers(state, state.asked, seat)
        return self._openings(state) if seat == state.turn else []

    def _openings(self, state: State) -> Sequence[Action]:
        if self._challenge:
            return [
                Challenge(holder, place)
                for holder in self._others(state.turn)
                for place in range(len(state.hands[holder]))
            ]
        hand = state.hands[state.turn]
        words = [Read(place) for place, held in enumerate(hand) if held.order]
        return words or [Exchange(place) for place in range(len(hand))]

    def _answers(self, state: State, asked: Asked, seat: int) -> list[Answer]:
        waiting = self._waiting(state, asked)
        if seat not in (waiting if self._at_once else waiting[:1]):
            return []
        jokers = [place for place, held in enumerate(state.hands[seat]) if not held.order]
        return [Answer(choice, joker) for choice in range(4) for joker in (None, *jokers)]

    def _waiting(self, state: State, asked: Asked) -> tuple[int, ...]:
        answered = [given.seat for given in asked.answers]
        answerers = [state.turn] if self._challenge else self._others(state.turn)
        return tuple(seat for seat in answerers if seat not in answered)

    def _others(self, seat: int) -> list[int]:
        """List the other seats, from the seat's left."""
        return [(seat + offset) % self.seats for offset in range(1, self.seats)]

    def _round(self, state: State) -> int:
        return state.turns_taken // self.seats + 1

    def advance(self, state: State, seat: int, action: Action, chance: Chance) -> Outcome:
        match action:
            case Read(place):
                return self._pose(state, seat, place)
            case Challenge(holder, place):
                return self._pose(state, holder, place)
            case Answer():
                return self._answer(state, seat, action, chance)
            case Exchange(place):
                joker, state = give_up(state, seat, place)
                state = replace(state, stack=discard(state.stack, joker.card))
                return self.box.refill(state, chance), [Exchanged(seat, self.box.face(joker))]
            case CallLastRound():
                last = self._round(state)
                return replace(state, last_round=last), [LastRoundCalled(last)]

    def _pose(self, state: State, holder: int, place: int) -> Outcome:
        word, state = give_up(state, holder, place)
        posed = Posed(state.turn, holder, self.box.face(word))
        return replace(state, asked=Asked(holder, word)), [posed]

    def _answer(self, state: State, seat: int, answer: Answer, chance: Chance) -> Outcome:
        assert state.asked
        asked, given = state.asked, Given(seat, answer.choice, None)
        if answer.joker is not None:
            joker, state = give_up(state, seat, answer.joker)
            given = Given(seat, answer.choice, joker.card)
        asked = replace(asked, answers=(*asked.answers, given))
        replied = Replied(self._reply(given, shown=not self._at_once))
        if self._waiting(state, asked):
            return replace(state, asked=asked), [replied]
        state, revealed = self._reveal(state, asked, chance)
        return state, [replied, revealed]

    def _reveal(self, state: State, asked: Asked, chance: Chance) -> tuple[State, Revealed]:
        lines = scoring.score(state, asked, self.box, self.rules)
        revealed = Revealed(
            question=self._question(state, asked, shown=range(self.seats)),
            truth=asked.word.order.index(0),
            example=self.box.word(asked.word.card).example,
            scores=lines,
        )
        if state.prize is not None and lines[0].why == "right":
            prize, prizes = draw(discard(state.prizes, state.prize), chance)
            state = replace(state, prize=prize, prizes=prizes)
        state = replace(state, asked=None, stack=discard(state.stack, *asked.cards))
        changed = {line.seat: line.after for line in lines}
        state = replace(
            self.box.refill(state, chance),
            scores=tuple(changed.get(seat, points) for seat, points in enumerate(state.scores)),
            turn=self._others(state.turn)[0],
            turns_taken=state.turns_taken + 1,
        )
        return replace(state, winners=scoring.winners(state, self.rules)), revealed

    def winners(self, state: State) -> tuple[int, ...]:
        return state.winners

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def view(self, state: State, seat: int) -> View:
        shown = [seat] if self._at_once else range(self.seats)
        return View(
            seat=seat,
            hand=() if seat == TABLE else tuple(map(self.box.face, state.hands[seat])),
            spoken=tuple(
                tuple(Spoken(held.card, self.box.word(held.card).word) for held in hand)
                for hand in (state.hands if self._challenge else ())
            ),
            prize=self.box.joker(state.prize),
            question=self._question(state, state.asked, shown) if state.asked else None,
            scores=state.scores,
            turn=state.turn,
            turns_taken=state.turns_taken,
            last_round=state.last_round,
            discards=state.stack.discards,
            spent_prizes=state.prizes.discards,
            winners=state.winners,
        )

    def _question(self, state: State, asked: Asked, shown: Sequence[int]) -> Question:
        replies = tuple(self._reply(given, given.seat in shown) for given in asked.answers)
        face = self.box.face(asked.word)
        return Question(asked.holder, face, replies, self._waiting(state, asked))

    def _reply(self, given: Given, shown: bool) -> Reply:
        if not shown:
            return Reply(given.seat, None, None)
        return Reply(given.seat, given.choice, self.box.joker(given.joker))

    def imagine(self, views: Sequence[View], rng: Random) -> State:
        return imagine(views, self.box, rng)

    def check(self, state: State) -> None:
        if not len(state.hands) == len(state.scores) == self.seats > state.turn >= 0:
            raise ValueError("the seats do not match the table")
        self.box.check(state)
        if not state.winners and not any(self.actions(state, seat) for seat in range(self.seats)):
            raise ValueError("no seat can play")

    def check_event(self, event: Event) -> None:
        seats, faces = named_in(event)
        if not all(0 <= seat < self.seats for seat in seats):
            raise ValueError("it names a seat that is not at the table")
        if not all(map(self.box.has, faces)):
            raise ValueError("it shows a card that is not in the box")
