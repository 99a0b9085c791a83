"""The plan that a `#/play` or `#/host` link describes."""

from algarabia.app.routes import Problem, Route, one_of
from algarabia.decks.builtin import TITLES
from algarabia.game import LEVELS
from algarabia.jackaroo.rules import PRESETS
from algarabia.jerigonza.rules import ROUNDS, Rules
from algarabia.plan import SEAT_COUNTS, Plan, first_plan
from algarabia.table.seats import Seat, Seats
from algarabia.ui.i18n import _, spoken

SEEDS = range(-(2**63), 2**64)


def usual_deck() -> str:
    return spoken().code if spoken().code in TITLES else next(iter(TITLES))


def plan_of(route: Route, with_guests: bool) -> Plan:
    plan = first_plan(route.game(), route.options.get("deck", usual_deck())[:64])
    if "seats" in route.options:
        plan = plan.but(seats=_seats(route, with_guests))
    elif with_guests:
        plan = plan.but(seats=(Seat(), *[Seat(guest=True)] * (len(plan.seats) - 1)))
    if plan.game == "jackaroo":
        return plan.but(jackaroo=PRESETS[route.choice("preset", PRESETS, "classic")])
    mode = route.choice("mode", ("normal", "challenge"), "normal")
    return plan.but(
        jerigonza=Rules.model_validate({"mode": mode, "rounds": route.number("rounds", ROUNDS)})
    )


def _seats(route: Route, with_guests: bool) -> Seats:
    kinds: dict[str, Seat] = {"human": Seat()}
    kinds |= {str(level): Seat(bot=level) for level in LEVELS}
    kinds |= {"guest": Seat(guest=True)} if with_guests else {}
    names, counts = route.options["seats"].split(","), SEAT_COUNTS[route.game()]
    if len(names) not in counts:
        words = _("This link has the wrong number of seats ({count}). The game takes {range}.")
        span = "–".join(map(str, sorted({counts[0], counts[-1]})))
        raise Problem(words.format(count=len(names), range=span))
    return tuple(kinds[one_of("seats", name.strip(), kinds)] for name in names)
