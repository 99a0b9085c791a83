"""Jerigonza at the table: the scores, the card in play and the answers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import htpy as h
from htpy import Node

from algarabia.core.game import TABLE
from algarabia.games.jerigonza.rules.game import Jerigonza
from algarabia.games.jerigonza.rules.state import Action, Answer, Challenge, Exchange, Read
from algarabia.games.jerigonza.rules.view import (
    Event,
    Posed,
    Question,
    Replied,
    Reply,
    Revealed,
    View,
)
from algarabia.games.jerigonza.ui import cards, log, rulebook, scores
from algarabia.match.update import Update
from algarabia.ui.i18n import _, say
from algarabia.ui.names import everyone, initial_token
from algarabia.ui.parts import act, button, do, unseen
from algarabia.ui.scene import Chosen, Cue, Frame, Motion, Scene
from algarabia.ui.verbs import verb
from algarabia.words.ui import standings
from algarabia.words.ui.cards import after_reveal, big_card, headword, stars

_RISE = [{"transform": "translateY(2rem) scale(.9)", "opacity": "0"}, {"transform": "none"}]
_POP = [{"transform": "scale(0)"}, {"transform": "scale(1.3)"}, {"transform": "none"}]
_GLOW = [{"transform": "scale(.94)", "opacity": ".3"}, {"transform": "none"}]


JerigonzaUpdate = Update[Action, View, Event]


class JerigonzaScene(Scene[Action, View, Event]):
    """Jerigonza's `Scene`."""

    bot_pause = 2

    def __init__(self, game: Jerigonza, update: JerigonzaUpdate, story: Sequence[Event]) -> None:
        self.rules, self._box = game.rules, game.box
        self.language = game.settings.language
        self.challenge = game.rules.mode == "challenge"
        self._answering: object = None
        self.settle(update)

    def settle(self, update: JerigonzaUpdate) -> None:
        self.update = update
        self.table = update.views[TABLE]
        self.question = self.table.question
        self.scores = self.table.scores
        self.revealed: Revealed | None = None
        # When all answer at once, another's answer must not undo a choice being made here.
        answering = self.table.turns_taken, [seat for seat in update.actions if seat != TABLE][:1]
        if answering != self._answering:
            self._answering = answering
            self.choice: int | None = None
            self.joker: int | None = None
            self.peeking = False

    def cues(self, event: Event, coming: JerigonzaUpdate, frame: Frame) -> Iterator[Cue]:
        match event:
            case Posed(_, holder, face):
                self.revealed, self.question = None, Question(holder, face, (), ())
                yield Cue(0.3, [Motion("#card-in-play", _RISE, 0.25)], "card")
            case Replied(reply) if self.question:
                replies = (*self.question.replies, reply)
                waiting = tuple(seat for seat in self.question.waiting if seat != reply.seat)
                self.question = replace(self.question, replies=replies, waiting=waiting)
                yield Cue(0.35, [Motion(f"#reply-{reply.seat}", _POP, 0.2)], "marble")
            case Revealed():
                yield self._reveal(event, frame)

    def _reveal(self, event: Revealed, frame: Frame) -> Cue:
        after = {line.seat: line.after for line in event.scores}
        before = {line.seat: line.before for line in event.scores}
        old, new = (
            [changed.get(seat, points) for seat, points in enumerate(self.scores)]
            for changed in (before, after)
        )
        self.revealed, self.question, self.scores = event, event.question, tuple(new)
        motions = scores.pawn_motions(old, new, self.rules.points_to_win)
        motions += [Motion(".meaning.true", _GLOW, 0.3), Motion(".change", _POP, 0.3, 0.25)]
        wrong = any(line.seat in frame.you and line.after <= line.before for line in event.scores)
        return Cue(0, motions, "wrong" if wrong else "right", waits=True)

    @verb("read")
    def read_word(self, frame: Frame, place: int) -> Chosen[Action]:
        return Chosen(Read(place))

    @verb("challenge")
    def challenge_word(self, frame: Frame, holder: int, place: int) -> Chosen[Action]:
        return Chosen(Challenge(holder, place))

    @verb("exchange")
    def exchange_joker(self, frame: Frame, place: int) -> Chosen[Action]:
        return Chosen(Exchange(place))

    @verb("meaning")
    def choose_meaning(self, frame: Frame, choice: int) -> None:
        self.choice = choice

    @verb("joker")
    def toggle_joker(self, frame: Frame, place: int) -> None:
        self.joker = None if self.joker == place else place

    @verb("peek")
    def peek(self, frame: Frame) -> None:
        self.peeking = not self.peeking

    @verb("confirm")
    def confirm(self, frame: Frame) -> Chosen[Action] | None:
        return None if self.choice is None else Chosen(Answer(self.choice, self.joker))

    def is_private(self, seat: int) -> bool:
        return not self.challenge and self.question is None

    def waits_for(self, event: Event) -> bool:
        return isinstance(event, Revealed)

    def tell(self, event: Event, frame: Frame) -> str:
        return log.tell(event, self.language, frame)

    def guide(self) -> Node:
        return rulebook.guide(self.rules)

    def _offered(self, frame: Frame) -> Sequence[Action]:
        return () if frame.actor is None else self.update.actions[frame.actor]

    def prompt(self, frame: Frame) -> str:
        if self.revealed:
            return ""
        if frame.actor is None:
            awaited = self._awaited()
            if not awaited or any(seat in frame.you for seat in awaited):
                return ""
            text = _("Waiting for {names}…") if self.question else _("{names} is choosing a word…")
            return say(text, names=everyone(frame.names, awaited))
        if self.question:
            return _("Which meaning is true?")
        if isinstance(self._offered(frame)[0], Exchange):
            return _("Four jokers! Discard one, and draw.")
        return (
            _("Pick a word that you think you know.")
            if self.challenge
            else _("Pick a word to read out.")
        )

    def _awaited(self) -> Sequence[int]:
        if self.question is None:
            return self.update.awaited
        return [seat for seat in self.update.awaited if seat in self.question.waiting]

    def _answered(self) -> list[int]:
        """List who has answered, where the answers themselves are hidden."""
        replies = self.question.replies if self.question else ()
        return [reply.seat for reply in replies if reply.choice is None]

    def render(self, frame: Frame) -> Node:
        on_turn = () if self.revealed else self._awaited()
        return [
            h.div(".standings")[
                standings.seats(self.scores, on_turn, frame, self._answered()),
                scores.track(self.scores, self.rules.points_to_win, frame),
            ],
            h.div(".stage", tabindex=0, role="group", aria_label=_("Table"))[
                h.div(".spread")[self._status(frame), self._spread(frame)]
            ],
            h.div(class_=["dock", {"live": frame.actor is not None}])[self._dock(frame)],
        ]

    def _status(self, frame: Frame) -> Node:
        table, facts = self.table, list[Node]()
        if self.revealed:
            return None
        if table.last_round == table.round:
            facts.append(h.strong[_("Last round")])
        elif table.last_round:
            facts.append(
                _("Round {number} of {last}").format(number=table.round, last=table.last_round)
            )
        if self.question:
            text = _("Held by: {name}") if self.challenge else _("Read by: {name}")
            facts.append(say(text, name=frame.who(self.question.holder)))
        if table.prize:
            facts.append([_("Prize:"), " ", cards.joker_chip(table.prize.points)])
        return h.p(".status")[[h.span[fact] for fact in facts]] if facts else None

    def _spread(self, frame: Frame) -> Node:
        if frame.pass_to is not None:
            return frame.passing()
        if self.question:
            return self._card_in_play(self.question, frame)
        return self._spoken(frame) if self.challenge else self._hand(frame)

    def _card_in_play(self, question: Question, frame: Frame) -> Node:
        own = self.update.views[frame.viewer].question if not self.revealed else None
        known = {reply.seat: reply for reply in own.replies} if own else {}
        replies = [known.get(reply.seat, reply) for reply in question.replies]
        live = frame.actor is not None
        marks = [
            do("meaning", n)
            if n == self.choice
            else act("meaning", n, lead=not n and self.choice is None)
            for n in range(4)
        ]
        return big_card(
            question.face,
            self.language,
            marks=marks if live else (),
            chosen=self.choice if live else None,
            truth=self.revealed.truth if self.revealed else None,
            beside={n: [_reply(r, frame) for r in replies if r.choice == n] for n in range(4)},
            card=self._box.word(question.face.card) if self.revealed else None,
        )

    def _hand(self, frame: Frame) -> Node:
        offered = {a.place: a.kind for a in self._offered(frame) if isinstance(a, Read | Exchange)}
        hand = self.update.views[frame.viewer].hand
        if not hand:
            return h.div(".word-hand", aria_hidden="true")[[h.div(".word-card.small.back")] * 4]
        return h.div(".word-hand", role="group", aria_label=_("Your cards"))[
            [
                cards.small_card(
                    face,
                    self.language,
                    act(offered[n], n, lead=n == min(offered)) if n in offered else None,
                )
                for n, face in enumerate(hand)
            ]
        ]

    def _spoken(self, frame: Frame) -> Node:
        """Draw every seat's words, starting from the challenger's left."""
        offered, count = self._offered(frame), len(self.scores)
        own = {face.card: face.points for face in self.update.views[frame.viewer].hand}

        def word(holder: int, place: int) -> Node:
            spoken = self.table.spoken[holder][place]
            content = [
                headword(spoken.word, self.language),
                spoken.card in own and stars(own[spoken.card]),
            ]
            if Challenge(holder, place) not in offered:
                return h.span(".slip")[content]
            marks = act("challenge", holder, place, lead=offered[0] == Challenge(holder, place))
            return h.button(".slip", marks, type="button")[content]

        return [
            h.section(".holding")[
                h.h2[initial_token(seat, frame.names[seat]), h.bdi[frame.names[seat]]],
                h.div[[word(seat, place) for place in range(len(self.table.spoken[seat]))]],
            ]
            for seat in ((self.table.turn + offset) % count for offset in range(1, count + 1))
        ]

    def _dock(self, frame: Frame) -> Node:
        if self.revealed:
            return [
                scores.tally(self.revealed, self.challenge, frame),
                frame.waits and after_reveal(),
            ]
        if frame.pass_to is not None:
            return None
        actor = frame.actor
        return [
            h.p("#prompt", tabindex=-1)[
                actor is not None
                and h.strong(".actor")[initial_token(actor, frame.names[actor]), frame.who(actor)],
                " ",
                h.span[self.prompt(frame)],
            ],
            actor is not None and self.question is not None and self._answer_row(actor, frame),
        ]

    def _answer_row(self, actor: int, frame: Frame) -> Node:
        ready = self.choice is not None
        confirm = act("confirm", lead=ready) if ready else {"disabled": True}
        return h.div(".answer-row")[
            h.div(".jokers")[not self.challenge and self._jokers(actor, frame)],
            button(_("Confirm"), confirm, "primary"),
        ]

    def _jokers(self, actor: int, frame: Frame) -> Node:
        """Draw the actor's jokers. On a shared device they stay face down, so that nobody learns if
        there are any."""
        shared = actor not in frame.you
        if shared and not self.peeking:
            return button(_("Peek at my jokers"), do("peek"), picture="eye")
        hand = self.update.views[actor].hand
        jokers = [
            h.button(
                (do if place == self.joker else act)("joker", place),
                type="button",
                class_=["joker-button", {"chosen": place == self.joker}],
                aria_pressed=str(place == self.joker).lower(),
            )[cards.joker_chip(face.points)]
            for place, face in enumerate(hand)
            if not face.word
        ]
        return [jokers, h.small[_("Throw a joker?") if jokers else _("No jokers in your hand")]]

    def read_out(self, frame: Frame) -> Node:
        return standings.ranking(self.scores, (), frame)

    def outcome(self, frame: Frame) -> Node:
        return standings.ranking(self.scores, self.update.winners, frame)


def _reply(reply: Reply, frame: Frame) -> Node:
    name = frame.names[reply.seat]
    return h.span(".reply", id=f"reply-{reply.seat}")[
        initial_token(reply.seat, name),
        unseen(name),
        cards.joker_chip(reply.joker.points) if reply.joker else None,
    ]
