"""Jerigonza's lesson: stacked hands, played by the real rules."""

from dataclasses import replace
from random import Random

from algarabia.core.chance import Dice
from algarabia.decks.model import Deck
from algarabia.games.jerigonza.rules.cards import lay_table
from algarabia.games.jerigonza.rules.game import Jerigonza
from algarabia.games.jerigonza.rules.house import Rules
from algarabia.games.jerigonza.rules.state import Read, Stack, State
from algarabia.shell.lesson import Lesson
from algarabia.ui.i18n import _


def lesson(deck: Deck) -> Lesson:
    return Lesson(_positions(deck), _words, "at a pause")


def _positions(deck: Deck) -> list[tuple[Jerigonza, State]]:
    """Deal the easiest words. The bot reads twice, the second time to a hand with a joker."""
    easy = deck.model_copy(update={"cards": tuple(c for c in deck.cards if c.points <= 2)})
    deals: list[tuple[Jerigonza, State]] = []
    for step, (turn, jokers) in enumerate([(1, 0), (1, 1), (0, 1), (0, 0)]):
        rules = Rules(mode="challenge" if step == 3 else "normal")
        game, chance = Jerigonza(lay_table(easy, 2, rules, (), Random())), Dice(Random())
        state = replace(game.start(chance), turn=turn, scores=(6, 6))
        if rules.mode == "normal":
            words, box = Random().sample(game.box.words, len(game.box.words)), game.box
            dealt = [*words[: 8 - jokers], *box.jokers[2 : 2 + jokers]]
            held = [box.take(card, chance) for card in dealt]
            pile = tuple(card for card in words + box.jokers if card not in dealt)
            state = replace(state, hands=(tuple(held[4:]), tuple(held[:4])), stack=Stack(pile))
        deals.append((game, game.apply(state, 1, Read(0), chance)[0] if turn else state))
    return deals


def _words() -> list[tuple[str, str]]:
    return [
        (
            _("One meaning is true. Choose it, then confirm."),
            _("Right gains the card’s asterisks, and wrong loses them."),
        ),
        (
            _("Sure this time? Throw your joker with your answer."),
            _("A joker raises what you gain, and what you lose."),
        ),
        (
            _("Now you read. Pick any word from your hand."),
            _("The reader always gains the word’s points. The first to 21 wins."),
        ),
        (
            _("In the challenge mode, pick a word that your rival holds, and answer it."),
            _("Right gains the word and the prize. Wrong gives the holder the word’s points."),
        ),
    ]
