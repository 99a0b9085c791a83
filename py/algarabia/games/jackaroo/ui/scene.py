"""Jackaroo at the table: the board, the seats around it and the hand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import htpy as h
from htpy import Node

from algarabia.core.game import TABLE
from algarabia.games.jackaroo.rules.board import HOLES, HOME, Spot, colour_of
from algarabia.games.jackaroo.rules.cards import ACE, FIVE, FOUR, JACK, KING, SEVEN, Card
from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jackaroo.rules.legal import Survey
from algarabia.games.jackaroo.rules.play import Play, after, legs
from algarabia.games.jackaroo.rules.reasons import why_not_marble
from algarabia.games.jackaroo.rules.sides import colour_played
from algarabia.games.jackaroo.rules.state import Dealt, Event, Played, View
from algarabia.games.jackaroo.ui import banter, cards, motion, plates
from algarabia.games.jackaroo.ui.board import Ring, board_svg, burst, touchable, trace, tray
from algarabia.games.jackaroo.ui.choices import Choices
from algarabia.games.jackaroo.ui.geometry import point
from algarabia.games.jackaroo.ui.selection import Selection
from algarabia.games.jackaroo.ui.words import colour_name, named, reason_words, whereabouts
from algarabia.match.update import Update
from algarabia.ui.i18n import _, say
from algarabia.ui.scene import Chosen, Cue, Frame, Scene
from algarabia.ui.verbs import verb

JackarooUpdate = Update[Play, View, Event]
WORTH_KEEPING = (ACE, FOUR, FIVE, SEVEN, JACK, KING)


class JackarooScene(Scene[Play, View, Event]):
    """Jackaroo's `Scene`."""

    has_talk = True

    def __init__(self, game: Jackaroo, update: JackarooUpdate, story: Sequence[Event]) -> None:
        self.rules, self._colours = game.settings, game.colours
        self._burning: dict[int, int] = {}
        """How many cards each seat that is burning its hand has left."""
        self.last = next((e for e in reversed(story) if isinstance(e, Played)), None)
        self.settle(update)

    def settle(self, update: JackarooUpdate) -> None:
        self.update = update
        self.table = update.views[TABLE]
        self.board = self.table.board
        self.selection = Selection(update.actions.get(self.table.turn, ()))
        self.place: int | None = None
        """The place of the chosen card in the hand, which may hold its rank twice."""
        self.laid: list[Played] = []
        """The plays acted out since the views on show."""
        self.advice: tuple[Play, str] | None = None
        self._objection = ""
        """Why the marble that was last tapped cannot move."""
        self._burst: Spot | None = None

    def _near(self, frame: Frame) -> int:
        return self._colours[frame.nearest]

    def cues(self, event: Event, coming: JackarooUpdate, frame: Frame) -> Iterator[Cue]:
        if isinstance(event, Dealt):
            if event is coming.events[-1]:
                self.settle(coming)
                yield motion.dealt(max(self.table.hand_sizes))
            return
        shown = len(self.selection.made)
        self.selection, self.place, self.advice = Selection(()), None, None
        self.last = event
        self.laid.append(event)
        yield motion.card_played(
            self._colours[event.seat], self._near(frame), burnt=not event.play.moves
        )
        before = event.board
        for number, leg in enumerate(legs(before, event.play)):
            self.board, self._burst = leg.board, before[leg.captured[-1]] if leg.captured else None
            if number >= shown:
                remark = banter.remark(event.seat, before, leg, frame.seats)
                yield motion.leg_made(before, leg, self._near(frame))._replace(remark=remark)
            before = leg.board

    @verb("card")
    def tap_card(self, frame: Frame, place: int) -> Cue | None:
        self.place, card, yours = place, self._hand(frame)[place], self._choices(frame).yours
        is_for_any = card == FIVE and self.rules.five == "any"
        marbles = (s for m, s in enumerate(self.board) if is_for_any or colour_of(m) == yours)
        claimed = [spot for spot in marbles if spot != HOME and card != JACK]
        return self._select(self.selection.with_card(card, claimed), frame)

    @verb("marble")
    def tap_marble(self, frame: Frame, spot: Spot) -> Chosen[Play] | Cue | None:
        return self._step_to(self.selection.tap_marble(spot), frame)

    @verb("target")
    def tap_target(self, frame: Frame, spot: Spot) -> Chosen[Play] | Cue | None:
        return self._step_to(self.selection.tap_target(spot), frame)

    @verb("touch")
    def touch_marble(self, frame: Frame, marble: int) -> Chosen[Play] | Cue | None:
        """Take a tap on a marble that has no control of its own, and say why if it can't move."""
        choices, card, spot = self._choices(frame), self.selection.card, self.board[marble]
        is_rivals_home = spot == HOME and colour_of(marble) != choices.yours
        if spot == self.selection.marble and not is_rivals_home:
            return self.play_advised(frame) if choices.advised else self.take_back(frame)
        if not is_rivals_home and (tapped := self.selection.tap_spot(spot)):
            return self._step_to(tapped, frame)
        if card is None:
            self._objection = _("Choose a card first.")
        elif not self.table.attacked:
            moved = any(end == spot for _start, end in self.selection.made)
            why = why_not_marble(
                self.board, choices.yours, card, marble, self.rules, choices.steps_left
            )
            self._objection = "" if moved else reason_words(why)
        return None

    @verb("advised")
    def play_advised(self, frame: Frame) -> Chosen[Play] | Cue | None:
        move = self._choices(frame).advised
        return self.tap_target(frame, move[1]) if move else None

    @verb("burn_all")
    def burn_all(self, frame: Frame) -> Chosen[Play] | None:
        self._burning[self.table.turn] = len(self._hand(frame))
        play = self.repeated(self.table.turn)
        return Chosen(play, repeats=True) if play else None

    def repeated(self, seat: int) -> Play | None:
        """Burn the card that is least likely to come alive, while this hand stays dead."""
        plays, held = self.update.actions[seat], self.table.hand_sizes[seat]
        if self.table.attacked or plays[0].kind != "burn" or held != self._burning.pop(seat, 0):
            return None
        self._burning[seat] = held - 1
        return min(plays, key=lambda play: (play.card in WORTH_KEEPING, -play.card))

    @verb("still")
    def play_without_moving(self, frame: Frame) -> Chosen[Play] | None:
        still = self.selection.still()
        return Chosen(still) if still else None

    @verb("back")
    def take_back(self, frame: Frame) -> Cue | None:
        self.advice = None
        return self._select(self.selection.back(), frame)

    def _step_to(self, tapped: Selection | Play, frame: Frame) -> Chosen[Play] | Cue | None:
        return Chosen(tapped) if isinstance(tapped, Play) else self._select(tapped, frame)

    def _select(self, selection: Selection, frame: Frame) -> Cue | None:
        is_new_leg = len(selection.made) > len(self.selection.made)
        self.selection, self.board, self._objection = selection, self.table.board, ""
        if selection.card is None:
            self.place = None
        if self.advice and not _follows(selection, self.advice[0]):
            self.advice = None
        if not selection.made:
            return None
        first = self._choices(frame).play_of(selection.made[0])
        self.board = after(self.table.board, first)
        leg = legs(self.table.board, first)[0]
        return motion.leg_made(self.table.board, leg, self._near(frame)) if is_new_leg else None

    def advise(self, frame: Frame, play: Play, reason: str) -> None:
        """Show a hint: its card is chosen, and its way is drawn on the board."""
        self.tap_card(frame, self._hand(frame).index(play.card))
        self.advice = play, reason
        if play.moves:
            self.selection = replace(self.selection, marble=play.moves[0][0])

    def is_footnote(self, event: Event) -> bool:
        return isinstance(event, Dealt)

    def is_private(self, seat: int) -> bool:
        return True

    def allows_undo(self, event: Event) -> bool:
        # A Queen's attack turns up a card by chance, which is as good as dealing one.
        return isinstance(event, Played) and event.play.kind != "attack"

    def named_actions(self, frame: Frame) -> list[str]:
        yours = colour_played(self.table.board, self.table.turn, self.rules.players)
        return [named(self.table.board, play, yours) for play in self.selection.plays]

    def tell(self, event: Event, frame: Frame) -> str:
        if isinstance(event, Played):
            text = named(event.board, event.play)
            return say(_("{name} · {deed}"), name=frame.who(event.seat), deed=text)
        return (
            _("The cards are shuffled and dealt.") if event.shuffled else _("New cards are dealt.")
        )

    def guide(self) -> Node:
        return cards.guide(self.rules)

    def _hand(self, frame: Frame) -> list[Card]:
        hand = sorted(self.update.views[frame.viewer].hand)
        for played in self.laid:
            if played.seat == frame.viewer and played.play.card in hand:
                hand.remove(played.play.card)
        return hand

    def _choices(self, frame: Frame) -> Choices:
        view = self.update.views[frame.viewer]
        moves = self.advice[0].moves[len(self.selection.made) :] if self.advice else ()
        advised = moves[0] if moves and moves[0][0] == self.selection.marble else None
        return Choices(self.selection, view, self.board, self.rules, self._near(frame), advised)

    def _turn(self) -> int:
        return self.laid[-1].seat if self.laid else self.table.turn

    def prompt(self, frame: Frame) -> str:
        if frame.actor is not None:
            advice = self.advice[1] if self.advice and not self.selection.made else ""
            return self._objection or advice or self._choices(frame).prompt()
        if self._turn() in frame.you or self.update.winners:
            return ""
        return say(_("{name} is playing…"), name=frame.who(self._turn()))

    def render(self, frame: Frame) -> Node:
        choices = self._choices(frame) if frame.actor is not None else None
        return [
            plates.sides(self.board, self.rules, frame),
            h.div(".stage")[
                h.div(".arena")[
                    [self._seat(seat, frame) for seat in range(self.rules.players)],
                    self._board(frame, choices),
                ]
            ],
            h.div(class_=["dock", {"live": bool(choices)}])[
                frame.passing() if frame.pass_to is not None else self._dock(frame, choices)
            ],
        ]

    def _board(self, frame: Frame, choices: Choices | None) -> Node:
        discards = [play.card for _, play in self.table.history] + [e.play.card for e in self.laid]
        under: list[Node] = [tray(discards, self.table.pile_size)]
        if self.last:
            last = legs(self.last.board, self.last.play)
            under += [trace(leg, self._near(frame), "past") for leg in last]
        if self.advice:
            advised = legs(self.table.board, self.advice[0])
            under += [trace(leg, self._near(frame), "advised") for leg in advised]
        elif choices:
            under.append(choices.traces())
        rings = choices.rings() if choices else []
        near, over = self._near(frame), list[Node]()
        if choices:
            over.append(touchable(self.board, near, self.rules.players))
        if self._burst is not None:
            over.append(burst(point(self._burst, near)))
        if self.advice and len(self.advice[0].moves) > 1:
            order = [*enumerate(self.advice[0].moves, start=1)][len(self.selection.made) :]
            rings += [Ring(point(start, near), "order", n) for n, (start, _end) in order]
        return board_svg(
            self.board, near, self.rules, _("Board"), under=under, over=over, rings=rings, live=True
        )

    def _seat(self, seat: int, frame: Frame) -> Node:
        held = max(0, self.table.hand_sizes[seat] - sum(e.seat == seat for e in self.laid))
        on_turn = seat == self._turn() and not self.update.winners
        return plates.plate(seat, self.table, held, on_turn, frame)

    def _dock(self, frame: Frame, choices: Choices | None) -> Node:
        steps = choices.steps() if choices else None
        look = {"with-steps": bool(steps), "advised": bool(self.advice or self._objection)}
        return [
            h.div(class_=["prompt", look])[
                h.p("#prompt", tabindex=-1)[self.prompt(frame)],
                steps,
                choices.buttons() if choices else None,
            ],
            h.div(".hand", role="group", aria_label=_("Your cards"))[self._cards(frame)],
        ]

    def _cards(self, frame: Frame) -> Node:
        hand, offered = self._hand(frame), self.selection.cards()
        playable = [place for place, card in enumerate(hand) if card in offered]
        return [
            cards.in_hand(
                place,
                card,
                self.rules,
                live=frame.actor is not None,
                chosen=place == self.place,
                playable=place in playable,
                lead=self.place is None and place in playable[:1],
            )
            for place, card in enumerate(hand)
        ]

    def read_out(self, frame: Frame) -> Node:
        survey = Survey(self.board, self.rules)
        return [
            [
                h.h3[say(_("{name} · {deed}"), name=frame.who(seat), deed=colour_name(colour))],
                h.ul[
                    [
                        h.li[whereabouts(colour, spot, spot < HOLES and survey.is_protected(spot))]
                        for spot in sorted(self.board.spots_of(colour))
                    ]
                ],
            ]
            for seat, colour in enumerate(self._colours)
        ]

    def outcome(self, frame: Frame) -> Node:
        return h.div(".final-board")[
            board_svg(self.board, self._near(frame), self.rules, _("Board"))
        ]


def _follows(selection: Selection, play: Play) -> bool:
    """Say whether a selection is still on its way to this play."""
    made = len(selection.made)
    is_on_track = selection.card == play.card and selection.made == play.moves[:made]
    return is_on_track and selection.marble in (
        None,
        *(start for start, _end in play.moves[made:][:1]),
    )
