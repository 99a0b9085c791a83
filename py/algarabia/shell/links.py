"""The table that a `#/play` or `#/host` link describes."""

from algarabia.core.game import LEVELS
from algarabia.core.model import Model
from algarabia.match.config import TableConfig
from algarabia.match.seats import Seat, Seats
from algarabia.shell.game_module import AnyModule
from algarabia.shell.routes import Route, UserError, one_of
from algarabia.ui.i18n import _

SEEDS = range(-(2**63), 2**64)


def usual_seats(game: AnyModule, rules: Model, with_guests: bool = False) -> Seats:
    """Seat one person here, with bots or guests in the other seats."""
    counts, other = game.seats_for(rules), Seat(guest=True) if with_guests else Seat(bot="normal")
    return Seat(), *[other] * (min(game.usual_seats, counts[-1]) - 1)


def resized(seats: Seats, counts: range) -> Seats:
    """Cut a table down, or fill it up with the like of its last seat, to a size that will do."""
    more = Seat(guest=True) if seats[-1].guest else Seat(bot=seats[-1].bot or "normal")
    return (*seats[: counts[-1]], *[more] * (counts[0] - len(seats)))


def config_of(route: Route, game: AnyModule, with_guests: bool) -> TableConfig:
    """Read a link's seats and rules. Raises UserError."""
    rules = game.rules_from_link(route)
    if "seats" in route.options:
        seats = _seats(route.options["seats"].split(","), game.seats_for(rules), with_guests)
    else:
        seats = usual_seats(game, rules, with_guests)
    return game.config(seats, rules)


def _seats(names: list[str], counts: range, with_guests: bool) -> Seats:
    kinds: dict[str, Seat] = {"human": Seat()}
    kinds |= {str(level): Seat(bot=level) for level in LEVELS}
    kinds |= {"guest": Seat(guest=True)} if with_guests else {}
    if len(names) not in counts:
        words = _("This link has the wrong number of seats ({count}). The game takes {range}.")
        span = "–".join(map(str, sorted({counts[0], counts[-1]})))
        raise UserError(words.format(count=len(names), range=span))
    return tuple(kinds[one_of("seats", name.strip(), kinds)] for name in names)
