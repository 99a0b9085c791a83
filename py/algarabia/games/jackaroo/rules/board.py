"""Where marbles can be, and where the sixteen of them are."""

from collections.abc import Sequence

Spot = int
"""A hole of the track (0 to 75), a safe slot (76 to 91, four for each colour), or HOME."""

SEATS = 4
HOLES = 76
HOME = HOLES + 4 * SEATS
COLOURS = range(SEATS)
_SAFE = frozenset(range(HOLES, HOME))
_all_safe = _SAFE.issuperset
_ODD_SAFE = frozenset(slot for slot in _SAFE if (slot - HOLES) // 4 % 2)
_EVEN_SAFE = _SAFE - _ODD_SAFE


def base_of(colour: int) -> Spot:
    return 19 * colour


def entry_of(colour: int) -> Spot:
    return (base_of(colour) - 2) % HOLES


def safe_slot(colour: int, depth: int) -> Spot:
    """Give the spot of a colour's safe slot. S1 has depth 1, and S4 depth 4."""
    return HOLES + 4 * colour + depth - 1


def is_safe(spot: Spot) -> bool:
    return HOLES <= spot < HOME


def zone_of(slot: Spot) -> int:
    return (slot - HOLES) // 4


def depth_of(slot: Spot) -> int:
    return (slot - HOLES) % 4 + 1


def partner_of(seat: int) -> int:
    return (seat + 2) % SEATS


def colour_of(marble: int) -> int:
    return marble // 4


def spot_name(spot: Spot) -> int | str:
    """Name a spot: a hole's number, `S1` to `S4`, or `H`."""
    if spot == HOME:
        return "H"
    return f"S{depth_of(spot)}" if is_safe(spot) else spot


def parse_spot(name: int | str, colour: int) -> Spot:
    if name == "H":
        return HOME
    if name in ("S1", "S2", "S3", "S4"):
        return safe_slot(colour, int(str(name)[1]))
    if str(name).isdecimal() and int(name) < HOLES:
        return int(name)
    raise ValueError(f"{name!r} is not a place: use a hole from 0 to 75, S1 to S4, or H")


class Board(tuple[Spot, ...]):
    """The spot of each marble. Marbles 0 to 3 are the first colour's, and so on."""

    __slots__ = ()

    @classmethod
    def of(cls, colours: Sequence[Sequence[int | str]]) -> "Board":
        """Make a board from each colour's spots by name. Marbles that are left out are at home."""
        if len(colours) != SEATS or any(len(names) > 4 for names in colours):
            raise ValueError("a board has four colours of four marbles")
        board = cls(
            parse_spot(name, colour)
            for colour, names in enumerate(colours)
            for name in [*names, "H", "H", "H", "H"][:4]
        )
        for spot in board:
            if spot != HOME and board.count(spot) > 1:
                raise ValueError(f"two marbles are on {spot_name(spot)}")
        return board

    @classmethod
    def parse(cls, text: str) -> "Board":
        """Parse a board from notation such as `10 S4 / 14 15 / - / -`."""
        return cls.of([part.replace("-", "H").split() for part in text.split("/")])

    def __str__(self) -> str:
        """Write the notation that `parse` reads. It keeps each marble's identity."""
        parts = (" ".join(map(str, names)).rstrip("H ") for names in self.names())
        return " / ".join(part or "-" for part in parts)

    def names(self) -> list[list[int | str]]:
        return [[spot_name(spot) for spot in self.spots_of(colour)] for colour in COLOURS]

    def spots_of(self, colour: int) -> tuple[Spot, ...]:
        return self[4 * colour : 4 * colour + 4]

    def colour_at(self, spot: Spot) -> int:
        return colour_of(self.index(spot))

    def is_finished(self, colour: int) -> bool:
        return _all_safe(self.spots_of(colour))

    def colour_played_by(self, seat: int) -> int:
        """Give the colour that a seat plays. A seat whose four marbles are safe plays its
        partner's."""
        return partner_of(seat) if self.is_finished(seat) else seat

    def winners(self) -> tuple[int, ...]:
        """List the winning seats, if any. It is asked at every turn, when one marble of each team
        is usually enough to say no."""
        if self[3] in _SAFE and _all_safe(self[:4]) and _all_safe(self[8:12]):
            return 0, 2
        if self[7] in _SAFE and _all_safe(self[4:8]) and _all_safe(self[12:]):
            return 1, 3
        return ()

    def first_to_four(self) -> tuple[int, ...]:
        """List the seats of the team that has any four marbles safe."""
        if len(_EVEN_SAFE.intersection(self)) >= 4:
            return 0, 2
        return (1, 3) if len(_ODD_SAFE.intersection(self)) >= 4 else ()
