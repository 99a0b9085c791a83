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
    parser = argparse.ArgumentParser(description="Rooms on a simulated bad network.")
    parser.add_argument("stories", type=int, nargs="?", default=10_000)
    parser.add_argument("--seed", type=int, help="tell this one story")
    parser.add_argument("--first", type=int, default=0, help="the first story's seed")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    if args.seed is not None:
        Story(args.seed, print).play()
        sys.exit()
    total, seeds = Counter[str](), range(args.first, args.first + args.stories)
    with ProcessPoolExecutor(args.jobs) as pool:
        for done, happened in enumerate(pool.map(play, seeds, chunksize=2), start=1):
            total += happened
            if done % 100 == 0:
                print(f"{done} of {args.stories}", file=sys.stderr)
    print(f"{args.stories} stories, {total['failed']} failed:", dict(sorted(total.items())))
    sys.exit(bool(total["failed"]))
