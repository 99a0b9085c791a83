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

from algarabia.cli.errors import Commands, Failure, whole_number
from algarabia.cli.matches import Match, Result, interval
from algarabia.cli.thinking import add_time_option
from algarabia.decks.builtin import TITLES
from algarabia.games import GAMES
from algarabia.jackaroo.rules import PRESETS
from algarabia.jerigonza.rules import Rules as JerigonzaRules

OWN_OPTIONS = {"preset": "jackaroo", "mode": "jerigonza", "deck": "jerigonza"}


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("arena", help="play bot against bot, and give the win rates")
    add = parser.add_argument
    add("game", choices=GAMES, metavar="GAME", help="jackaroo or jerigonza")
    add("first", metavar="L1", help="easy, normal, expert, random or (Jackaroo) greedy")
    add("second", metavar="L2", help="the level that it meets")
    add("--games", type=whole_number(1, 10**7), required=True, metavar="N", help="how many")
    add_time_option(parser)
    add("--seed", type=whole_number(0, 2**64), default=0, metavar="N", help="fixes the deals")
    add("--jobs", type=whole_number(1, 1024), metavar="N", help="processes (default: one a core)")
    add("--preset", choices=PRESETS, help="Jackaroo's house rules (default: classic)")
    add("--mode", choices=("normal", "challenge"), help="Jerigonza's mode (default: normal)")
    add("--deck", choices=TITLES, help="Jerigonza's deck (default: es)")
    add("--json", action="store_true", help="write the result as JSON")
    parser.set_defaults(run=arena)


def arena(args: Namespace) -> None:
    match, started = _match_of(args), monotonic()
    jobs = min(args.jobs or _cores(), args.games)
    results = list(_with_progress(_play(match, args.games, jobs), args.games))
    report = _report(match, results, monotonic() - started)
    print(json.dumps(report) if args.json else _in_words(report))


def _match_of(args: Namespace) -> Match:
    for option, game in OWN_OPTIONS.items():
        if getattr(args, option) and args.game != game:
            raise Failure(f"--{option} is only for {game}")
    jackaroo = args.game == "jackaroo"
    rules = (
        PRESETS[args.preset or "classic"]
        if jackaroo
        else JerigonzaRules(mode=args.mode or "normal")
    )
    match = Match(rules, args.deck or "es", (args.first, args.second), args.ms, args.seed)
    try:
        for level in match.levels:
            match.lay(Random(0)).bot(level, 0)
    except ValueError as error:
        raise Failure(error) from None
    return match


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _play(match: Match, games: int, jobs: int) -> Iterator[Result]:
    if jobs == 1:
        yield from map(match.play, range(games))
        return
    from multiprocessing import Pool  # Slow to import, and missing in Pyodide.

    # Ctrl-C is left to this process, which ends the others.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(match.play, range(games), 1 + games // (200 * jobs))


def _with_progress(results: Iterator[Result], games: int) -> Iterator[Result]:
    """On standard error: one line that changes on a terminal, and a line now and then in a log."""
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


def _report(match: Match, results: Sequence[Result], seconds: float) -> dict[str, Any]:
    wins = [sum(result.winner == side for result in results) for side in (0, 1)]
    plays = [sum(result.plays[side] for result in results) for side in (0, 1)]
    thought = [sum(result.seconds[side] for result in results) for side in (0, 1)]
    return {
        "levels": match.levels,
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
