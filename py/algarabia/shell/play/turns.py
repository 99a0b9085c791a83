"""Whose turn it is on this device, and whose hand may be seen."""

from collections.abc import Sequence
from dataclasses import replace

from algarabia.core.game import TABLE
from algarabia.match.seats import Seats, person_at
from algarabia.ui.names import seat_names
from algarabia.ui.scene import AnyScene, Frame


class Turns:
    """The tracker of whose turn it is here, and whose hand is shown. With one person, their hand is
    always shown. With several, a hand is shown only from when its owner takes the device until
    their turn ends."""

    def __init__(self, mine: Sequence[int]) -> None:
        self._holder: int | None = None
        self._seat = mine[0] if mine else TABLE
        """The last of this device's seats to be shown."""

    def next_seat(self, scene: AnyScene, mine: Sequence[int]) -> int | None:
        return next((seat for seat in mine if seat in scene.update.actions), None)

    def take_device(self, seats: Seats, seat: int) -> None:
        self._holder, self._seat = person_at(seats, seat), seat

    def settle(self, scene: AnyScene, seats: Seats, mine: Sequence[int]) -> None:
        seat = self.next_seat(scene, mine)
        if seat is None or person_at(seats, seat) != self._holder:
            self._holder = None
        if seat is not None and (self._holder is not None or _is_alone(seats, mine)):
            self._seat = seat

    def frame(self, scene: AnyScene, seats: Seats, mine: Sequence[int], busy: bool) -> Frame:
        alone = _is_alone(seats, mine)
        shown = self._seat if self._seat in mine else mine[0] if mine else TABLE
        holds = alone or (self._holder is not None and not busy)
        frame = Frame(
            seats=seats,
            names=seat_names(seats, mine),
            you=tuple(mine) if alone else (),
            viewer=shown if holds and shown in scene.update.views else TABLE,
            nearest=0 if shown == TABLE else person_at(seats, shown),
        )
        seat = None if busy else self.next_seat(scene, mine)
        if seat is None:
            return frame
        if alone or self._holder is not None or not scene.is_private(seat):
            return replace(frame, actor=seat)
        return replace(frame, pass_to=seat)


def _is_alone(seats: Seats, mine: Sequence[int]) -> bool:
    return len({person_at(seats, seat) for seat in mine}) == 1
