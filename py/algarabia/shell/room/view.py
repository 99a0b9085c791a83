"""Keeps the screen true to a room's session, and shows the way back to it from other screens."""

from collections.abc import Callable

from htpy import Node

from algarabia.match.update import Update
from algarabia.net.messages import React
from algarabia.net.news import Jumped, News
from algarabia.shell.display import Display
from algarabia.shell.effects import Effects
from algarabia.shell.game_list import GameList
from algarabia.shell.play.table import SavedTable
from algarabia.shell.room.controls import MatchControls
from algarabia.shell.room.link_controls import LinkControls
from algarabia.shell.room.screens import RoomControls, RoomScreen, RoomTable
from algarabia.shell.room.session import RoomSession
from algarabia.shell.room.status import Status
from algarabia.shell.room.ui import joining, lobby, names, room, trouble
from algarabia.shell.screen import Screen, StaticScreen
from algarabia.shell.services import Navigator, SessionSlot
from algarabia.ui import pages, talk
from algarabia.ui.i18n import _, isolated, say
from algarabia.ui.verbs import HasVerbs, verb


class RoomView(HasVerbs):
    """The app's `Session`. Its own verbs are those that open or end the room's screens."""

    def __init__(
        self,
        session: RoomSession,
        controls: tuple[MatchControls, LinkControls],
        table_screen: Callable[[SavedTable], Screen],
        games: GameList,
        display: Display,
        effects: Effects,
        navigator: Navigator,
        slot: SessionSlot,
    ) -> None:
        self.session = session
        self._controls = RoomControls(*controls, self.verbs)
        self._table_screen, self._games = table_screen, games
        self._display, self._effects, self._navigator, self._slot = (
            display,
            effects,
            navigator,
            slot,
        )
        self._screen: Screen | None = None
        self._table: RoomTable | None = None
        self.endings: list[Callable[[], None]] = []
        session.on_change, session.on_lost = self._follow, self._give_way
        display.ribbon = self._ribbon

    @property
    def _is_shown(self) -> bool:
        return self._screen is not None and self._display.screen is self._screen

    def close(self) -> None:
        self.session.close()
        self._display.ribbon = lambda: None
        while self.endings:
            self.endings.pop()()

    def refusals(self) -> list[str]:
        return list(self.session.node.refused.reasons)

    def let_go(self, save: str) -> None:
        self.session.let_go(save)

    def takes(self, address: str) -> str:
        words = joining.taken_words(self.session.take(address))
        if words:
            self._display.notify(words)
            self.session.publish()
            self.show()
        return words

    def takes_from_tab(self, address: str) -> str:
        """Take a link that another tab was opened at. With no link to lose, the room may as well
        move to the tab that has its invite."""
        if address.startswith("#/reply/"):
            return self.takes(address)
        words = self.takes(address) if self.session.status.friends else ""
        if words and self.session.status.fresh_invite:
            self.session.answer()
            return _("It has taken the invite. Send your reply from there.")
        return words

    def _give_way(self) -> None:
        shown = self._is_shown
        self._slot.leave()
        if shown:
            self._display.show(StaticScreen("elsewhere", joining.elsewhere))
        self._display.draw()

    # The screen.

    def _ribbon(self) -> Node:
        return None if self._is_shown else room.ribbon(self.session.status, self._is_awaited())

    def _is_awaited(self) -> bool:
        save, status = self.session.keeper.save, self.session.status
        return bool(save and set(save.journal.latest(()).awaited) & set(status.mine))

    def _wanted_save(self) -> object:
        session, save = self.session, self.session.keeper.save
        is_loaded = save and save.summary.config.game in session.loader.loaded
        return save if is_loaded and not session.status.with_host.turned_away else None

    def show(self) -> None:
        """Put up whatever is going on in the room now."""
        session, address = self.session, self.session.keeper.record.address
        if self._is_shown and self._wanted_save() is (self._table and self._table.save):
            self._display.stay_at(address)
            return
        self._display.clear(address)
        save = session.keeper.save
        if save and self._wanted_save():
            self._table = RoomTable(save, session, self._controls, self._games)
            self._screen = self._table_screen(self._table)
        else:
            self._table = None
            self._screen = RoomScreen(session, self._controls, self._games, self._effects)
        self._want_invite()
        self._display.show(self._screen, address)

    def _want_invite(self) -> None:
        status, dialog = self.session.status, self._display.dialog
        if self._table is None:
            wanted = status.hosting or status.via == "relay" or status.phase == "none"
        else:
            wanted = dialog == self._players or (status.hosting and bool(status.away))
            wanted |= status.via == "relay" and not status.mine
        if wanted and not self.session.wants_invite:
            self.session.wants_invite = True
            self.session.wake()

    def _follow(self, before: Status, news: list[News]) -> None:
        status, display = self.session.status, self._display
        self._controls.match.follow(before, status)
        for each in news:
            if isinstance(each, React) and self._effects.shows_talk:
                speaker = "".join(names.of_seats(status)[each.seat : each.seat + 1])
                tell = display.notify if status.phase == "finished" else display.announce
                tell(talk.told(speaker, each.reaction))
            elif words := trouble.notice_of(status, each):
                display.notify(words)
        if not self._is_shown:
            if status.phase != before.phase or any(
                isinstance(n, Update | Jumped | React) for n in news
            ):
                display.draw()
            return
        if self._wanted_save() is not (self._table and self._table.save):
            self.show()
        else:
            self._follow_dialogs(before, status)
            self._want_invite()
            self._pass_on(news)
            if status != before or any(not isinstance(each, Update) for each in news):
                display.draw()
        for words in trouble.changes(before, status):
            display.announce(words)

    def _follow_dialogs(self, before: Status, status: Status) -> None:
        display = self._display
        if self._table and status.reply and not before.reply:
            display.ask(self._reply)
        elif display.dialog == self._reply and not status.reply:
            display.ask(None)
        elif display.dialog == self._players and before.away and not status.away:
            display.ask(None)  # Everyone is back, and play can go on.

    def _pass_on(self, news: list[News]) -> None:
        if not self._table:
            return
        if any(isinstance(each, Jumped) for each in news):
            self._table.on_rewind()
        else:
            for each in news:
                if isinstance(each, Update):
                    self._table.on_update(each)
        self._table.woken.set()

    def _reply(self) -> Node:
        return joining.reply_dialog(self.session.status)

    def _players(self) -> Node:
        status, controls = self.session.status, self._controls
        return lobby.players(status, self._games, controls.links.box, controls.match.typed)

    @verb("players")
    def show_players(self) -> None:
        self._display.ask(self._players)
        self._want_invite()

    # Leaving.

    def _confirm(self, question: str, about: str, yes: str, intent: str) -> None:
        asked = say(question, room=isolated(names.of_room(self.session.status)))
        self._display.ask(lambda: pages.confirm(asked, yes, intent, no=_("Cancel"), about=about))

    @verb("ask_leave")
    def ask_to_leave(self) -> None:
        about = trouble.leaving_words(self.session.status)
        self._confirm(_("Leave “{room}” for now?"), about, _("Leave"), "leave_room")

    @verb("leave_room")
    def leave(self) -> None:
        self.session.close(gives_up_seat=True)
        self._slot.leave()
        self._navigator.go("#/")

    @verb("ask_forget")
    def ask_to_forget(self) -> None:
        about = _("Its results and your seat there go from this device. Your games stay.")
        self._confirm(_("Forget “{room}”?"), about, _("Forget"), "forget_room")

    @verb("forget_room")
    async def forget(self) -> None:
        self.session.close(gives_up_seat=True)
        self._slot.leave()
        await self.session.keeper.forget()
        self._navigator.go("#/")

    @verb("ask_new_link")
    def ask_for_new_link(self) -> None:
        about = _(
            "Send the new link to those who are to stay: they keep their places and results. "
            "The old link will no longer reach them."
        )
        self._confirm(_("Make a new link for “{room}”?"), about, _("Make a new link"), "new_link")

    @verb("new_link")
    async def make_new_link(self) -> None:
        await self.session.make_new_link()
        self._slot.leave()
        self._navigator.reopen()
