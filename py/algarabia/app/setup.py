"""The set-up screen."""

from typing import TYPE_CHECKING

from htpy import Node

from algarabia.app import local
from algarabia.app.library import Library
from algarabia.app.links import usual_deck
from algarabia.app.routes import Problem, Route
from algarabia.app.screen import Screen
from algarabia.game import Model
from algarabia.jackaroo.rules import PRESETS
from algarabia.plan import Plan, first_plan
from algarabia.table.seats import LONGEST_NAME, Seat
from algarabia.ui import setup as ui
from algarabia.ui.names import game_name

if TYPE_CHECKING:
    from algarabia.app.app import App


class Setup(Screen):
    name = "setup"

    def __init__(self, app: "App", plan: Plan, decks: dict[str, str]) -> None:
        super().__init__(app)
        self.plan = plan
        self.decks = decks
        self.set_name = ""
        self.fault = ""

    def title(self) -> str:
        return game_name(self.plan.game)

    def render(self) -> Node:
        rule_sets = self.app.settings.rule_sets
        return ui.page(self.plan, self.decks, rule_sets, self.set_name, self.fault)

    def change(self, name: str, value: str) -> None:
        field, _dot, which = name.partition(".")
        self.fault = ""
        if field == "name":
            self._seat(int(which), Seat(name=value[:LONGEST_NAME]))
        elif field == "kind":
            self._seat(int(which), _seat_of(value, int(which)))
        elif field == "rule":
            self._rule(**{which: None if (which, value) == ("rounds", "0") else value})
        elif field == "junior":
            others = set(self.plan.jerigonza.juniors) - {int(which)}
            self._rule(juniors=sorted(others | {int(which)} if value else others))
        elif field == "preset":
            saved = {f"saved:{key}": rules for key, rules in self.app.settings.rule_sets.items()}
            self.plan = self.plan.but(jackaroo=(PRESETS | saved)[value])
        elif field == "set_name":
            self.set_name = value[:LONGEST_NAME]
        else:
            self.plan = self.plan.but(**{field: bool(value) if field == "hints" else value})

    def _seat(self, place: int, seat: Seat) -> None:
        seats = [*self.plan.seats[:place], seat, *self.plan.seats[place + 1 :]]
        if ui.kind_of(seat) != "human":
            seats = [Seat() if each.same_as == place else each for each in seats]
        self.plan = self.plan.but(seats=seats)

    def _rule(self, **changes: object) -> None:
        rules: Model = getattr(self.plan, self.plan.game)
        self.plan = self.plan.but(**{self.plan.game: dict(rules) | changes})

    def do_add(self) -> None:
        last = self.plan.seats[-1]
        self.plan = self.plan.but(seats=(*self.plan.seats, Seat(bot=last.bot, guest=last.guest)))

    def do_remove(self, place: str) -> None:
        gone, plan = int(place), self.plan
        self._rule(juniors=[n - (n > gone) for n in plan.jerigonza.juniors if n != gone])
        self.plan = self.plan.but(seats=plan.seats[:gone] + plan.seats[gone + 1 :])

    def do_pairs(self) -> None:
        people = [Seat(name=seat.name) for seat in self.plan.seats[:2]]
        self.plan = self.plan.but(seats=(*people, Seat(same_as=0), Seat(same_as=1)))

    def do_guests(self) -> None:
        first, *others = self.plan.seats
        self.plan = self.plan.but(seats=(Seat(name=first.name), *[Seat(guest=True)] * len(others)))

    def do_limit(self) -> None:
        self._rule(rounds=ui.SUGGESTED_ROUNDS)

    def do_keep_rules(self) -> None:
        rule_sets = self.app.settings.rule_sets | {self.set_name.strip(): self.plan.jackaroo}
        self.app.preferences.change(rule_sets=rule_sets)
        self.set_name = ""

    def do_forget_rules(self) -> None:
        rule_sets = self.app.settings.rule_sets.items()
        self.app.preferences.change(
            rule_sets={k: r for k, r in rule_sets if r != self.plan.jackaroo}
        )

    async def do_start(self) -> None:
        try:
            if self.plan.has_guests:
                from algarabia.app.net.inviting import ask_where

                await ask_where(self.app, self.plan)
            else:
                await local.start(self.app, self.plan)
        except Problem as problem:
            self.fault = str(problem)


def _seat_of(kind: str, place: int) -> Seat:
    kinds = {"human": {}, "guest": {"guest": True}, "same": {"same_as": place - 2}}
    return Seat.model_validate(kinds.get(kind, {"bot": kind}))


async def open_setup(app: "App", route: Route) -> Screen:
    """It starts from the last table of this game that was set up on this device."""
    game, decks = route.game(), await Library(app.ports).titles()
    plans = (each.plan for each in (await app.saved.shelf()).summaries if not each.table)
    plan = next((plan for plan in plans if plan.game == game), first_plan(game, usual_deck()))
    deck = route.options.get("deck", plan.deck)
    return Setup(app, plan.but(deck=deck if deck in decks else usual_deck()), decks)
