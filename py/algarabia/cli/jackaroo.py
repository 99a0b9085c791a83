"""`algarabia jackaroo`: the rules, for other programs."""

import json
from argparse import Namespace

from algarabia.cli.errors import Commands
from algarabia.cli.positions import read_positions
from algarabia.jackaroo.board import COLOURS
from algarabia.jackaroo.play import after


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("jackaroo", help="Jackaroo's rules and bots, as lines of JSON")
    verbs = parser.add_subparsers(required=True, metavar="VERB")
    verbs.add_parser("moves", help="list each position's legal plays").set_defaults(run=moves)


def moves(args: Namespace) -> None:
    for _, position in read_positions():
        distinct = {}
        for play in position.plays():
            board = after(position.board, play)
            unordered = tuple(tuple(sorted(board.spots_of(colour))) for colour in COLOURS)
            distinct[play.card, play.kind == "attack", unordered] = play
        print(json.dumps({"plays": list(map(position.describe, distinct.values()))}), flush=True)
