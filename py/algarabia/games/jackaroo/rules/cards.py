"""The pack. Suits have no effect, so a card is only its rank, 1 to 13."""

Card = int

ACE, FOUR, FIVE, SEVEN, TEN, JACK, QUEEN, KING = 1, 4, 5, 7, 10, 11, 12, 13
FIELDERS = ACE, KING
RANKS = range(ACE, KING + 1)
PACK: tuple[Card, ...] = tuple(rank for rank in RANKS for _ in range(4))

NAMES = dict(zip(RANKS, ["A", *map(str, range(2, 11)), "J", "Q", "K"], strict=True))
_BY_NAME = {name: card for card, name in NAMES.items()}

STEPS: dict[Card, tuple[int, ...]] = {
    **{card: (card,) for card in RANKS},
    ACE: (1, 11),
    FOUR: (-4,),
    JACK: (),
}
"""How far each card walks a marble; backward is negative."""


def parse_card(name: str) -> Card:
    if name not in _BY_NAME:
        raise ValueError(f"{name!r} is not a card: use A, 2 to 10, J, Q or K")
    return _BY_NAME[name]
