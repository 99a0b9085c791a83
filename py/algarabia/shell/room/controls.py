"""What people can do about the room and its seats, in the lobby and during play alike."""

import asyncio
from collections.abc import Callable
from functools import partial

from algarabia.match.seats import LONGEST_NAME, Seat, is_unseen
from algarabia.net import seating
from algarabia.net.results import LONGEST_TITLE
from algarabia.shell.display import Display
from algarabia.shell.game_list import GameList
from algarabia.shell.preferences import Preferences
from algarabia.shell.room import lineup
from algarabia.shell.room.session import RoomSession
from algarabia.shell.room.status import Status
from algarabia.shell.room.ui import names, room
from algarabia.shell.room.ui.joining import MOST_SITTERS
from algarabia.shell.routes import UserError
from algarabia.shell.tasks import Work
from algarabia.ui import pages
from algarabia.ui.i18n import _, isolated, say
from algarabia.ui.verbs import HasVerbs, verb

TYPING = 0.6
"""Seconds of quiet before a typed name is sent."""


class MatchControls(HasVerbs):
    """The verbs and fields for seats, names and the match."""

    def __init__(
        self, session: RoomSession, games: GameList, display: Display, preferences: Preferences
    ) -> None:
        self._session, self._games = session, games
        self._display, self._preferences = display, preferences
        self.moving: int | None = None
        """The seat that is about to change places with another."""
        self.typed: dict[str, str] = {}
        """The name and the title as they stand in their boxes, until they are sent."""

    def change(self, name: str, value: str) -> Work | None:
        if is_unseen(value):
            raise UserError(pages.unseen_name_words())
        if name.startswith("give.") and value:
            device = name.removeprefix("give.")
            self._session.change_roster(lambda roster: seating.giving(roster, int(value), device))
        elif name == "own_name":
            self._preferences.change(name=value[:LONGEST_NAME])
            return self._when_typed(name, value[:LONGEST_NAME], self._rename)
        elif name == "own_face":
            self._preferences.change(face=int(value))
            self._session.node.choose_face(int(value))
            self._session.wake()
            self._session.publish()
        elif name.startswith("sitter."):
            rename = partial(self._rename_sitter, int(name.removeprefix("sitter.")))
            return self._when_typed(name, value[:LONGEST_NAME], rename)
        elif name == "room_name":
            return self._when_typed(name, value[:LONGEST_TITLE], self._session.node.rename_room)
        return None

    def _when_typed(self, name: str, text: str, send: Callable[[str], None]) -> Work:
        self.typed[name] = text

        async def wait() -> None:
            try:
                await asyncio.sleep(TYPING)
            finally:  # Even if the screen is left meanwhile.
                if self.typed.get(name) is text:
                    send(text.strip())
                    self._session.wake()

        return wait()

    def _rename(self, name: str) -> None:
        sitters = self._session.status.sitters
        self._session.introduce(name, sitters and (name, *sitters[1:]))

    def _rename_sitter(self, number: int, name: str) -> None:
        sitters = self._session.status.sitters
        self._session.node.reseat([name if n == number else old for n, old in enumerate(sitters)])

    def follow(self, before: Status, now: Status) -> None:
        """Drop what was half done, once it no longer fits."""
        was, table = (
            (s.roster.match, len(s.roster.seats)) if s.roster else () for s in (before, now)
        )
        if was != table:
            self.moving = None
        title = now.book.name.text
        if title not in (before.book.name.text, self.typed.get("room_name", "").strip()):
            self.typed.pop("room_name", None)

    # Seats.

    @verb("add_sitter")
    def add_a_player_here(self) -> None:
        status = self._session.status
        self._reseat([*status.sitters, ""] if status.sitters else [status.name])

    @verb("drop_sitter")
    def drop_a_player_here(self, number: str) -> None:
        sitters = self._session.status.sitters
        self._reseat([name for n, name in enumerate(sitters) if n != int(number)])

    def _reseat(self, sitters: list[str]) -> None:
        self.typed = {k: text for k, text in self.typed.items() if not k.startswith("sitter.")}
        self._session.node.reseat(sitters[:MOST_SITTERS])
        self._session.wake()
        self._session.publish()

    def _fill(self, place: int, seat: Seat) -> None:
        """Change a seat, unless a friend has just taken it."""
        self._session.change_roster(
            lambda r: r.seating(place, seat) if place in r.seats_of("") else r
        )

    @verb("move")
    def move(self, seat: str) -> None:
        if self.moving is None:
            self.moving = int(seat)
            return
        one, self.moving = self.moving, None
        self._session.change_roster(
            lambda r: lineup.swapped(r, one, int(seat), self._games[r.game])
        )

    @verb("bot")
    def seat_a_bot(self, seat: str) -> None:
        self._fill(int(seat), seating.BOT)

    @verb("free")
    def free_a_seat(self, seat: str) -> None:
        self._fill(int(seat), seating.FREE)

    @verb("add_bot")
    def add_a_bot(self) -> None:
        self._session.change_roster(lambda roster: seating.adding(roster, seating.BOT))

    @verb("drop")
    def drop_a_seat(self, seat: str) -> None:
        self.moving = None
        self._session.change_roster(
            lambda r: lineup.without_seat(r, int(seat), self._games[r.game])
        )

    @verb("ask_remove")
    def ask_remove(self, device: str) -> None:
        name = isolated(names.of_device(self._session.status, device))
        question = say(_("Remove {name} from this table?"), name=name)
        self._display.ask(
            lambda: pages.confirm(question, _("Remove"), "remove", device, no=_("Cancel"))
        )

    @verb("remove")
    def remove(self, device: str) -> None:
        self._display.ask(None)
        self._session.host.remove(device)
        self._session.publish()

    @verb("readmit")
    def readmit(self) -> None:
        self._session.change_roster(lambda roster: roster.but(removed=()))

    @verb("stand_in")
    def stand_in(self, on: str, *seats: str) -> None:
        self._session.change_roster(lambda r: seating.standing_in(r, map(int, seats), on == "on"))

    @verb("watch")
    def watch(self) -> None:
        self._session.watch()

    @verb("want_seat")
    def want_seat(self) -> None:
        self._session.ask_for_seat()

    @verb("join_as")
    def join_as(self, number: str) -> None:
        name = self._session.status.sitters[int(number)]
        self._session.introduce(name, (name,))

    # The match.

    @verb("deal")
    def deal(self) -> Work:
        self.moving = None
        return self._session.deal()

    @verb("rematch")
    def rematch(self) -> None:
        self._session.rematch(deal=True)

    @verb("adjourn")
    def change_seats(self) -> None:
        self._session.rematch(deal=False)

    @verb("next_game")
    def choose_next_game(self) -> None:
        self._display.ask(lambda: room.next_game_dialog(self._session.status, self._games))

    @verb("take_over")
    def take_over(self) -> None:
        self._session.node.take_over()
        self._session.wake()

    @verb("ask_go_on")
    def ask_to_join_the_others(self) -> None:
        question, yes = _("Leave this game for the room’s new one?"), _("Leave")
        self._display.ask(lambda: pages.confirm(question, yes, "go_on", no=_("Cancel")))

    @verb("go_on")
    def join_the_others(self) -> None:
        self._display.ask(None)
        self._session.node.leave_match()
        self._session.wake()
