"""How much each topic counts for, when the value net compares two plays."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache

from algarabia.games.jackaroo.bots import layout as at
from algarabia.games.jackaroo.bots.nets import ValueNet


class Topic(Enum):
    """A group of the value net's inputs that can explain a play."""

    OUR_PLACES = auto()
    THEIR_PLACES = auto()
    OUR_DANGER = auto()
    THEIR_DANGER = auto()
    OUR_WAY = auto()
    THEIR_WAY = auto()
    HAND = auto()
    TURNS = auto()


_PLACES = Topic.OUR_PLACES, Topic.THEIR_PLACES
_DANGER = Topic.OUR_DANGER, Topic.THEIR_DANGER
_WAY = Topic.OUR_WAY, Topic.THEIR_WAY
_BLOCKS: tuple[tuple[int, int, Sequence[Topic]], ...] = (
    (at.PLACE, at.ZONE, _PLACES * 2),
    (at.ZONE, at.AT_HOME, _PLACES * 2),
    (at.AT_HOME, at.FIT, _PLACES * 2),
    (at.FIT, at.GAP, _PLACES * 2),
    (at.GAP, at.RUN, ((_WAY[0], _DANGER[1]) * 2 + (_DANGER[0], _WAY[1]) * 2) * 2),
    (at.RUN, at.BARRED, _WAY * 2),
    (at.BARRED, at.DANGER, _WAY * 2),
    (at.DANGER, at.CARD, _DANGER * 2),
    (at.CARD, at.HELD, [Topic.HAND]),
    (at.HELD, at.INPUTS, [Topic.TURNS]),
)
"""Each run of inputs, and the topics of its equal parts: most have a part for each colour."""

BROADER = dict(zip(_DANGER + _WAY, _PLACES * 2, strict=True))
"""The topic of places that each topic of danger or way falls back on. These inputs also tell where
a marble stands. When no threat or block differs between two plays, their weight belongs to the
places."""


@cache
def topic_of(index: int) -> Topic:
    start, end, topics = next(block for block in _BLOCKS if index < block[1])
    return topics[(index - start) * len(topics) // (end - start)]


def weigh_topics(
    value_net: ValueNet, better: Sequence[int], other: Sequence[int]
) -> dict[Topic, float]:
    """Weigh each topic, in log odds. Its weight is what the better play would lose if it had the
    other's inputs on a topic, averaged with what the other would gain from its."""

    def mixed(most: Sequence[int], rest: Sequence[int], topic: Topic) -> float:
        kept = [index for index in most if topic_of(index) is not topic]
        return value_net.odds(kept + [index for index in rest if topic_of(index) is topic])

    lead = value_net.odds(better) - value_net.odds(other)
    return {
        topic: (lead - mixed(better, other, topic) + mixed(other, better, topic)) / 2
        for topic in Topic
    }
