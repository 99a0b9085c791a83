"""300 games on a bad network. Replay one with `python -m simulation --seed N`."""

from collections import Counter

import pytest

from algarabia.match.host import Host
from simulation.story import Story


@pytest.mark.parametrize(
    "seeds",
    [
        range(5),
        *(pytest.param(range(n, n + 59), marks=pytest.mark.slow) for n in range(5, 300, 59)),
    ],
    ids=str,
)
def test_every_device_agrees_at_the_end_and_no_secret_has_crossed(seeds):
    happened = Counter()
    for seed in seeds:
        print("seed", seed)
        story = Story(seed)
        story.play()
        happened += story.happened
    assert min(happened[each] for each in ("take-over", "reload", "partition")) > 0


def test_a_seed_tells_the_same_story_again():
    told = [[], []]
    for lines in told:
        Story(3, lines.append).play()
    assert told[0] == told[1] != []


def test_a_leak_would_be_caught(monkeypatch):
    honest = Host.update
    monkeypatch.setattr(
        Host, "update", lambda self, seats, at=None: honest(self, range(self.game.seats), at)
    )
    with pytest.raises(AssertionError, match="another's view crossed"):
        Story(0).play()
