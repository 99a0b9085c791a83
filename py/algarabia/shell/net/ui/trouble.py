"""What a table with guests adds during play: absences, the host's loss and the clock."""

import htpy as h
from htpy import Node

from algarabia.shell.net.ui import joining
from algarabia.shell.net.ui.status import Status
from algarabia.ui.i18n import _, isolated, ngettext, plain, say
from algarabia.ui.names import everyone
from algarabia.ui.parts import button, do, note, tool
from algarabia.ui.table import rematch_button


def _advice(text: Node, *buttons: Node) -> Node:
    return h.div(".advice")[h.p[text], buttons]


def banner(status: Status) -> Node:
    if status.fresh_invite:
        return _advice(_("A fresh invite has arrived."), joining.rejoin_button())
    if status.stranded or status.reply:
        return [joining.version_trouble(status), _without_host(status)]
    assert status.roster
    waited_for = [seat for seat in status.away if seat not in status.roster.stand_ins]
    if not status.away:
        return None
    words = _("Away: {names}") if waited_for else _("A bot stands in for {names}")
    text = say(words, names=everyone(status.names, waited_for or status.away))
    if not status.hosting:
        return _advice(text)
    invite = {"data-invite": status.invite.url if status.invite else None}
    return _advice(
        text,
        bool(waited_for)
        and button(_("Let a bot play"), do("stand_in", "on", *waited_for), "small"),
        status.via != "relay" and tool("user-plus", _("Invite again"), do("players") | invite),
    )


def _without_host(status: Status) -> Node:
    """With reply links, a device that has reloaded cannot know whether the host is gone."""
    cut_off = status.via != "relay" and not status.joined
    take_over = status.heir in status.mine and button(
        _("Carry on as host"),
        do("take_over") | {"data-take-over": True},
        "small" if cut_off or status.reply else "small primary",
    )
    if status.reply:
        show = button(
            _("Show it"), do("players") | {"data-reply": status.reply.url}, "small primary"
        )
        return _advice(_("The host needs your reply."), show, take_over)
    if cut_off:
        text = say(_("To return, ask the host for a fresh invite."))
    elif take_over:
        gone = _(
            "The host is gone. You can carry on: cards that nobody here holds are dealt again."
        )
        return _advice(gone, take_over)
    elif status.heir is not None:
        heir = isolated(status.names[status.heir])
        text = say(_("The host is gone. {name} can carry on as host."), name=heir)
    else:
        text = say(_("The host is away. Waiting…") if status.host_away else _("Connecting…"))
    return _advice(text, button(_("Help"), do("players"), "small"), take_over)


def changes(before: Status, now: Status) -> list[str]:
    """To be announced."""
    if before.roster is None or now.roster is None or before.roster.opened != now.roster.opened:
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
    return [plain(say(words, names=everyone(now.names, seats))) for words, seats in lines if seats]


def new_host(status: Status, dropped: int) -> str:
    host = (
        _("You are the host now.")
        if status.hosting
        else say(_("{name} is the host now."), name=isolated(status.host_name))
    )
    lost = ngettext(
        "{n} play made here doesn’t count.", "{n} plays made here don’t count.", dropped
    )
    return say("{host} {lost}", host=host, lost=lost if dropped else "")


def tools(status: Status) -> Node:
    left = status.seconds_left
    return [
        left is not None
        and h.span(
            class_=["clock", {"urgent": left <= 10}], role="timer", aria_label=_("Seconds left")
        )[left],
        bool(status.mine) and tool("smile", _("React"), do("reactions")),
    ]


def players_button() -> Node:
    return button(_("Players"), do("players"), picture="users")


def rematch(status: Status) -> Node:
    if status.hosting:
        return [
            rematch_button(),
            button(_("Change seats"), do("adjourn"), picture="arrow-up-down"),
            players_button(),
        ]
    waiting = _("The host is away.") if status.host_away else _("The host can start a rematch.")
    return [note(waiting), joining.rejoin_button() if status.fresh_invite else players_button()]
