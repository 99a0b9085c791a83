"""Handling the table's cards: drawing them, and showing their faces."""

from collections.abc import Sequence
from dataclasses import replace

from algarabia.core.chance import Chance
from algarabia.decks.face import Face
from algarabia.decks.model import Card
from algarabia.games.jerigonza.rules.cards import HAND, fill_box
from algarabia.games.jerigonza.rules.state import HeldCard, Stack, State


class Box:
    """A table's cards, both words and jokers, by number."""

    def __init__(self, words: Sequence[Card], seats: int) -> None:
        self.pieces = fill_box(words, seats)
        self.words = [card for card, piece in enumerate(self.pieces) if piece.word]
        self.jokers = [card for card, piece in enumerate(self.pieces) if not piece.word]

    def points(self, card: int | None) -> int:
        return 0 if card is None else self.pieces[card].points

    def word(self, card: int) -> Card:
        word = self.pieces[card].word
        if word is None:
            raise ValueError(f"card {card} is a joker")
        return word

    def take(self, card: int, chance: Chance) -> HeldCard:
        """Take a card into a hand. A word's meanings are shuffled each time it is dealt."""
        return HeldCard(card, chance.order(4) if self.pieces[card].word else ())

    def face(self, held: HeldCard) -> Face:
        points, word = self.pieces[held.card]
        if word is None:
            return Face(held.card, points)
        meanings = tuple(word.meanings[index] for index in held.order)
        return Face(held.card, points, word.word, meanings, word.region)

    def joker(self, card: int | None) -> Face | None:
        return None if card is None else Face(card, self.points(card))

    def held(self, face: Face) -> HeldCard:
        """Find the card that shows this face."""
        order = tuple(self.word(face.card).meanings.index(meaning) for meaning in face.meanings)
        return HeldCard(face.card, order)

    def has(self, face: Face) -> bool:
        """Say whether it is the face of one of these words."""
        word = self.pieces[face.card].word if 0 <= face.card < len(self.pieces) else None
        return word is not None and sorted(word.meanings) == sorted(face.meanings)

    def refill(self, state: State, chance: Chance) -> State:
        """Bring each hand to four, in seat order from the seat on turn."""
        hands, stack = list(state.hands), state.stack
        for offset in range(len(hands)):
            seat = (state.turn + offset) % len(hands)
            while len(hands[seat]) < HAND:
                card, stack = draw(stack, chance)
                hands[seat] += (self.take(card, chance),)
        return replace(state, hands=tuple(hands), stack=stack)

    def check(self, state: State) -> None:
        """Validate a state's cards. Raises ValueError unless each is in the game once, with all its
        meanings."""
        held = [each for hand in state.hands for each in hand]
        cards = [each.card for each in held] + (state.asked.cards if state.asked else [])
        cards += [] if state.prize is None else [state.prize]
        for stack in (state.stack, state.prizes):
            cards += stack.pile + stack.discards
        if sorted(cards) != list(range(len(self.pieces))):
            raise ValueError("the cards are not the table's whole box")
        for each in held + ([state.asked.word] if state.asked else []):
            if sorted(each.order) != ([0, 1, 2, 3] if self.pieces[each.card].word else []):
                raise ValueError(f"card {each.card} has lost the order of its meanings")


def draw(stack: Stack, chance: Chance) -> tuple[int, Stack]:
    """Draw the top card. An empty pile is refilled by shuffling its discards."""
    if not stack.pile:
        stack = Stack(chance.shuffled(stack.discards))
    return stack.pile[0], Stack(stack.pile[1:], stack.discards)


def discard(stack: Stack, *cards: int) -> Stack:
    return Stack(stack.pile, stack.discards + cards)


def give_up(state: State, seat: int, place: int) -> tuple[HeldCard, State]:
    hand = state.hands[seat]
    hands = (*state.hands[:seat], hand[:place] + hand[place + 1 :], *state.hands[seat + 1 :])
    return hand[place], replace(state, hands=hands)
