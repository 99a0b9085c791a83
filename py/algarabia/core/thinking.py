"""Running a bot against the clock."""

from argparse import ArgumentParser
from collections.abc import Iterator
from time import process_time
from typing import TypeVar

from algarabia.core.commands import whole_number

Action = TypeVar("Action")


def add_time_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--ms",
        type=whole_number(0, 60_000),
        default=20,
        metavar="N",
        help="processor time that a bot may take for a play (default: 20)",
    )


def decide(thoughts: Iterator[Action], ms: int) -> tuple[Action, float]:
    """Run a bot until time is up, and return its last choice and the seconds it took. The time is
    the processor's, so that a busy machine does not weaken it."""
    start = process_time()
    for choice in thoughts:  # noqa: B007
        if process_time() - start >= ms / 1000:
            break
    return choice, process_time() - start
