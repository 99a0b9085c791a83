"""Jackaroo at the table: the board, the seats around it and the hand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import htpy as h
from htpy import Node
from markupsafe import Markup

from algarabia.core.game import TABLE
from algarabia.games.jackaroo.rules.board import COLOURS, HOLES, SEATS, Spot
from algarabia.games.jackaroo.rules.cards import Card
from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jackaroo.rules.legal import Survey
from algarabia.games.jackaroo.rules.play import Play, after, legs
from algarabia.games.jackaroo.rules.state import Dealt, Event, Played, View
from algarabia.games.jackaroo.ui import cards, motion
from algarabia.games.jackaroo.ui.board import board_svg, trace, tray
from algarabia.games.jackaroo.ui.choices import Choices
from algarabia.games.jackaroo.ui.pieces import marble_token
from algarabia.games.jackaroo.ui.selection import Selection
from algarabia.games.jackaroo.ui.words import colour_name, named, whereabouts
from algarabia.match.update import Update
from algarabia.ui.i18n import _, ngettext, say
from algarabia.ui.parts import cached_html
from algarabia.ui.scene import Chosen, Cue, Frame, Scene
from algarabia.ui.verbs import verb

JackarooUpdate = Update[Play, View, Event]


class JackarooScene(Scene[Play, View, Event]):
    """Jackaroo's `Scene`."""

    def __init__(self, game: Jackaroo, update: JackarooUpdate, story: Sequence[Event]) -> None:
        self.rules = game.settings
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
        yield motion.card_played(event.seat, frame.nearest, burnt=not event.play.moves)
        before = event.board
        for number, leg in enumerate(legs(before, event.play)):
            self.board = leg.board
            if number >= shown:
                yield motion.leg_made(before, leg, frame.nearest)
            before = leg.board

    @verb("card")
    def tap_card(self, frame: Frame, place: int) -> Cue | None:
        self.place = place
        return self._select(self.selection.with_card(self._hand(frame)[place]), frame)

    @verb("marble")
    def tap_marble(self, frame: Frame, spot: Spot) -> Chosen[Play] | Cue | None:
        return self._step_to(self.selection.tap_marble(spot), frame)

    @verb("target")
    def tap_target(self, frame: Frame, spot: Spot) -> Chosen[Play] | Cue | None:
        return self._step_to(self.selection.tap_target(spot), frame)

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
        self.selection, self.board = selection, self.table.board
        if selection.card is None:
            self.place = None
        if self.advice and selection.card != self.advice[0].card:
            self.advice = None
        if not selection.made:
            return None
        first = self._choices(frame).play_of(selection.made[0])
        self.board = after(self.table.board, first)
        leg = legs(self.table.board, first)[0]
        return motion.leg_made(self.table.board, leg, frame.nearest) if is_new_leg else None

    def advise(self, frame: Frame, play: Play, reason: str) -> None:
        """Show a hint: its card is chosen, and its way is drawn on the board."""
        self.tap_card(frame, self._hand(frame).index(play.card))
        self.advice = play, reason
        if len(play.moves) == 1:
            self.selection = replace(self.selection, marble=play.moves[0][0])

    def is_private(self, seat: int) -> bool:
        return True

    def allows_undo(self, event: Event) -> bool:
        # A Queen's attack turns up a card by chance, which is as good as dealing one.
        return isinstance(event, Played) and event.play.kind != "attack"

    def named_actions(self, frame: Frame) -> list[str]:
        yours = self.table.board.colour_played_by(self.table.turn)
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
        return Choices(self.selection, view, self.board, self.rules, frame.nearest)

    def _turn(self) -> int:
        return self.laid[-1].seat if self.laid else self.table.turn

    def prompt(self, frame: Frame) -> str:
        if frame.actor is not None:
            advised = self.advice and not self.selection.made
            return self.advice[1] if self.advice and advised else self._choices(frame).prompt()
        if self._turn() in frame.you or self.update.winners:
            return ""
        return say(_("{name} is playing…"), name=frame.who(self._turn()))

    def render(self, frame: Frame) -> Node:
        choices = self._choices(frame) if frame.actor is not None else None
        near = frame.nearest
        return [
            h.div(".stage")[
                h.div(".arena")[
                    [self._seat((near + corner) % SEATS, corner, frame) for corner in COLOURS],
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
            under += [trace(leg, frame.nearest, "past") for leg in last]
        if self.advice:
            advised = legs(self.table.board, self.advice[0])
            under += [trace(leg, frame.nearest, "advised") for leg in advised]
        elif choices:
            under.append(choices.traces())
        rings = choices.rings() if choices else []
        return board_svg(
            self.board, frame.nearest, self.rules, _("Board"), under=under, rings=rings, live=True
        )

    def _seat(self, seat: int, corner: int, frame: Frame) -> Node:
        held = max(0, self.table.hand_sizes[seat] - sum(e.seat == seat for e in self.laid))
        on_turn = seat == self._turn() and not self.update.winners
        return _plate(seat, corner, frame.names[seat], frame.badges(seat), held, on_turn)

    def _dock(self, frame: Frame, choices: Choices | None) -> Node:
        steps = choices.steps() if choices and not self.advice else None
        return [
            h.div(class_=["prompt", {"with-steps": bool(steps), "advised": bool(self.advice)}])[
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
                h.h3[say(_("{name} · {deed}"), name=frame.who(colour), deed=colour_name(colour))],
                h.ul[
                    [
                        h.li[whereabouts(colour, spot, spot < HOLES and survey.is_protected(spot))]
                        for spot in sorted(self.board.spots_of(colour))
                    ]
                ],
            ]
            for colour in COLOURS
        ]

    def outcome(self, frame: Frame) -> Node:
        return h.div(".final-board")[board_svg(self.board, frame.nearest, self.rules, _("Board"))]


@cached_html
def _plate(seat: int, corner: int, name: str, badges: Markup, held: int, on_turn: bool) -> Node:
    return h.div(id=f"seat-{seat}", class_=["seat", f"corner-{corner}", {"on-turn": on_turn}])[
        marble_token(seat),
        h.bdi(".name")[name],
        badges,
        h.span(
            class_=f"backs held-{held}",
            role="img",
            aria_label=ngettext("{n} card", "{n} cards", held),
        ),
    ]
