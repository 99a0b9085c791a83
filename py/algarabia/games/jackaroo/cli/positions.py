"""Jackaroo positions and plays as lines of JSON."""

import sys
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any

from pydantic import ConfigDict, Field, StrictInt, field_validator, model_validator

from algarabia.core.codec import as_text, fault
from algarabia.core.commands import Failure
from algarabia.core.model import Model
from algarabia.games.jackaroo.rules.board import SEATS, Board
from algarabia.games.jackaroo.rules.cards import NAMES, PACK, parse_card
from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jackaroo.rules.house import CLASSIC, PRESETS, Rules
from algarabia.games.jackaroo.rules.legal import legal_plays
from algarabia.games.jackaroo.rules.play import Play, after
from algarabia.games.jackaroo.rules.sides import judge, seat_of
from algarabia.games.jackaroo.rules.state import View

Rank = Annotated[int, as_text(parse_card, NAMES.__getitem__)]
Size = Annotated[StrictInt, Field(ge=0, le=5)]
Marbles = Annotated[list[Any], Field(min_length=4, max_length=4)]


class Position(Model):
    """A position, as another program gives it in JSON."""

    model_config = ConfigDict(extra="ignore")

    marbles: list[Marbles] = Field(min_length=SEATS, max_length=SEATS)
    seat: StrictInt = Field(ge=0, lt=SEATS)
    hand: tuple[Rank, ...]
    rules: Rules = CLASSIC
    discards: tuple[Rank, ...] = ()
    hand_sizes: tuple[Size, Size, Size, Size] | None = None

    @field_validator("rules", mode="before")
    @classmethod
    def _preset(cls, rules: object) -> object:
        if isinstance(rules, str) and rules not in PRESETS:
            raise ValueError(f"{rules!r} is not a preset: use {', '.join(PRESETS)}")
        return PRESETS[rules] if isinstance(rules, str) else rules

    @model_validator(mode="after")
    def _could_arise(self) -> "Position":
        game = Jackaroo(self.rules)
        game.check_colours(Board.of(self.marbles))
        if self.seat not in game.colours:
            raise ValueError("in a duel the seat is 0 or 2")
        if sum(self.hand_sizes or ()) != sum(self._sizes() or ()):
            raise ValueError("in a duel hand_sizes has 0 for rows 1 and 3")
        for card, count in Counter(self.hand + self.discards).items():
            if count > 4:
                raise ValueError(f"the hand and discards hold {count} of the card {NAMES[card]}")
        return self

    @cached_property
    def board(self) -> Board:
        return Board.of(self.marbles)

    def _sizes(self) -> tuple[int, ...] | None:
        """Give the hands' sizes by seat. A position numbers its seats by their colours."""
        return self.hand_sizes and self.hand_sizes[:: SEATS // self.rules.players]

    def plays(self) -> list[Play]:
        if judge(self.rules)(self.board):
            return []
        sizes, seat = self._sizes(), seat_of(self.seat, self.rules.players)
        can_attack = sizes is None or sizes[(seat + 1) % len(sizes)] > 0
        return legal_plays(self.board, self.seat, self.hand, self.rules, can_attack)

    def view(self) -> View:
        """Build what the seat sees. Who made each discard is unknown, so none tells of a hand."""
        players, own = self.rules.players, seat_of(self.seat, self.rules.players)
        if judge(self.rules)(self.board):
            raise ValueError("the game is over")
        if not 1 <= len(self.hand) <= 5:
            raise ValueError(f"hand: a seat on turn holds 1 to 5 cards, not {len(self.hand)}")
        spare = len(PACK) - len(self.discards)
        others = min(len(self.hand), (spare - len(self.hand)) // (players - 1))
        guessed = tuple(len(self.hand) if seat == own else others for seat in range(players))
        sizes = self._sizes() or guessed
        if sizes[own] != len(self.hand):
            raise ValueError(
                f"hand_sizes: seat {self.seat} holds {len(self.hand)}, not {sizes[own]}"
            )
        if sum(sizes) > spare:
            raise ValueError("hand_sizes: the hands and discards come to more than a pack")
        # The seats that have had one more turn this round sit just after the dealer.
        behind = [(own - back) % players for back in range(1, players + 1)]
        dealer = next(seat for seat in behind if sizes[seat] >= len(self.hand))
        history = tuple((own, Play(card, "throw")) for card in self.discards)
        pile = spare - sum(sizes)
        return View(own, self.hand, self.board, sizes, pile, history, dealer, own, False)

    def describe(self, play: Play) -> dict[str, object]:
        told: dict[str, object] = {
            "card": NAMES[play.card],
            "marbles": after(self.board, play).names(),
        }
        return told | {"attack": True} if play.kind == "attack" else told


def read_positions() -> Iterator[tuple[int, Position]]:
    """Yield positions from standard input, each with its line's number, as it arrives."""
    for number, line in enumerate(sys.stdin.buffer, start=1):
        try:
            if text := line.decode("utf-8-sig").strip():
                yield number, Position.model_validate_json(text)
        except ValueError as error:
            raise Failure(f"line {number}: {fault(error)}") from None
