"""Jerigonza's bots. They have their seat's view, and what their vocabulary recalls."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from algarabia.core.game import Bot, play_at_random
from algarabia.decks.knowledge import KNOWN
from algarabia.games.jerigonza.bots.vocabulary import Recall, vocabulary
from algarabia.games.jerigonza.rules.game import Jerigonza
from algarabia.games.jerigonza.rules.house import Rules
from algarabia.games.jerigonza.rules.state import Action, Answer, Challenge, Exchange, Read
from algarabia.games.jerigonza.rules.view import Question, Reply, View

SWAY = {"easy": 0.25, "normal": 0.6, "expert": 0.9}
"""How often a bot that doesn't know the word follows the earlier answers."""

CHANCE_RIGHT = [known + (1 - known) / 4 for known in KNOWN["normal"]]
"""What a bot expects of another player, by points."""

WIN = 20
"""What a win is worth when choosing a word, in points."""


def bot(game: Jerigonza, level: str, seed: int) -> Bot[View, Action]:
    if level == "random":
        return play_at_random
    if level not in KNOWN:
        raise ValueError(f"{level!r} is not a level: use easy, normal, expert or random")
    return Player(game.rules, vocabulary(game.box, level, seed), SWAY[level])


@dataclass(frozen=True)
class Player:
    """A Jerigonza bot."""

    rules: Rules
    recall: Recall
    sway: float

    def __call__(self, view: View, actions: Sequence[Action], rng: Random) -> Iterator[Action]:
        if view.question:
            yield self._answer(view, view.question, rng)
        else:
            yield max(actions, key=lambda action: (self._appeal(view, action), rng.random()))

    def _answer(self, view: View, question: Question, rng: Random) -> Answer:
        meaning = self.recall(question.face.card)
        sure = meaning in question.face.meanings
        choice = question.face.meanings.index(meaning) if sure else self._guess(question, rng)
        jokers = [(face.points, place) for place, face in enumerate(view.hand) if not face.word]
        return Answer(choice, max(jokers)[1] if sure and jokers else None)

    def _guess(self, question: Question, rng: Random) -> int:
        votes = [0, 0, 0, 0]
        for reply in question.replies:
            if reply.choice is not None:
                votes[reply.choice] += _conviction(reply)
        followed = rng.random() < self.sway
        return rng.choice([c for c in range(4) if not followed or votes[c] == max(votes)])

    def _appeal(self, view: View, action: Action) -> float:
        match action:
            case Read(place):
                return self._gain_by_reading(view, view.hand[place].points)
            case Challenge(holder, place):
                # A miss scores for the holder, so a guess is best made against the last.
                known = self.recall(view.spoken[holder][place].card) is not None
                return WIN if known else -view.scores[holder]
            case Exchange(place):
                return -view.hand[place].points
        return 0

    def _gain_by_reading(self, view: View, points: int) -> float:
        """Estimate the reader's points, less what the best rival may be expected to make of the
        word."""
        mine = view.scores[view.seat] + points
        rival = max(score for seat, score in enumerate(view.scores) if seat != view.seat)
        right = CHANCE_RIGHT[points - 1]
        return right * self._worth(mine, rival + points) + (1 - right) * self._worth(
            mine, max(0, rival - points)
        )

    def _worth(self, mine: int, rival: int) -> int:
        lead = mine - rival
        decided = lead != 0 and max(mine, rival) >= self.rules.points_to_win
        return lead + (0 if not decided else WIN if lead > 0 else -WIN)


def _conviction(reply: Reply) -> int:
    """Weigh another seat's answer. Someone who stakes a joker probably knows."""
    return 3 if reply.joker else 1
