"""A whole state from what some seats can see of it."""

from collections.abc import Sequence
from random import Random

from algarabia.core.chance import Dice
from algarabia.games.jerigonza.rules.box import Box
from algarabia.games.jerigonza.rules.cards import HAND
from algarabia.games.jerigonza.rules.state import Asked, Given, HeldCard, Stack, State
from algarabia.games.jerigonza.rules.view import View


def imagine(views: Sequence[View], box: Box, rng: Random) -> State:
    view, dice = views[0], Dice(rng)
    asked = _asked(views, box, rng)
    hands = {
        seat: tuple(box.take(spoken.card, dice) for spoken in words)
        for seat, words in enumerate(view.spoken)
    }
    hands |= {each.seat: tuple(map(box.held, each.hand)) for each in views}
    prize = view.prize.card if view.prize else None
    seen = {prize, *view.discards, *view.spent_prizes, *(asked.cards if asked else ())}
    seen |= {held.card for hand in hands.values() for held in hand}
    pile, prizes = (
        [card for card in dice.shuffled(cards) if card not in seen]
        for cards in ((box.words, box.jokers) if view.prize else (box.words + box.jokers, []))
    )

    def hand_of(seat: int) -> tuple[HeldCard, ...]:
        if seat in hands:
            return hands[seat]
        return tuple(box.take(pile.pop(), dice) for _ in range(HAND - _laid(asked, seat)))

    return State(
        hands=tuple(map(hand_of, range(len(view.scores)))),
        stack=Stack(tuple(pile), view.discards),
        prizes=Stack(tuple(prizes), view.spent_prizes),
        prize=prize,
        scores=view.scores,
        turn=view.turn,
        turns_taken=view.turns_taken,
        last_round=view.last_round,
        asked=asked,
        winners=view.winners,
    )


def _asked(views: Sequence[View], box: Box, rng: Random) -> Asked | None:
    """Reconstruct the open question. An answer that none of the views can see is a guess, with no
    joker."""
    questions = [view.question for view in views if view.question]
    if not questions:
        return None
    answers = {
        reply.seat: Given(reply.seat, rng.randrange(4), None) for reply in questions[0].replies
    }
    for reply in (reply for question in questions for reply in question.replies):
        if reply.choice is not None:
            joker = reply.joker.card if reply.joker else None
            answers[reply.seat] = Given(reply.seat, reply.choice, joker)
    return Asked(questions[0].holder, box.held(questions[0].face), tuple(answers.values()))


def _laid(asked: Asked | None, seat: int) -> bool:
    """Say whether one of the seat's cards is on the table."""
    if asked is None:
        return False
    thrown = [given.seat for given in asked.answers if given.joker is not None]
    return seat == asked.holder or seat in thrown
