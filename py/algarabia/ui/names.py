"""What games, seats and levels are called."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from algarabia.match.seats import Seats, person_at
from algarabia.ui.i18n import _, isolated, listed, pgettext
from algarabia.ui.parts import cached_html


def level_names() -> dict[str, str]:
    return {"easy": _("Easy bot"), "normal": _("Normal bot"), "expert": _("Expert bot")}


def bot_name(seat: int) -> str:
    # Translators: the bots are named after animals.
    names = [_("Gazelle"), _("Falcon"), _("Oryx"), _("Fennec")]
    names += [_("Hoopoe"), _("Lynx"), _("Ibex"), _("Dolphin")]
    return names[seat]


def player_name(seat: int) -> str:
    return _("Player {number}").format(number=seat + 1)


def seat_names(seats: Seats, mine: Sequence[int]) -> list[str]:
    alone = len({person_at(seats, seat) for seat in mine}) == 1

    def name(seat: int) -> str:
        person = person_at(seats, seat)
        if seats[person].name:
            return seats[person].name
        if seats[seat].bot:
            return bot_name(seat)
        return pgettext("name", "You") if alone and seat in mine else player_name(person)

    return [name(seat) for seat in range(len(seats))]


def everyone(names: Sequence[str], seats: Sequence[int]) -> str:
    """Name each person once, however many seats they hold."""
    return listed([isolated(name) for name in dict.fromkeys(names[seat] for seat in seats)])


@cached_html
def initial_token(seat: int, name: str) -> Node:
    """Draw a seat as its initial, on its colour."""
    return h.span(class_=["token", "initial", f"seat-{seat}"], aria_hidden="true")[initial(name)]


def initial(name: str) -> str:
    """Give a name's initial. `Player 2` goes by its number, and an Arabic name by the letter after
    its article."""
    return name[-1] if name[-1].isdigit() else (name.removeprefix("ال") or name)[0].upper()
