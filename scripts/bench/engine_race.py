"""The measurements of `engine.py`, which run unchanged in CPython and in Pyodide."""

import contextlib
import io
import json
import sys
from random import Random
from statistics import fmean, median
from time import process_time

import chess

from algarabia.cli.main import main
from algarabia.core.chance import Dice
from algarabia.games.jackaroo.bots import levels
from algarabia.games.jackaroo.rules.game import Jackaroo

HEATS = 15


def chess_rate(seed: int, whole: bool, games: int = 8) -> float:
    """Measure python-chess's plays a second. A whole game ends when python-chess says that it is
    over. Otherwise it is spared its checks for draws, and ends when no move is legal, or after
    400."""
    rng, plays, start = Random(seed), 0, process_time()
    for _ in range(games):
        board = chess.Board()
        while not (board.is_game_over() if whole else board.ply() == 400):
            if not (moves := list(board.legal_moves)):
                break
            board.push(rng.choice(moves))
        plays += board.ply()
    return plays / (process_time() - start)


def jackaroo_rate(seed: int, games: int = 20) -> float:
    command = f"arena jackaroo random random --games {games} --seed {seed} --jobs 1 --json"
    out, start = io.StringIO(), process_time()
    with contextlib.redirect_stdout(out):
        main(command.split())
    return int(json.loads(out.getvalue())["plays"]) / (process_time() - start)


def expert_steps(turns: int = 150) -> tuple[list[float], list[float]]:
    """Measure the milliseconds between the expert's answers, and of whole turns without a limit."""
    game, rng, steps, wholes = Jackaroo(), Random(0), list[float](), list[float]()
    state, bot = game.start(Dice(rng)), levels.bot(game, "expert")
    while len(wholes) < turns and (plays := game.actions(state, state.turn)):
        start = last = process_time()
        for play in bot(game.view(state, state.turn), plays, rng):  # noqa: B007
            steps.append(1000 * (process_time() - last))
            last = process_time()
        wholes.append(1000 * (last - start))
        state, _ = game.apply(state, state.turn, play, Dice(rng))
    return steps, wholes


def against_chess(whole: bool) -> str:
    heats = [(jackaroo_rate(seed), chess_rate(seed, whole)) for seed in range(HEATS)]
    ratios = [ours / theirs for ours, theirs in heats]
    ours, theirs = map(median, zip(*heats, strict=True))
    return (
        f"Jackaroo {ours:,.0f} plays a second, chess {'with' if whole else 'without'} draws "
        f"{theirs:,.0f}: {median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f})"
    )


def report() -> str:
    steps, wholes = expert_steps()
    jackaroo_rate(HEATS, games=100)  # The engine's tables fill at first use.
    return (
        f"Python {sys.version.split()[0]} on {sys.platform}, python-chess {chess.__version__}\n"
        f"{against_chess(whole=True)}\n{against_chess(whole=False)}\n"
        f"expert: {fmean(steps):.2f} ms between answers, "
        f"{max(steps):.1f} at most; unhurried, {fmean(wholes):.0f} ms a play"
    )
