"""Learns both nets for one goal, checks them, and writes the bots' weights."""

import argparse
from pathlib import Path

import numpy as np

from algarabia.games.jackaroo.bots.nets import WEIGHTS
from train import agreement, net, policy, value
from train.export import export, value_net_in

STAGES = {
    8: ((10_000, 1e-3, 0.4), (60_000, 7e-4, 0.4), (300_000, 4e-4, 0.4), (90_000, 1.5e-4, 0.03)),
    4: ((200_000, 4e-4, 0.4), (80_000, 1.5e-4, 0.03)),
}
"""By goal, the value net's games, its first rate of learning, and its daring. The last stage has
little: among erratic players the value net learns to count on their mistakes, and to dawdle."""
POLICY_GAMES, POLICY_PASSES = 3_000, 10


def train(share: float, goal: int) -> bytes:
    """Train the nets of the full game from nothing, or those of the short ones from its."""
    fresh = net.fresh(np.random.default_rng(0))
    weights = fresh if goal == 8 else value_net_in(WEIGHTS[8].read_bytes())
    for full, rate, daring in STAGES[goal]:
        before, games = weights, value.BATCH * max(1, round(share * full / value.BATCH))
        for played, weights in value.teach(before, games, rate, daring, full, goal):  # noqa: B007
            print(f"{played:,} of {games:,} games", end="\r", flush=True)
        print(f"\nIt wins {value.match(weights, before, 500, goal):.0%} against the stage before.")
    lessons = policy.gather(weights, max(value.BATCH, round(share * POLICY_GAMES * 8 / goal)), goal)
    ranker, lost = policy.teach(lessons, POLICY_PASSES)
    print(f"The policy net gives away {lost:.4f} in log odds at each choice.")
    error = agreement.check((weights, ranker), goal)
    print(f"The bots agree with the trainer, to {error:.4f} in log odds on average.")
    return export(weights, ranker)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="train", description=__doc__)
    parser.add_argument("--share", type=float, default=1.0, help="of the games (default: 1)")
    parser.add_argument("--out", type=Path, help="default: the package's file")
    parser.add_argument("--goal", type=int, choices=WEIGHTS, default=8, help="marbles to win")
    args = parser.parse_args()
    (args.out or WEIGHTS[args.goal]).write_bytes(train(args.share, args.goal))
