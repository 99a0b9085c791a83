"""What rooms and the people in them are called, and the list of rooms."""

from collections.abc import Mapping, Sequence

import htpy as h
from htpy import Node

from algarabia.shell.room.records import RoomRecord
from algarabia.shell.room.status import Status
from algarabia.ui.i18n import _, isolated, listed, ngettext, plain, say
from algarabia.ui.look import GameLook
from algarabia.ui.names import seat_names
from algarabia.ui.parts import icon


def _title(text: str, company: Sequence[str]) -> str:
    if text or not company:
        return text or _("Your new room")
    return plain(say(_("With {names}"), names=listed([*map(isolated, company[-4:])])))


def of_room(status: Status) -> str:
    return _title(status.book.name.text, status.company)


def of_record(record: RoomRecord) -> str:
    return _title(record.node.book.name.text, record.company())


def of_seats(status: Status) -> list[str]:
    return seat_names(status.config.seats, status.mine) if status.config else []


def of_device(status: Status, device: str) -> str:
    roster, friend = status.roster, status.friends.get(device)
    if roster and (seats := roster.seats_of(device)):
        return of_seats(status)[seats[0]]
    member = roster.member(device) if roster else None
    return (member and member.name) or (friend and friend.name) or _("A friend")


def about_record(record: RoomRecord, games: Mapping[str, GameLook]) -> str:
    """Say what was last going on in a room."""
    state, played = record.node, len(record.node.book.counted())
    if record.is_playing and state.roster:
        return _("A game of {game} is under way").format(game=games[state.roster.game].title())
    return ngettext("{n} game played", "{n} games played", played) if played else _("No game yet")


def room_list(records: Sequence[RoomRecord], games: Mapping[str, GameLook]) -> Node:
    """Draw the rooms for the home page: those that anyone else has been to, and the latest."""
    shown = [each for n, each in enumerate(records) if not n or each.company() or each.is_playing]
    return h.nav(".leads.rooms", aria_label=_("Your rooms"))[
        [
            h.a(".lead", href=each.address)[
                icon("users"),
                h.span[h.strong[h.bdi[of_record(each)]], " ", h.small[about_record(each, games)]],
            ]
            for each in shown
        ]
    ]
