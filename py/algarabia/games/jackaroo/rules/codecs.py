"""Jackaroo's values as JSON. Boards and plays go by their notation, so that saves outlive
the engine's own numbering."""

from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from algarabia.core.codec import Codec, as_record, as_text
from algarabia.core.game import TABLE, Codecs
from algarabia.core.model import Model
from algarabia.games.jackaroo.rules.board import SEATS, Board
from algarabia.games.jackaroo.rules.cards import KING, PACK
from algarabia.games.jackaroo.rules.notation import parse_play, write_play
from algarabia.games.jackaroo.rules.play import Play
from algarabia.games.jackaroo.rules.state import Dealt, Played, State, View

# Each view repeats the board and the plays since the last shuffle.
_recent = lru_cache(maxsize=256)
_Board = Annotated[Board, as_text(_recent(Board.parse), _recent(Board.__str__))]
_Play = Annotated[Play, as_text(_recent(parse_play), _recent(write_play))]
_Seat = Annotated[int, Field(ge=0, lt=SEATS)]
_Cards = Annotated[tuple[Annotated[int, Field(ge=1, le=KING)], ...], Field(max_length=len(PACK))]
_Count = Annotated[int, Field(ge=0, le=len(PACK))]


class _Public(Model):
    board: _Board
    history: tuple[tuple[_Seat, _Play], ...] = Field(max_length=len(PACK))
    dealer: _Seat
    turn: _Seat
    attacked: bool


class _State(_Public):
    hands: tuple[_Cards, ...] = Field(min_length=2, max_length=SEATS)
    pile: _Cards


class _View(_Public):
    seat: int = Field(ge=TABLE, lt=SEATS)
    hand: _Cards
    hand_sizes: tuple[_Count, ...] = Field(min_length=2, max_length=SEATS)
    pile_size: _Count


class _Played(Model):
    kind: Literal["played"]
    seat: _Seat
    play: _Play
    board: _Board


class _Dealt(Model):
    kind: Literal["dealt"]
    dealer: _Seat
    shuffled: bool


CODECS = Codecs(
    state=Codec(Annotated[State, as_record({State: _State})]),
    action=Codec(_Play),
    view=Codec(Annotated[View, as_record({View: _View})]),
    event=Codec(Annotated[object, as_record({Played: _Played, Dealt: _Dealt})]),
)
