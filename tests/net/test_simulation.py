"""Stories of a room on a bad network. Replay one with `python -m simulation --seed N`."""

from collections import Counter

import pytest

from algarabia.match.host import Host
from algarabia.net.results import RoomBook
from simulation.story import Story


@pytest.mark.parametrize(
    "seeds",
    [
        range(3),
        *(pytest.param(range(n, n + 30), marks=pytest.mark.slow) for n in range(3, 120, 30)),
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
    assert min(happened[each] for each in ("rematch", "reload", "partition", "results")) > 0
    assert len(seeds) < 10 or min(happened[each] for each in ("take-over", "one-way link")) > 0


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


def test_a_lost_result_would_be_caught(monkeypatch):
    monkeypatch.setattr(RoomBook, "merged", lambda self, name, results: RoomBook(results=results))
    with pytest.raises(AssertionError, match="a result was lost"):
        Story(0).play()
