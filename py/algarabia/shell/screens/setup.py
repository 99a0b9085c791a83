"""The set-up screen: the seats, and a game's own form for its rules."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from htpy import Node

from algarabia.match.config import TableConfig
from algarabia.match.seats import LONGEST_NAME, Seat, is_unseen
from algarabia.shell.display import Display
from algarabia.shell.drafts import DraftSlot
from algarabia.shell.game_module import AnyModule
from algarabia.shell.links import resized, usual_seats
from algarabia.shell.preferences import Preferences
from algarabia.shell.routes import Route, UserError
from algarabia.shell.rules_form import RulesForm
from algarabia.shell.screen import Screen
from algarabia.shell.services import Services
from algarabia.shell.settings import Settings
from algarabia.shell.table import local
from algarabia.shell.tasks import Work
from algarabia.shell.ui import setup as ui
from algarabia.ui.pages import confirm_new_table, unseen_name_words
from algarabia.ui.verbs import Verbs, merged, verb


class SetupScreen(Screen):
    """The screen that sets up a table's seats and rules."""

    name = "setup"

    def __init__(
        self,
        game: AnyModule,
        last: TableConfig,
        form: RulesForm[Any],
        start: Callable[[TableConfig], Work],
        invite: Callable[[TableConfig, str], Work],
        room: str,
        cost: Callable[[TableConfig], str],
        slot: DraftSlot[TableConfig],
        preferences: Preferences,
        display: Display,
    ) -> None:
        """`cost` words what a table would end in the room, if it were opened."""
        self._game, self._form, self._start = game, form, start
        self._seats, self._timer, self._best_of = last.seats, last.timer, last.best_of
        self._invite, self._room = invite, room
        self._cost, self._slot, self._preferences = cost, slot, preferences
        self._display = display
        self._fault = ""
        self._editing = 0
        """The seat whose fields are shown, under a picture of the table."""
        self._spare: tuple[Seat, ...] = ()
        """The seats before the rules changed their number, in case they are changed back."""
        self._removed: list[Seat] = []
        self._kept = self._config()

    def _config(self) -> TableConfig:
        count = self._game.seats_for(self._form.rules)
        if len(self._seats) not in count:
            seats = (*self._seats, *self._spare[len(self._seats) :])
            self._seats, self._spare = resized(seats, count), seats
        return self._game.config(self._seats, self._form.rules, self._timer, self._best_of)

    def title(self) -> str:
        return self._game.title()

    def render(self) -> Node:
        if (config := self._config()) != self._kept:
            self._kept = config
            self._slot.keep(config)
        editing = min(self._editing, len(config.seats) - 1)
        warning = self._fault or self._cost(config)
        return ui.page(self._game, config, self._form, warning, self._room, editing)

    def verbs(self) -> Verbs:
        return merged(super().verbs(), self._form.verbs())

    def change(self, name: str, value: str) -> None:
        field, _dot, which = name.partition(".")
        self._fault = ""
        if field == "name":
            self._seat(int(which), self._seats[int(which)].but(name=value[:LONGEST_NAME]))
        elif field == "face":
            self._seat(int(which), self._seats[int(which)].but(face=value))
        elif field == "best_of":
            self._best_of = self._config().but(best_of=int(value)).best_of
        elif field == "kind":
            self._seat(int(which), self._seat_of(value, int(which)))
        elif field == "timer":
            self._timer = int(value)
        else:
            self._form.change(name, value)

    def _seat_of(self, kind: str, place: int) -> Seat:
        first = ui.first_of_team(self._game, len(self._seats), place)
        kinds = {"human": {}, "guest": {"guest": True}, "same": {"same_as": first}}
        return Seat.model_validate(kinds.get(kind, {"bot": kind}))

    def _seat(self, place: int, seat: Seat) -> None:
        seats = [*self._seats[:place], seat, *self._seats[place + 1 :]]
        if ui.kind_of(seat) != "human":
            seats = [Seat() if each.same_as == place else each for each in seats]
        self._seats = tuple(seats)

    @verb("seat")
    def edit_seat(self, place: str) -> None:
        self._editing = int(place)

    @verb("add")
    def add_seat(self) -> None:
        """Add a seat like the last, or bring back a person who was removed."""
        last = self._seats[-1]
        seat = self._removed.pop() if self._removed else Seat(bot=last.bot, guest=last.guest)
        self._seats += (seat,)

    @verb("remove")
    def remove_seat(self, place: str) -> None:
        gone = int(place)
        self._removed += [self._seats[gone]] * bool(self._seats[gone].name)
        places = [None if n == gone else n - (n > gone) for n in range(len(self._seats))]
        self._form.rules = self._game.reseat(self._form.rules, places)
        self._seats = self._seats[:gone] + self._seats[gone + 1 :]

    @verb("pairs")
    def give_each_team_to_one_person(self) -> None:
        count = len(self._seats)
        firsts = [ui.first_of_team(self._game, count, place) for place in range(count)]
        self._seats = tuple(
            Seat(name=self._seats[place].name, face=self._seats[place].face)
            if first == place
            else Seat(same_as=first)
            for place, first in enumerate(firsts)
        )

    @verb("start")
    def start(self) -> Work:
        return self._attempt(self._start(self._config()), self._config().has_guests)

    @verb("friends")
    def open_to_friends(self, via: str = "", how: str = "") -> Work | None:
        """Open a lobby for whoever comes, with the people here seated and the other seats free."""
        if how != "anyway" and (ends := self._cost(self._config())):
            self._display.ask(lambda: confirm_new_table(ends, "friends", via, "anyway"))
            return None
        self._display.ask(None)
        seats = tuple(
            Seat(guest=True) if seat.bot or seat.same_as is not None else seat
            for seat in self._seats
        )
        return self._attempt(self._invite(self._config().but(seats=seats), via), True)

    async def _attempt(self, work: Work, is_room: bool) -> None:
        config, own = self._config(), self._preferences
        if any(is_unseen(seat.name) for seat in config.seats):
            work.close()
            self._fault = unseen_name_words()
            return
        first = config.seats[0]
        if not is_room:
            own.keep_usual_rules(config.game, config.rules)
        if 0 in config.here:
            own.change(name=own.settings.name or first.name, face=first.face or own.settings.face)
        self._slot.keep(None)
        try:
            await work
        except UserError as error:
            self._fault = str(error)
            self._slot.keep(config)


