"""What the tests of several layers share."""

import json
from random import Random

from algarabia.decks.model import Card, Deck
from algarabia.games.jackaroo.rules.board import HOLES, Board
from algarabia.games.jackaroo.rules.house import Rules as JackarooRules
from algarabia.games.jerigonza.rules.cards import lay_table
from algarabia.games.jerigonza.rules.game import Jerigonza
from algarabia.games.jerigonza.rules.house import Rules
from algarabia.games.registry import GAMES


def card(word, points=3):
    decoys = tuple(f"{word} is not {n}" for n in "abc")
    return Card(word=word, points=points, meaning=f"{word} truly", decoys=decoys, example=word)


def deck(counts=(36, 36, 36, 36, 36)):
    """With this many words at each value."""
    cards = [card(f"w{value}-{n}", value) for value, c in enumerate(counts, 1) for n in range(c)]
    return Deck(title="Test", language="en", cards=tuple(cards))


def jerigonza(seats=3, cards=None, **rules):
    return Jerigonza(lay_table(cards or deck(), seats, Rules(**rules), (), Random(0)))


def random_house_rules(rng):
    fields = JackarooRules.model_fields
    return JackarooRules(**{name: rng.choice(f.annotation.__args__) for name, f in fields.items()})


def crowded_board(rng):
    """Most marbles out and close together, often around an entry, and some zones full."""
    start, span = rng.randrange(HOLES), rng.choice([18, 24, 40, HOLES])
    holes = [(start + step) % HOLES for step in rng.sample(range(span), 16)]
    colours = []
    for _ in range(4):
        safe = [f"S{depth}" for depth in rng.sample(range(1, 5), rng.choice([0, 0, 0, 1, 2, 3, 4]))]
        rest = [holes.pop() if rng.random() < 0.85 else "H" for _ in range(4 - len(safe))]
        colours.append(rng.sample(safe + rest, 4))
    board = Board.of(colours)
    return crowded_board(rng) if board.winners() else board


ODD = [
    None,
    True,
    -1,
    0,
    3,
    7,
    99,
    10**12,
    0.5,
    "",
    "x",
    "A H>0",
    "7 0S1>5",
    [],
    [[]],
    {},
    {"0": 0},
]


def mangled(text, rng):
    """The JSON with one value changed, dropped or doubled; or else cut short."""
    if rng.random() < 0.1:
        return text[: rng.randrange(len(text))]
    root = parent = json.loads(text)
    while True:
        key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not (isinstance(parent[key], dict | list) and parent[key] and rng.random() < 0.9):
            break
        parent = parent[key]
    if rng.random() < 0.2:
        del parent[key]
    elif rng.random() < 0.2 and isinstance(parent, list):
        parent.append(parent[key])
    else:
        parent[key] = rng.choice(ODD)
    return json.dumps(root)


def bot_of(game, level, seed):
    return GAMES[game.name].bot(game, level, seed)
