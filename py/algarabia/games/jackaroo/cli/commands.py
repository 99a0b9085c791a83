"""`algarabia jackaroo`: the rules, for other programs."""

import json
from argparse import Namespace
from random import Random

from algarabia.core.commands import Commands, Failure, whole_number
from algarabia.core.game import LEVELS
from algarabia.core.thinking import add_time_option, decide
from algarabia.games.jackaroo.bots.levels import bot
from algarabia.games.jackaroo.cli.positions import read_positions
from algarabia.games.jackaroo.rules.board import COLOURS
from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.games.jackaroo.rules.play import after


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("jackaroo", help="Jackaroo's rules and bots, as lines of JSON")
    verbs = parser.add_subparsers(required=True, metavar="VERB")
    verbs.add_parser("moves", help="list each position's legal plays").set_defaults(run=moves)
    chooser = verbs.add_parser("choose", help="give a bot's play for each position")
    chooser.add_argument("--level", required=True, choices=(*LEVELS, "greedy", "random"))
    add_time_option(chooser)
    chooser.add_argument(
        "--seed", type=whole_number(0, 2**64), default=0, metavar="N", help="fixes the bot's luck"
    )
    chooser.set_defaults(run=choose)


def moves(args: Namespace) -> None:
    for _, position in read_positions():
        distinct = {}
        for play in position.plays():
            board = after(position.board, play)
            unordered = tuple(tuple(sorted(board.spots_of(colour))) for colour in COLOURS)
            distinct[play.card, play.kind == "attack", unordered] = play
        print(json.dumps({"plays": list(map(position.describe, distinct.values()))}), flush=True)


def choose(args: Namespace) -> None:
    rng = Random(args.seed)
    for number, position in read_positions():
        try:
            view = position.view()
        except ValueError as error:
            raise Failure(f"line {number}: {error}") from None
        player = bot(Jackaroo(position.rules), args.level)
        play, _ = decide(player(view, position.plays(), rng), args.ms)
        print(json.dumps(position.describe(play)), flush=True)