def _sound(game: AnyModule, config: TableConfig | None) -> TableConfig | None:
    with suppress(ValueError):
        if config:
            game.check(config)
            return config
    return None


def _usual_table(game: AnyModule, last: TableConfig | None, settings: Settings) -> TableConfig:
    """Give the last table, or else the game's own, under the rules that were last chosen."""
    if last is None:
        _own, *others = usual_seats(game, game.usual_rules())
        own = Seat(name=settings.name, face=settings.face)
        last = game.config((own, *others), game.usual_rules())
    with suppress(ValueError, KeyError):
        rules = settings.usual_rules[game.name]
        chosen = last.but(rules=rules, seats=resized(last.seats, game.seats_under(rules)))
        return _sound(game, chosen) or last
    return last


async def open_against_bots(services: Services, route: Route) -> None:
    """Deal at once, by the rules that were last chosen, to one person and the bots last met."""
    game, settings = services.games.named_by(route), services.preferences.settings
    summaries = (await services.saved.all()).summaries
    configs = [s.config for s in summaries if not s.table and s.config.game == game.name]
    alone = next((each for each in configs if each.here == (0,)), None)
    await local.start(services, _usual_table(game, alone, settings).but(best_of=1))


def _costs_nothing(config: TableConfig) -> str:
    return ""


async def open_setup(services: Services, route: Route) -> Screen:
    """Open set-up as the game was last played on this device alone."""
    game = services.games.named_by(route)
    summaries = (await services.saved.all()).summaries
    room = route.options.get("room", "")
    cost: Callable[[TableConfig], str] = _costs_nothing
    configs = [each.config for each in summaries if each.table == (room or None)]
    if room:
        from algarabia.shell.room.pages import room_table

        table, cost = await room_table(services, room)
        configs = [*([table] if table else []), *configs, *(each.config for each in summaries)]
    last = next((each for each in configs if each.game == game.name), None)
    if not (room and last):
        last = _usual_table(game, last, services.preferences.settings)
    slot = services.display.draft(f"setup/{game.name}/{room}", TableConfig)
    if not (room and services.display.started):
        last = _sound(game, slot.read()) or last
    if room and not last.has_guests:
        last = last.but(seats=(Seat(), *[Seat(guest=True)] * (len(last.seats) - 1)))

    async def start(config: TableConfig) -> None:
        if config.has_guests:
            await services.ports.site.load_code()
            from algarabia.shell.room.pages import invite_friends

            await invite_friends(services, config, is_open=False)
        else:
            await local.start(services, config)

    async def invite(config: TableConfig, via: str) -> None:
        await services.ports.site.load_code()
        from algarabia.shell.room.pages import invite_friends

        await invite_friends(services, config, True, "direct" if via == "direct" else "relay", room)

    form = await game.rules_form(game.rules_of(last), route, services)
    return SetupScreen(
        game, last, form, start, invite, room, cost, slot, services.preferences, services.display
    )
