"""What a room adds to the table during play: absences, the host's loss, notices and the clock."""

import htpy as h
from htpy import Node

from algarabia.net.news import EndedElsewhere, GaveWay, NewHost, News, Rewound
from algarabia.shell.room.status import Status
from algarabia.shell.room.ui import joining, lobby, names, room
from algarabia.ui.i18n import _, isolated, ngettext, plain, say
from algarabia.ui.names import everyone
from algarabia.ui.parts import button, do, link, panel, row, sheet, tool


def _advice(text: Node, *buttons: Node) -> Node:
    return h.div(".advice")[h.p[text], buttons]


def _name(status: Status, device: str) -> str:
    return isolated(names.of_device(status, device))


def banner(status: Status) -> Node:
    roster = status.roster
    if roster is None or not roster.is_dealt:
        return None
    if status.fresh_invite:
        return _advice(_("A fresh invite has arrived."), joining.rejoin_button())
    if status.later_match and (status.away or status.with_host.stranded):
        join = button(_("Join it"), do("ask_go_on"), "small primary")
        return _advice(_("Another game has begun in this room."), join)
    if (status.with_host.stranded and status.phase == "playing") or status.reply:
        return [joining.version_trouble(status), _without_host(status)]
    if status.away:
        return _absences(status)
    asking = [each for each in roster.members if each.wants_seat]
    if status.hosting and asking and any(not owner for owner in roster.owners):
        text = say(_("{name} would like a seat."), name=_name(status, asking[0].id))
        return _advice(text, button(_("Players"), do("players"), "small"))
    if status.with_host.hidden:
        words = _("{name}, the host, is in another app. Play may pause.")
        return _advice(say(words, name=_name(status, status.host)))
    member = roster.member(status.device)
    if member and not (status.hosting or status.mine or member.wants_seat) and status.sitters:
        return _advice(_("You are watching."), lobby.want_seat_button())
    return None


def _absences(status: Status) -> Node:
    assert status.roster
    waited_for = [seat for seat in status.away if seat not in status.roster.stand_ins]
    words = _("Away: {names}") if waited_for else _("A bot stands in for {names}")
    text = say(words, names=everyone(names.of_seats(status), waited_for or status.away))
    if not status.hosting:
        return _advice(text)
    invite = {"data-invite": status.invite.url if status.invite else None}
    stand_in = do("stand_in", "on", *waited_for) | {"data-stand-in": True}
    return _advice(
        text,
        bool(waited_for) and button(_("Let a bot play"), stand_in, "small"),
        status.via != "relay" and tool("user-plus", _("Invite again"), do("players") | invite),
    )


def _without_host(status: Status) -> Node:
    """Draw a stranded guest's banner. With reply links, a device that has reloaded cannot know
    whether the host is gone."""
    host, check = status.with_host, button(_("Check"), do("check"), "small")
    cut_off = status.via != "relay" and not status.friends and not host.joined
    take_over = host.heir in status.mine and button(
        _("Carry on as host"),
        do("take_over") | {"data-take-over": True},
        "small" if cut_off or status.reply else "small primary",
    )
    if status.reply:
        show = do("players") | {"data-reply": status.reply.url}
        return _advice(
            _("The host needs your reply."), button(_("Show it"), show, "small primary"), take_over
        )
    if host.deaf:
        return _advice(_("You can hear the host, but your plays are not getting through."), check)
    if host.heard_by and host.away:
        text = say(_("{name} can hear the host, but you can’t."), name=_name(status, host.heard_by))
        return _advice(text, check)
    if cut_off:
        text = say(_("To return, ask the host for a fresh invite."))
    elif take_over and status.no_relay and not status.friends:
        return _advice(
            _("This device can’t reach anyone. The others may be playing on."), check, take_over
        )
    elif take_over:
        gone = _(
            "The host is gone. You can carry on: cards that nobody here holds are dealt again."
        )
        return _advice(gone, take_over)
    elif host.heir is not None:
        heir = isolated(names.of_seats(status)[host.heir])
        text = say(_("The host is gone. {name} can carry on as host."), name=heir)
    else:
        text = say(_("The host is away. Waiting…") if host.away else _("Connecting…"))
    return _advice(text, button(_("Help"), do("players"), "small"), take_over)


def changes(before: Status, now: Status) -> list[str]:
    """Word the comings and goings, to be announced."""
    if before.roster is None or now.roster is None or before.roster.match != now.roster.match:
        return []
    gone = [seat for seat in now.away if seat not in before.away and now.roster.owners[seat]]
    came = [
        seat
        for seat, owner in enumerate(now.roster.owners)
        if owner
        and seat not in now.away
        and (seat in before.away or not before.roster.member(owner))
    ]
    lines = [(_("Away: {names}"), gone), (_("Here now: {names}"), came)]
    return [
        plain(say(words, names=everyone(names.of_seats(now), seats)))
        for words, seats in lines
        if seats
    ]


def notice_of(status: Status, news: News) -> str:
    """Word a piece of news that a player must not miss; or give nothing."""
    match news:
        case NewHost(dropped):
            other = say(_("{name} is the host now."), name=_name(status, status.host))
            lost = ngettext(
                "{n} play made here doesn’t count.", "{n} plays made here don’t count.", dropped
            )
            host = _("You are the host now.") if status.hosting else other
            return say("{host} {lost}", host=host, lost=lost if dropped else "")
        case Rewound(dropped):
            return ngettext(
                "The host’s device could not save the game, which has gone back {n} play.",
                "The host’s device could not save the game, which has gone back {n} plays.",
                dropped,
            )
        case EndedElsewhere():
            return _("That game ended while you were away.")
        case GaveWay():
            return _("Another table in this room came first, so you have joined it.")
    return ""


def leaving_words(status: Status) -> str:
    if status.phase != "playing":
        return _("You can come back from the home page.")
    if status.hosting:
        return _("You are the host. The game waits for you, or a friend can carry it on.")
    return _("Your seat is kept, and you can come back from the home page.")


def switching(status: Status) -> Node:
    question = say(_("Leave “{room}” for now?"), room=isolated(names.of_room(status)))
    answers = button(_("Leave"), do("switch"), "danger"), link(_("Cancel"), f"#/table/{status.id}")
    return sheet(_("Algarabía"), panel(question, h.p[leaving_words(status)], row(*answers)))


def tools(status: Status) -> Node:
    left = status.seconds_left
    return [
        left is not None
        and h.span(
            class_=["clock", {"urgent": left <= 10}], role="timer", aria_label=_("Seconds left")
        )[left],
    ]


def menu_buttons() -> Node:
    return [
        button(_("Players"), do("players"), picture="users"),
        joining.check_button(),
        button(_("Leave the room"), do("ask_leave"), picture="log-out"),
    ]


def after_the_game(status: Status, rematch: Node) -> Node:
    return [
        room.who_is_here(status),
        rematch,
        button(_("Another game"), do("next_game"), picture="plus"),
        button(_("Change seats"), do("adjourn"), picture="arrow-up-down"),
        bool(status.mine and status.friends and not status.with_host.stranded)
        and button(_("Say something"), do("reactions"), picture="message-circle"),
        joining.rejoin_button()
        if status.fresh_invite
        else button(_("Players"), do("players"), picture="users"),
    ]
