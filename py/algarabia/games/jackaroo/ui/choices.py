"""A selection on the screen: rings on the board, a prompt, and buttons beneath it."""

from dataclasses import dataclass

import htpy as h
from htpy import Node

from algarabia.games.jackaroo.rules.board import Board, colour_of
from algarabia.games.jackaroo.rules.cards import JACK, SEVEN
from algarabia.games.jackaroo.rules.house import Rules
from algarabia.games.jackaroo.rules.play import Leg, Move, Play, legs, mover
from algarabia.games.jackaroo.rules.reasons import why_not
from algarabia.games.jackaroo.rules.sides import colour_at, colour_played
from algarabia.games.jackaroo.rules.state import View
from algarabia.games.jackaroo.ui.board import Ring, trace
from algarabia.games.jackaroo.ui.geometry import marble_point, point
from algarabia.games.jackaroo.ui.selection import Selection
from algarabia.games.jackaroo.ui.words import marble_at, named, reason_words
from algarabia.ui.i18n import _, ngettext
from algarabia.ui.parts import act, button, do, tool


@dataclass(frozen=True)
class Choices:
    """The controls and prompt that show a `Selection`."""

    selection: Selection
    view: View
    board: Board
    """The board as it is shown: after the first leg of a split."""
    rules: Rules
    nearest: int
    """The colour that is at the bottom."""
    advised: Move | None = None
    """The next move of a hint."""

    @property
    def yours(self) -> int:
        return colour_played(self.view.board, self.view.seat, self.rules.players)

    @property
    def steps_left(self) -> int:
        """What remains of a split 7, once its first leg is made; until then 0."""
        made = self.selection.made
        return SEVEN - len(legs(self.view.board, self.play_of(made[0]))[0].path) if made else 0

    def play_of(self, move: Move) -> Play:
        """Make a play of the move by itself, as the chosen card would make it."""
        card = self.selection.card
        return next(
            p._replace(moves=(move,))
            for p in self.selection.plays
            if p.card == card and move in p.moves
        )

    def _leg(self, move: Move) -> Leg:
        return legs(self.board, self.play_of(move))[0]

    def _name(self, move: Move, shown: int | None = None) -> str:
        """Name a move, with the number that its control shows. That is for someone who says what
        they see. Arabic spells out one and two, and voice control passes over what is in
        brackets."""
        name = named(self.board, self.play_of(move), self.yours)
        return name if shown is None else f"{name} · {shown}"

    def traces(self) -> Node:
        selection = self.selection
        if selection.card == JACK and selection.marble is None:
            return None
        return [trace(self._leg(move), self.nearest, "ahead") for move in selection.landings()]

    def rings(self) -> list[Ring]:
        selection = self.selection
        rings = [self._landing(move) for move in {m[1]: m for m in selection.landings()}.values()]
        rings += [self._mover(start, not n) for n, start in enumerate(selection.movers())]
        if selection.marble is not None:
            move = selection.landings()[0]
            at = marble_point(mover(self.board, move), move[0], self.nearest)
            if self.advised:
                rings.append(Ring(at, "chosen", None, self._name(self.advised), act("advised")))
            else:
                rings.append(Ring(at, "chosen", None, _("Choose another marble"), do("back")))
        return rings

    def _mover(self, start: int, first: bool) -> Ring:
        moves = [move for move in self.selection.moves() if move[0] == start]
        marble = mover(self.board, moves[0])
        label = (
            self._name(moves[0])
            if len(moves) == 1
            else marble_at(colour_of(marble), start, self.yours)
        )
        marks = act("marble", start, lead=first and self.selection.marble is None)
        return Ring(marble_point(marble, start, self.nearest), "movable", None, label, marks)

    def _landing(self, move: Move) -> Ring:
        selection, leg = self.selection, self._leg(move)
        chosen = selection.marble is not None
        look = f"landing colour-{colour_of(leg.marble)}" + " capture" * bool(leg.captured)
        look += " occupied" * (move[1] in self.board)
        number = len(leg.path) if chosen and leg.swapped is None else None
        lead = chosen and move == selection.landings()[0]
        marks = act("target", move[1], lead=lead) if move[1] in selection.targets() else None
        return Ring(point(move[1], self.nearest), look, number, self._name(move, number), marks)

    def is_blocked(self) -> bool:
        """Say whether the chosen card has no play, or can only be burnt."""
        selection = self.selection
        plays = [play for play in selection.plays if play.card == selection.card]
        return selection.card is not None and all(p.kind in ("burn", "throw") for p in plays)

    def prompt(self) -> str:
        selection, view = self.selection, self.view
        if view.attacked:
            return _("You are attacked: choose a card to burn.")
        if selection.card is None:
            return self._opening()
        if self.is_blocked():
            reasons = why_not(view.board, view.seat, selection.card, self.rules)
            return " ".join(map(reason_words, reasons[:2]))
        if selection.aim is not None:
            return _("With which of your marbles?")
        if selection.made:
            left = self.steps_left
            return ngettext(
                "{n} step left: tap another marble.", "{n} steps left: tap another marble.", left
            )
        if selection.marble is not None:
            return _("Swap it with which?") if selection.card == JACK else _("How many steps?")
        return _("Tap a marble.") if selection.moves() else _("This card can only attack.")

    def _opening(self) -> str:
        kind = self.selection.plays[0].kind
        if kind == "burn":
            return _("No card can be played. Choose one to burn.")
        if kind == "throw":
            return _("No card can be played. Tap one, and throw in your hand.")
        if self.yours != colour_at(self.view.seat, self.rules.players):
            return _("Your turn, with your partner’s marbles: choose a card.")
        return _("Your turn: choose a card.")

    def steps(self) -> Node:
        """Draw the chosen marble's distances as buttons, since neighbouring holes are small
        targets."""
        selection = self.selection
        if selection.marble is None or selection.card == JACK or len(selection.landings()) < 2:
            return None
        lengths = sorted((len(self._leg(move).path), move) for move in selection.landings())
        return h.div(".steps")[
            [
                button(
                    steps,
                    act("target", move[1]) | {"aria-label": self._name(move, steps)},
                    "round advised" if move == self.advised else "round",
                )
                for steps, move in lengths
            ]
        ]

    def buttons(self) -> Node:
        selection, still = self.selection, self.selection.still()
        if selection.made or selection.marble is not None or selection.aim is not None:
            return tool("undo-2", _("Take it back"), do("back"))
        if still is None:
            dead = selection.card is None and selection.plays[0].kind == "burn"
            can_burn_all = dead and len(self.view.hand) > 1 and not self.view.attacked
            return can_burn_all and button(_("Burn them all"), act("burn_all"), "primary", "flame")
        labels = {"burn": _("Burn it"), "throw": _("Throw in"), "attack": _("Attack")}
        return button(
            labels[still.kind], act("still", lead=not selection.moves()), "primary", "flame"
        )
