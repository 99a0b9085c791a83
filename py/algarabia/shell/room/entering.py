"""The screens on the way into a room, before anything outside the site is contacted."""

import secrets
from collections.abc import Callable, Sequence

from htpy import Node

from algarabia.match.seats import LONGEST_NAME, is_unseen
from algarabia.net.invites import VIAS, Ticket, Via
from algarabia.shell.display import Display
from algarabia.shell.ports import Network
from algarabia.shell.room.records import RoomRecord
from algarabia.shell.room.scanning import read_link, scan
from algarabia.shell.room.status import Status
from algarabia.shell.room.ui import inviting, joining, trouble
from algarabia.shell.routes import UserError, one_of
from algarabia.shell.screen import Screen
from algarabia.shell.services import Navigator, SessionSlot
from algarabia.shell.sharing import Sharing
from algarabia.shell.tasks import Work
from algarabia.ui.i18n import _
from algarabia.ui.look import GameLook
from algarabia.ui.pages import confirm_new_table, unseen_name_words
from algarabia.ui.verbs import verb


class WhereScreen(Screen):
    """Asks which room a table is for: one of the device's, or a new one."""

    name = "where"

    def __init__(
        self,
        game: GameLook,
        rooms: Sequence[RoomRecord],
        ends: Callable[[RoomRecord], str],
        host: Callable[[RoomRecord | Via], Work],
        display: Display,
    ) -> None:
        self._game, self._rooms, self._host = game, {each.id: each for each in rooms}, host
        self._ends, self._display = ends, display

    def render(self) -> Node:
        return inviting.where(self._game, list(self._rooms.values()), self._ends)

    @verb("via")
    def open_new_room(self, via: str) -> Work:
        return self._host(one_of("via", via, VIAS))

    @verb("room")
    def open_in_room(self, room: str, how: str = "") -> Work | None:
        if how != "anyway" and (ends := self._ends(self._rooms[room])):
            self._display.ask(lambda: confirm_new_table(ends, "room", room, "anyway"))
            return None
        self._display.ask(None)
        return self._host(self._rooms[room])


class SwitchScreen(Screen):
    """Asks before a game with friends is left for another room."""

    name = "where"

    def __init__(self, status: Status, slot: SessionSlot, navigator: Navigator) -> None:
        self._status, self._slot, self._navigator = status, slot, navigator

    def render(self) -> Node:
        return trouble.switching(self._status)

    @verb("switch")
    def switch(self) -> None:
        self._slot.leave()
        self._navigator.reopen()


class FindScreen(Screen):
    """Takes an invite that is pasted or scanned."""

    name = "join"

    def __init__(self, network: Callable[[], Network], display: Display, navigator: Navigator):
        self._network, self._display, self._navigator = network, display, navigator
        self._box = inviting.PasteBox()

    def render(self) -> Node:
        return joining.finding(self._box)

    def change(self, name: str, value: str) -> None:
        self._box = inviting.PasteBox(value)
        try:
            if value.strip():
                self._navigator.go(read_link(value))
        except UserError as error:
            self._box = inviting.PasteBox(value, str(error))

    @verb("scan")
    async def scan_a_code(self) -> None:
        if text := await scan(self._network(), self._display):
            self.change("pasted", text)


class StrayReplyScreen(Screen):
    """A reply that no tab of this browser was waiting for."""

    name = "reply"

    def __init__(self, url: str, sharing: Sharing) -> None:
        self._url, self._sharing = url, sharing

    def render(self) -> Node:
        return joining.stray_reply(self._url)

    @verb("copy_link")
    def copy_link(self) -> Work:
        return self._sharing.copy(self._url)


class InviteScreen(Screen):
    """Says whose room an invite is to, and asks who is joining."""

    name = "join"

    def __init__(
        self,
        ticket: Ticket,
        game: GameLook | None,
        known: joining.Known | None,
        name: str,
        join: Callable[[str, Sequence[str], bool], Work],
        come_back: Callable[[], Work],
    ) -> None:
        """`join` takes the device's name, its people, and whether the name was typed."""
        self._ticket, self._game, self._known = ticket, game, known
        self._usual = name or _("Guest {number}").format(number=10 + secrets.randbelow(90))
        self._names = [self._usual]
        self._join, self._come_back = join, come_back

    def render(self) -> Node:
        return joining.invited(self._ticket, self._game, self._names, self._known)

    def change(self, name: str, value: str) -> None:
        self._names[int(name.removeprefix("name."))] = value[:LONGEST_NAME]

    @verb("add")
    def add_player(self) -> None:
        self._names.append("")

    @verb("remove")
    def remove_player(self, number: str) -> None:
        del self._names[int(number)]

    @verb("someone_else")
    def be_someone_else(self) -> None:
        self._known = self._known and self._known._replace(returning=False)

    @verb("join")
    def join(self, how: str) -> Work:
        if how == "again":
            return self._come_back()
        names = [name.strip() for name in self._names]
        if any(map(is_unseen, names)):
            raise UserError(unseen_name_words())
        return self._join(names[0], () if how == "watch" else names, names[0] != self._usual)
