"""The entry point of `algarabia`."""

import io
import os
import sys
from collections.abc import Sequence

from algarabia.cli import arena, deck, site
from algarabia.core.commands import Failure, Parser
from algarabia.games.registry import GAMES

COMMANDS = (site, arena, deck)
"""The modules of the subcommands. Each has `add_to(commands)`, whose parsers set `run` to the
function that does the work."""


def _shortened(message: str) -> str:
    """Cut the middle from a message that quotes a long input. Its ends say what is wrong."""
    return message if len(message) <= 600 else f"{message[:250]} … {message[-250:]}"


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    parser = Parser(prog="algarabia", description="Table games in the browser.")
    commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")
    for module in COMMANDS:
        module.add_to(commands)
    for game in GAMES.values():
        game.add_commands(commands)
    try:
        args = parser.parse_args(argv)
        status: int | None = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (Failure, OSError) as error:
        print("algarabia:", _shortened(" ".join(str(error).splitlines())), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status or 0
