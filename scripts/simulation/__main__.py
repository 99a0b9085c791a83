import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from simulation.story import Story


def play(seed: int) -> Counter[str]:
    story = Story(seed)
    try:
        story.play()
    except Exception as error:
        print(f"seed {seed} failed: {error!r:.200}", file=sys.stderr)
        story.happened["failed"] += 1
    return story.happened


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Network games on a simulated bad network.")
    parser.add_argument("games", type=int, nargs="?", default=10_000)
    parser.add_argument("--seed", type=int, help="play this one game, and tell its story")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    if args.seed is not None:
        Story(args.seed, print).play()
        sys.exit()
    total = Counter[str]()
    with ProcessPoolExecutor(args.jobs) as pool:
        for done, happened in enumerate(pool.map(play, range(args.games), chunksize=10), start=1):
            total += happened
            if done % 500 == 0:
                print(f"{done} of {args.games}", file=sys.stderr)
    print(f"{args.games} games, {total['failed']} failed:", dict(sorted(total.items())))
    sys.exit(bool(total["failed"]))
