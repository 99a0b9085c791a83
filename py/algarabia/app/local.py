"""Games on this device alone."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from algarabia.app.dealing import game_for, new_id, new_seed
from algarabia.app.links import SEEDS, plan_of
from algarabia.app.ports import Overtaken
from algarabia.app.routes import Problem, Route
from algarabia.app.saved import Save
from algarabia.app.screen import Screen
from algarabia.app.sitting import Sitting
from algarabia.app.table import Table
from algarabia.plan import Plan
from algarabia.summary import Summary
from algarabia.table.journal import Journal
from algarabia.ui.i18n import _
from algarabia.versions import Unreadable

if TYPE_CHECKING:
    from algarabia.app.app import App


class LocalTable(Table):
    _undos = 0
    """A play that is undone while it is being stored is never shown."""

    async def submit(self, seat: int, action: Any) -> None:
        self.journal.act(seat, action)
        update, undos = self.latest(), self._undos
        await self.store()
        if undos == self._undos:
            self.on_update(update)

    async def undo(self, actions: int) -> None:
        self.journal.take_back(actions)
        self._undos += 1
        self.on_rewind()
        await self.store()

    async def store(self) -> None:
        try:
            await self.app.try_to_store(self.save.write())
        except Overtaken:
            self.app.notify(
                _("This game has moved on in another tab. Here it is as it now stands.")
            )
            self.app.open(self.app.address)

    def bot_turn(self) -> tuple[int, str] | None:
        seats, host = self.save.summary.plan.seats, self.journal.host
        for seat, each in enumerate(seats):
            if host and each.bot and host.game.actions(host.now.state, seat):
                return seat, each.bot
        return None

    def undo_depth(self, allows: Callable[[Any], bool]) -> int:
        moments = self.journal.host.moments if self.journal.host else []
        for depth, moment in enumerate(reversed(moments), start=1):
            if moment.seat is None or not all(map(allows, moment.events)):
                break
            if moment.seat in self.mine:
                return depth
        return 0

    async def do_rematch(self) -> None:
        summary = self.save.summary
        if summary.table:
            self.app.go(f"#/again/{summary.id}")
        else:
            await start(self.app, summary.plan, wins=summary.tally(summary.winners))


async def _deal(app: "App", plan: Plan, seed: int | None, wins: tuple[int, ...]) -> LocalTable:
    game = await game_for(plan, app.ports, seed)
    journal = Journal.deal(game, new_seed() if seed is None else seed)
    summary = Summary(id=new_id(), plan=plan, mine=plan.here, wins=wins)
    table = LocalTable(app, Save(app.store, summary, journal))
    await table.store()
    app.device.keep_storage()
    return table


async def start(
    app: "App", plan: Plan, seed: int | None = None, wins: tuple[int, ...] = ()
) -> None:
    """The address becomes the game's own, so that a reload continues it."""
    table = await _deal(app, plan, seed, wins)
    app.show(Sitting(app, table), table.save.summary.address)


async def open_play(app: "App", route: Route) -> None:
    await start(app, plan_of(route, with_guests=False), route.number("seed", SEEDS))


async def open_save(app: "App", save: str) -> Save:
    try:
        found = await app.saved.open(save)
    except Unreadable as error:
        from algarabia.app.library import unreadable_words

        raise Problem(
            " ".join([_("This game can’t be opened."), unreadable_words(error)])
        ) from error
    if found is None:
        raise Problem(
            _("This game is not on this device. To play with friends, ask for an invite.")
        )
    return found


async def open_game(app: "App", route: Route) -> Screen | str:
    save = await open_save(app, route.subject)
    if save.summary.address != f"#/game/{save.summary.id}":
        return save.summary.address
    return Sitting(app, LocalTable(app, save))


async def open_again(app: "App", route: Route) -> str | None:
    summary = (await open_save(app, route.subject)).summary
    if summary.table:
        return f"#/table/{summary.table}"
    await start(app, summary.plan, wins=summary.tally(summary.winners))
    return None
