"""`algarabia arena`: bot against bot."""

import json
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from random import Random
from time import monotonic
from typing import Any

from algarabia.cli.series import Outcome, Series, interval
from algarabia.core.commands import Commands, Failure, whole_number
from algarabia.core.thinking import add_time_option
from algarabia.games.registry import GAMES


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("arena", help="play bot against bot, and give the win rates")
    add = parser.add_argument
    add("game", choices=GAMES, metavar="GAME", help=" or ".join(GAMES))
    add("first", metavar="L1", help="easy, normal, expert, random, or a game's own baseline")
    add("second", metavar="L2", help="the level that it meets")
    add("--games", type=whole_number(1, 10**7), required=True, metavar="N", help="how many")
    add_time_option(parser)
    add("--seed", type=whole_number(0, 2**64), default=0, metavar="N", help="fixes the deals")
    add("--jobs", type=whole_number(1, 1024), metavar="N", help="processes (default: one a core)")
    for option, values in _options().items():
        about = (f"{game}: {', '.join(each)} (default: {each[0]})" for game, each in values.items())
        add(f"--{option}", metavar=option.upper(), help="; ".join(about))
    add("--json", action="store_true", help="write the result as JSON")
    parser.set_defaults(run=arena)


def arena(args: Namespace) -> None:
    series, started = _series_of(args), monotonic()
    jobs = min(args.jobs or _cores(), args.games)
    results = list(_with_progress(_play(series, args.games, jobs), args.games))
    report = _report(series, results, monotonic() - started)
    print(json.dumps(report) if args.json else _in_words(report))


def _options() -> dict[str, dict[str, Sequence[str]]]:
    """Gather the games' own options: the values of each, by option and then by game."""
    options: dict[str, dict[str, Sequence[str]]] = {}
    for name, game in GAMES.items():
        for option, values in game.arena_options.items():
            options.setdefault(option, {})[name] = values
    return options


def _series_of(args: Namespace) -> Series:
    game, given = GAMES[args.game], vars(args)
    for option, values in _options().items():
        if given[option] is not None and args.game not in values:
            raise Failure(f"--{option} is only for {' and '.join(values)}")
        if given[option] not in (None, *values.get(args.game, ())):
            choices = ", ".join(values[args.game])
            raise Failure(f"--{option}: invalid choice: {given[option]!r} (choose from {choices})")
    options = {name: given[name] or values[0] for name, values in game.arena_options.items()}
    try:
        for level in (args.first, args.second):
            game.bot(game.arena_game(options, Random(0)), level, 0)
    except ValueError as error:
        raise Failure(error) from None
    return Series(args.game, options, (args.first, args.second), args.ms, args.seed)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _play(series: Series, games: int, jobs: int) -> Iterator[Outcome]:
    if jobs == 1:
        yield from map(series.play, range(games))
        return
    from multiprocessing import Pool  # Slow to import, and missing in Pyodide.

    # Ctrl-C is left to this process, which ends the others.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(series.play, range(games), 1 + games // (200 * jobs))


def _with_progress(results: Iterator[Outcome], games: int) -> Iterator[Outcome]:
    """Yield the results, showing progress on standard error. It is one line that changes on a
    terminal, and a line now and then in a log."""
    live, shown, wins = sys.stderr.isatty(), monotonic(), [0, 0]
    for result in results:
        wins[result.winner] += 1
        if monotonic() - shown > (0.2 if live else 10):
            shown = monotonic()
            line = f"{sum(wins)} of {games} games: {wins[0]} to {wins[1]}"
            print(line, end="\r" if live else "\n", file=sys.stderr, flush=True)
        yield result
    if live:
        print("\x1b[K", end="", file=sys.stderr, flush=True)


def _report(series: Series, results: Sequence[Outcome], seconds: float) -> dict[str, Any]:
    wins = [sum(result.winner == side for result in results) for side in (0, 1)]
    plays = [sum(result.plays[side] for result in results) for side in (0, 1)]
    thought = [sum(result.seconds[side] for result in results) for side in (0, 1)]
    return {
        "levels": series.levels,
        "games": len(results),
        "wins": wins,
        "intervals": [[round(end, 4) for end in interval(won, len(results))] for won in wins],
        "plays": sum(plays),
        "ms_a_play": [round(1000 * thought[side] / plays[side], 3) for side in (0, 1)],
        "seconds": round(seconds, 3),
    }


def _in_words(report: dict[str, Any]) -> str:
    sides = zip(*(report[key] for key in ("levels", "wins", "intervals", "ms_a_play")), strict=True)
    lines = [
        f"{level:<7} {wins:>6} wins  {wins / report['games']:6.1%}"
        f"  (95% interval {low:.1%} to {high:.1%})  {ms:.2f} ms a play"
        for level, wins, (low, high), ms in sides
    ]
    return "\n".join([*lines, "{games} games, {plays} plays, {seconds:.1f} s".format(**report)])
