"""The course of a game: write, vote, reveal."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import Annotated, Literal

from pydantic import Field

from algarabia.core.chance import Chance
from algarabia.core.codec import Codec
from algarabia.core.game import TABLE, Codecs, Game
from algarabia.decks.model import Card
from algarabia.games.dictionary.rules import scoring
from algarabia.games.dictionary.rules.house import GameSettings
from algarabia.games.dictionary.rules.lending import lend
from algarabia.games.dictionary.rules.state import (
    NO_VOTE,
    Action,
    Bluff,
    Borrow,
    Event,
    Exposed,
    Finished,
    Lie,
    Revealed,
    Shuffled,
    State,
    Submission,
    View,
    Vote,
    Write,
)
from algarabia.games.dictionary.rules.texts import LONGEST, essence, is_empty, styled

FEWEST_OPTIONS = 5
SECONDS_A_MEANING = 6
Objection = Literal["blank", "long", "true"]


class Dictionary(Game[State, Action, View, Event]):
    """The dictionary game's `Game`, with one table's words."""

    name = "dictionary"
    codecs = Codecs(
        state=Codec(State),
        action=Codec(Annotated[Action, Field(discriminator="kind")]),
        view=Codec(View),
        event=Codec(Annotated[Event, Field(discriminator="kind")]),
    )
    settings: GameSettings

    def __init__(self, settings: GameSettings) -> None:
        self.settings, self.seats = settings, settings.seats
        self._nobody = (None,) * settings.seats

    @classmethod
    def restore(cls, settings: object) -> "Dictionary":
        return cls(GameSettings.model_validate(settings))

    def card(self, at: State | View) -> Card:
        return self.settings.words[at.used[-1]]

    def last_round(self, at: State | View) -> int:
        """Give the number of the last round, which a short deck brings forward."""
        return min(self.settings.rounds, at.round + len(self.settings.words) - len(at.used))

    def start(self, chance: Chance) -> State:
        blank = State(1, (), (0,) * self.seats, self._nobody, (), self._nobody, None, ())
        return self._with_new_word(blank, chance)

    def _with_new_word(self, state: State, chance: Chance) -> State:
        """Begin a round: with an unseen word if there is one, and of those the hardest."""
        ranks = {
            place: (place in self.settings.seen, -card.points)
            for place, card in enumerate(self.settings.words)
            if place not in state.used
        }
        first = [place for place, rank in ranks.items() if rank == min(ranks.values())]
        used = (*state.used, first[chance.lot(len(first))]) if first else state.used
        return replace(state, used=used, submissions=self._nobody, options=(), votes=self._nobody)

    def taken_over(self, state: State, chance: Chance) -> State:
        """Begin the round again, with a new word if one is left."""
        return state if state.winners else self._with_new_word(state, chance)

    def actions(self, state: State, seat: int) -> Sequence[Action]:
        if state.winners or seat == TABLE or seat in self._finished(state):
            return []
        if not state.options:
            return [Borrow(), Bluff()]
        return [*map(Vote, _not_own(state.options, state.submissions[seat])), Vote(NO_VOTE)]

    def allows(self, state: State, seat: int, action: Action) -> bool:
        if isinstance(action, Write):
            return Borrow() in self.actions(state, seat) and not self.objection(state, action.text)
        return super().allows(state, seat, action)

    def objection(self, at: State | View, text: str) -> Objection | None:
        """Say why a text cannot be a false meaning of the word in play, if it cannot."""
        if len(text) > LONGEST:
            return "long"
        if is_empty(text):
            return "blank"
        return "true" if essence(text) == essence(self.card(at).meaning) else None

    def advance(
        self, state: State, seat: int, action: Action, chance: Chance
    ) -> tuple[State, Sequence[Event]]:
        if isinstance(action, Vote):
            state = replace(
                state, votes=(*state.votes[:seat], action.option, *state.votes[seat + 1 :])
            )
            state, events = (state, []) if None in state.votes else self._reveal(state, chance)
            return state, [Finished(seat, voted=True), *events]
        before, after = state.submissions[:seat], state.submissions[seat + 1 :]
        state = replace(
            state, submissions=(*before, self._submission(state, action, chance), *after)
        )
        if None in state.submissions:
            return state, [Finished(seat, voted=False)]
        state = replace(state, options=self._options(state, chance))
        return state, [Finished(seat, voted=False), Shuffled(state.options)]

    def _submission(self, state: State, action: Action, chance: Chance) -> Submission:
        if isinstance(action, Write):
            return Submission(styled(action.text), "written")
        text = self._lend(state, (s.text for s in state.submissions if s), chance)
        return Submission(text, "lent" if isinstance(action, Borrow) else "bluffed")

    def _lend(self, state: State, there: Iterable[str], chance: Chance) -> str:
        return lend(self.card(state), self.settings.decoys[state.used[-1]], there, chance)

    def _options(self, state: State, chance: Chance) -> tuple[str, ...]:
        texts = {essence(s.text): s.text for s in reversed(state.submissions) if s and s.text}
        options = [styled(self.card(state).meaning), *texts.values()]
        while len(options) < FEWEST_OPTIONS:
            if not (decoy := self._lend(state, options, chance)):
                break
            options.append(decoy)
        return chance.shuffled(options)

    def _reveal(self, state: State, chance: Chance) -> tuple[State, list[Event]]:
        is_last = state.round == self.last_round(state)
        told = scoring.reveal(state, styled(self.card(state).meaning), 2 if is_last else 1)
        state = replace(state, scores=told.scores, best=scoring.best_lie(state.best, told.lies))
        if is_last:
            winners = tuple(n for n, score in enumerate(told.scores) if score == max(told.scores))
            cleared = replace(state, submissions=self._nobody, options=(), votes=self._nobody)
            state = replace(cleared, winners=winners)
        else:
            state = self._with_new_word(replace(state, round=state.round + 1), chance)
        return state, [*(Exposed(lie) for lie in told.lies if lie.voters), told]

    def winners(self, state: State) -> tuple[int, ...]:
        return state.winners

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def time_to_show(self, events: Sequence[Event]) -> float:
        return SECONDS_A_MEANING * sum(isinstance(each, Exposed | Revealed) for each in events)

    def _finished(self, state: State) -> tuple[int, ...]:
        done = state.votes if state.options else state.submissions
        return tuple(seat for seat, each in enumerate(done) if each is not None)

    def view(self, state: State, seat: int) -> View:
        return View(
            seat=seat,
            round=state.round,
            used=state.used,
            scores=state.scores,
            options=state.options,
            finished=self._finished(state),
            submission=None if seat == TABLE else state.submissions[seat],
            vote=None if seat == TABLE else state.votes[seat],
            best=state.best,
            winners=state.winners,
        )

    def imagine(self, views: Sequence[View], rng: Random) -> State:
        """Make a state in which the unseen seats that have finished gave no text and no vote."""
        table, known = views[0], {view.seat: view for view in views}
        submissions, votes = [], []
        for seat in range(self.seats):
            view, finished = known.get(seat), seat in table.finished
            unseen = Submission("", "lent") if finished or table.options else None
            submissions.append(view.submission if view else unseen)
            votes.append(view.vote if view else NO_VOTE if finished and table.options else None)
        return State(
            table.round,
            table.used,
            table.scores,
            tuple(submissions),
            table.options,
            tuple(votes),
            table.best,
            table.winners,
        )

    def check(self, state: State) -> None:
        used, places = state.used, range(len(self.settings.words))
        if not (used and len(set(used)) == len(used) and all(word in places for word in used)):
            raise ValueError("the cards are not the table's, each used once")
        if {len(state.scores), len(state.submissions), len(state.votes)} != {self.seats}:
            raise ValueError("it is not of this table's seats")
        if not 1 <= state.round <= min(self.settings.rounds, len(used)):
            raise ValueError("it is in no round of this game")
        self._check_names([state.best] if state.best else [], state.winners)
        if len(self._finished(state)) == self.seats:
            raise ValueError("play could not go on")
        if state.options:
            self._check_vote(state)
        elif state.votes != self._nobody:
            raise ValueError("a vote comes before the meanings")

    def _check_vote(self, state: State) -> None:
        truth, keys = styled(self.card(state).meaning), set(map(essence, state.options))
        most = max(FEWEST_OPTIONS, self.seats + 1)
        if truth not in state.options or not len(keys) == len(state.options) <= most:
            raise ValueError("the meanings are not the truth and some that differ")
        for own, vote in zip(state.submissions, state.votes, strict=True):
            if own is None or (own.text and essence(own.text) not in keys - {essence(truth)}):
                raise ValueError("a seat's meaning is not among those shown")
            if vote not in (None, NO_VOTE, *_not_own(state.options, own)):
                raise ValueError("a vote is for no meaning, or the voter's own")

    def check_event(self, event: Event) -> None:
        match event:
            case Finished(seat):
                self._check_names([], [seat])
            case Shuffled(options) if not 0 < len(options) <= max(FEWEST_OPTIONS, self.seats + 1):
                raise ValueError("it has too many meanings, or none")
            case Exposed(lie):
                self._check_names([lie], [])
            case Revealed(word, _, lies, knew, gains, scores):
                self._check_names([*lies, Lie(word, "", (), (), (), False)], knew)
                if {len(gains), len(scores)} != {self.seats}:
                    raise ValueError("it is not of this table's seats")

    def _check_names(self, lies: Sequence[Lie], seats: Sequence[int]) -> None:
        named = [*seats, *(n for lie in lies for n in (*lie.authors, *lie.borrowers, *lie.voters))]
        if not all(0 <= seat < self.seats for seat in named):
            raise ValueError("it names a seat that is not at the table")
        if not all(0 <= lie.word < len(self.settings.words) for lie in lies):
            raise ValueError("it names a word that is not at the table")


def _not_own(options: Sequence[str], own: Submission | None) -> list[int]:
    key = essence(own.text) if own and own.text else None
    return [place for place, text in enumerate(options) if essence(text) != key]
