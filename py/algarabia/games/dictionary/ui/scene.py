"""The dictionary game at the table: the word, the box to write in, the vote and the reveal."""

from collections.abc import Iterator

import htpy as h
from htpy import Node

from algarabia.core.game import TABLE
from algarabia.decks.model import Card
from algarabia.games.dictionary.rules.game import Dictionary
from algarabia.games.dictionary.rules.state import (
    Action,
    Borrow,
    Event,
    Exposed,
    Finished,
    Lie,
    Revealed,
    Shuffled,
    View,
    Vote,
    Write,
)
from algarabia.games.dictionary.rules.texts import LONGEST, essence, styled
from algarabia.games.dictionary.ui import reveal, rulebook
from algarabia.match.update import Update
from algarabia.ui.i18n import _, isolated, listed, say, spoken
from algarabia.ui.names import everyone, initial_token
from algarabia.ui.parts import Marks, act, button, do, note, text_area, warning
from algarabia.ui.scene import Chosen, Cue, Frame, Motion, Scene
from algarabia.ui.verbs import verb
from algarabia.words.ui import standings
from algarabia.words.ui.cards import after_reveal, choice_keys, headword, letters, written_in
from algarabia.words.ui.story import looked_up

_RISE = [{"transform": "translateY(2rem) scale(.9)", "opacity": "0"}, {"transform": "none"}]
_SLAM = [{"transform": "scale(2.2) rotate(-12deg)", "opacity": "0"}, {"transform": "none"}]
_POP = [{"transform": "scale(0)"}, {"transform": "scale(1.3)"}, {"transform": "none"}]

LINE = 50
"""The characters that a line of a television holds."""

DictionaryUpdate = Update[Action, View, Event]


