"""Plays as text, for saves, tests and bug reports. `Board` has the notation for positions.

A play is its card and then its moves: `A H>19` fields, `9 12>21` walks, `7 72>0S1 10>14`
splits (`0S1` is colour 0's first safe slot), `J 10x30` swaps. The others are `9 burn`,
`9 throw` and `10 attack`.
"""

import re

from algarabia.games.jackaroo.rules.board import HOME, Spot, is_safe, parse_spot, spot_name, zone_of
from algarabia.games.jackaroo.rules.cards import NAMES, parse_card
from algarabia.games.jackaroo.rules.play import Kind, Play

_SPOT = r"(H|[0-3]S[1-4]|\d\d?)"
_MOVE = re.compile(rf"{_SPOT}[>x]{_SPOT}")
_STILL: dict[str, Kind] = {"burn": "burn", "throw": "throw", "attack": "attack"}


def write_play(play: Play) -> str:
    sign = "x" if play.kind == "swap" else ">"
    moves = [_write_spot(start) + sign + _write_spot(end) for start, end in play.moves]
    return " ".join([NAMES[play.card], *(moves or [play.kind])])


def parse_play(text: str) -> Play:
    name, _, rest = text.partition(" ")
    card = parse_card(name)
    if rest in _STILL:
        return Play(card, _STILL[rest])
    found = [_MOVE.fullmatch(move) for move in rest.split(" ", 1)]
    moves = tuple((_parse_spot(move[1]), _parse_spot(move[2])) for move in found if move)
    if len(moves) < len(found):
        raise ValueError(f"{text!r} is not a play")
    return Play(card, "swap" if "x" in rest else "field" if moves[0][0] == HOME else "walk", moves)


def _write_spot(spot: Spot) -> str:
    return f"{zone_of(spot) if is_safe(spot) else ''}{spot_name(spot)}"


def _parse_spot(text: str) -> Spot:
    return parse_spot(text[1:], int(text[0])) if "S" in text else parse_spot(text, 0)
