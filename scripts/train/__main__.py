"""Learns both nets from nothing, checks them, and writes the bots' weights."""

import argparse
from pathlib import Path

import numpy as np

from algarabia.games.jackaroo.bots.nets import WEIGHTS, read_nets
from train import agreement, net, policy, value
from train.export import export

STAGES = ((10_000, 1e-3, 0.4), (60_000, 7e-4, 0.4), (300_000, 4e-4, 0.4), (90_000, 1.5e-4, 0.03))
"""The value net's games, its first rate of learning, and its daring. The last stage has little:
among erratic players the value net learns to count on their mistakes, and so to dawdle."""
POLICY_GAMES, POLICY_PASSES = 3_000, 10


def train(share: float) -> bytes:
    weights = net.fresh(np.random.default_rng(0))
    for full, rate, daring in STAGES:
        before, games = weights, value.BATCH * max(1, round(share * full / value.BATCH))
        for played, weights in value.teach(before, games, rate, daring, seed=full):  # noqa: B007
            print(f"{played:,} of {games:,} games", end="\r", flush=True)
        print(f"\nIt wins {value.match(weights, before, 500):.0%} against the stage before.")
    lessons = policy.gather(weights, max(value.BATCH, round(share * POLICY_GAMES)))
    ranker, lost = policy.teach(lessons, POLICY_PASSES)
    print(f"The policy net gives away {lost:.4f} in log odds at each choice.")
    data = export(weights, ranker)
    error = agreement.check((weights, ranker), read_nets(data))
    print(f"The bots agree with the trainer, to {error:.4f} in log odds on average.")
    return data


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="train", description=__doc__)
    parser.add_argument("--share", type=float, default=1.0, help="of the games (default: 1)")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="default: the package's file")
    args = parser.parse_args()
    args.out.write_bytes(train(args.share))