class DictionaryScene(Scene[Action, View, Event]):
    """The dictionary game's `Scene`."""

    bot_pause = 2
    reading_time = 7

    def __init__(self, game: Dictionary, update: DictionaryUpdate) -> None:
        self._game, self.language = game, game.settings.language
        self._turn: object = None
        self.settle(update)

    def settle(self, update: DictionaryUpdate) -> None:
        self.update, self.table = update, update.views[TABLE]
        self.scores, self.finished = self.table.scores, self.table.finished
        self._lie: Lie | None = None
        self._stamped = False
        self._told: Revealed | None = None
        turn = self.table.used, bool(self.table.options), [*update.actions][:1]
        if turn != self._turn:
            self._turn = turn
            self._choice: int | None = None
            self._sent_back: str | None = None

    @property
    def card(self) -> Card:
        return self._game.settings.words[self._told.word if self._told else self.table.used[-1]]

    def subject(self) -> str:
        return "" if self.table.options else self.card.word

    def is_aside(self, update: DictionaryUpdate) -> bool:
        others = all(isinstance(event, Finished) for event in update.events)
        return others and update.actions == self.update.actions

    def is_private(self, seat: int) -> bool:
        return True

    def waits_for(self, event: Event) -> bool:
        return isinstance(event, Revealed)

    def cues(self, event: Event, coming: DictionaryUpdate, frame: Frame) -> Iterator[Cue]:
        rise = [Motion("#spotlight", _RISE, 0.25)]
        match event:
            case Finished(seat):
                self.finished = (*self.finished, seat)
            case Shuffled():
                self.settle(coming)
                yield Cue(0.3, [Motion(".ballot li", _RISE, 0.25)], "deal")
            case Exposed(lie):
                self._lie, self._stamped = lie, False
                yield Cue(1.2 + len(lie.text) / 120, rise, "card", staged=True)
                self._stamped = True
                yield Cue(1.3, [Motion("#stamp", _SLAM, 0.2)], "capture", staged=True)
            case Revealed():
                self._lie, self._told, self.scores = None, event, event.scores
                motions = [Motion(".truth", _RISE, 0.3), Motion(".change", _POP, 0.3, 0.3)]
                knew = not frame.you or any(seat in event.knew for seat in frame.you)
                yield Cue(0, motions, "right" if knew else "wrong", waits=True)

    @verb("send")
    def send(self, frame: Frame) -> Chosen[Action] | None:
        if self.table.options:
            return None
        self._sent_back = frame.draft if self._game.objection(self.table, frame.draft) else None
        return Chosen(Write(frame.draft)) if self._sent_back is None else None

    @verb("borrow")
    def borrow(self, frame: Frame) -> Chosen[Action] | None:
        return None if self.table.options else Chosen(Borrow())

    @verb("meaning")
    def choose_meaning(self, frame: Frame, option: int) -> None:
        self._choice = option

    @verb("confirm")
    def confirm(self, frame: Frame) -> Chosen[Action] | None:
        return None if self._choice is None else Chosen(Vote(self._choice))

    def tell(self, event: Event, frame: Frame) -> str:
        words = self._game.settings.words
        match event:
            case Finished(seat, voted):
                deed = _("vote given") if voted else _("meaning handed in")
                return say(_("{name} · {deed}"), name=frame.who(seat), deed=deed)
            case Shuffled():
                return _("The meanings are in.")
            case Exposed(lie):
                return say(
                    _("“{meaning}” is false. {source}. Fooled: {names}"),
                    meaning=isolated(lie.text),
                    source=reveal.source_words(lie, words[lie.word], frame),
                    names=everyone(frame.names, lie.voters),
                )
        gains = [
            say("{name} {gain}", name=frame.who(seat), gain=isolated(f"+{gain}"))
            for seat, gain in enumerate(event.gains)
            if gain
        ]
        return say(
            _("{word} means “{meaning}”. {changes}"),
            word=isolated(words[event.word].word),
            meaning=isolated(words[event.word].meaning),
            changes=listed(gains),
        )

    def guide(self) -> Node:
        return rulebook.guide()

    def _objection(self, frame: Frame) -> str:
        objection = self._sent_back == frame.draft and self._game.objection(self.table, frame.draft)
        return {
            "blank": _("Write a meaning first, or be lent one."),
            "long": _("Keep it to {count} characters.").format(count=LONGEST),
            "true": _("That is the real meaning. Write a false one!"),
        }.get(objection or "", "")

    def prompt(self, frame: Frame) -> str:
        if frame.actor is None:
            awaited = [seat for seat in self.update.awaited if seat not in self.finished]
            if self._told or self._lie or not awaited or set(awaited) & set(frame.you):
                return ""
            return say(_("Waiting for {names}…"), names=everyone(frame.names, awaited))
        if self.table.options:
            return _("Which of the {count} is true?").format(count=len(self.table.options))
        asked = say(_("Invent a meaning for {word}."), word=isolated(self.card.word))
        return self._objection(frame) or asked

    def render(self, frame: Frame) -> Node:
        showing = self._told or self._lie
        finished = () if showing else self.finished
        awaited = [] if showing else [n for n in self.update.awaited if n not in finished]
        return [
            h.div(".standings")[standings.seats(self.scores, awaited, frame, finished)],
            h.div(".stage", tabindex=0, role="group", aria_label=_("Table"))[
                h.div(".spread")[self._status(), self._spread(frame)]
            ],
            h.div(class_=["dock", {"live": frame.actor is not None}])[self._dock(frame)],
        ]

    def _status(self) -> Node:
        number = self._told.round if self._told else self.table.round
        last = self._game.last_round(self.table)
        if number == last:
            return h.p(".status")[h.strong[_("Last round: points count double")]]
        return h.p(".status")[_("Round {number} of {last}").format(number=number, last=last)]

    def _spread(self, frame: Frame) -> Node:
        card, language = self.card, self.language
        word = headword(card.word, language)
        look = {"word-card big": True, "revealed": bool(self._told)}
        return h.article("#card-in-play", class_=look, data_word=card.word)[
            h.h2(".title", written_in(language))[
                looked_up(word, card, language) if self._told else word,
                card.region and h.small[card.region],
            ],
            self._under_the_word(frame),
        ]

    def _under_the_word(self, frame: Frame) -> Node:
        if self._told:
            return reveal.round_told(self._told, self.card, self.language, frame)
        if lie := self._lie:
            points = len(lie.voters) * (1 + (self.table.round == self._game.last_round(self.table)))
            stamp = self._stamped and reveal.stamp(lie, self.card, points, frame)
            return reveal.spotlight(lie.text, lie.voters, self.language, frame, stamp)
        if frame.pass_to is not None:
            return frame.passing(_("I have it"))
        if self.table.options:
            return self._ballot(frame)
        return self._writing(frame)

    def _writing(self, frame: Frame) -> Node:
        if frame.actor is None:
            own = self.update.views[frame.viewer].submission
            if own and own.text:
                words = _("You were lent:") if own.source == "lent" else _("Your meaning:")
                return h.div(".writing")[note(words), reveal.quoted(own.text, self.language)]
            return h.div(".writing")[h.p(".centred")[_("Everyone is inventing a meaning…")]]
        marks: Marks = {"data-write": True, "data-enter": "send", "data-lead": True}
        marks |= {"maxlength": LONGEST, "rows": 3, "enterkeyhint": "send", "autocomplete": "off"}
        objection = self._objection(frame)
        return h.div(".writing")[
            text_area(
                "draft",
                frame.draft,
                lang=self.language,
                aria_label=_("Your false meaning"),
                placeholder=_("Make it sound like a dictionary…"),
                **marks,
            ),
            objection and warning(objection),
            h.div(".answer-row")[
                button(_("Lend me one"), act("borrow"), "small quiet", "lightbulb"),
                h.small(".typed-count", aria_hidden="true", dir="ltr")[
                    f"{len(frame.draft)}/{LONGEST}"
                ],
                button(_("Hand it in"), do("send"), "primary", "send"),
            ],
        ]

    def _ballot(self, frame: Frame) -> Node:
        view = self.update.views[frame.viewer]
        own = essence(view.submission.text) if view.submission else None
        offered = () if frame.actor is None else self.update.actions[frame.actor]
        chosen = self._choice if offered else view.vote

        def option(place: int, text: str) -> Node:
            is_own = essence(text) == own
            look = {"meaning": True, "chosen": place == chosen, "own": is_own}
            content = [
                h.span(".letter")[letters(self.language)[place]],
                h.span(".text", dir="auto")[styled(text)],
                is_own and h.small(lang=spoken().code)[_("Yours")],
            ]
            if Vote(place) not in offered:
                return h.li[h.div(class_=look)[content]]
            lead = chosen is None and offered[0] == Vote(place)
            marks = do("meaning", place) if place == chosen else act("meaning", place, lead=lead)
            marks |= choice_keys(place) | {"aria-pressed": str(place == chosen).lower()}
            return h.li[h.button(marks, type="button", class_=look)[content]]

        options = self.table.options
        lines = sum(1 + len(text) // LINE for text in options)
        return h.ol(
            written_in(self.language), class_=["ballot", {"long": lines > 6, "longer": lines > 10}]
        )[[option(place, text) for place, text in enumerate(self.table.options)]]

    def _dock(self, frame: Frame) -> Node:
        if self._told:
            return [
                reveal.gains(self._told, frame),
                frame.waits and after_reveal(),
            ]
        if frame.pass_to is not None:
            return None
        actor, ready = frame.actor, self._choice is not None
        confirm = act("confirm", lead=True) if ready else {"disabled": True}
        return h.div(".answer-row.asking")[
            h.p("#prompt", tabindex=-1)[
                actor is not None
                and not frame.you
                and h.strong(".actor")[initial_token(actor, frame.names[actor]), frame.who(actor)],
                " ",
                h.span["" if self._objection(frame) else self.prompt(frame)],
            ],
            actor is not None
            and bool(self.table.options)
            and button(_("Vote"), confirm, "primary"),
        ]

    def read_out(self, frame: Frame) -> Node:
        return standings.ranking(self.scores, (), frame)

    def outcome(self, frame: Frame) -> Node:
        best, words = self.table.best, self._game.settings.words
        return [
            reveal.best_lie(best, words[best.word], self.language, frame) if best else None,
            standings.ranking(self.scores, self.update.winners, frame),
        ]
