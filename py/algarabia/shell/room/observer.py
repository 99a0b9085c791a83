"""Works out a room's `Status` from its node, and from what has lately happened there."""

from math import ceil

from algarabia.match.update import Update
from algarabia.net import election
from algarabia.net.following import Following
from algarabia.net.messages import React
from algarabia.net.news import Jumped, News
from algarabia.net.node import Node
from algarabia.net.parcels import PROTOCOL
from algarabia.net.peers import AWAY
from algarabia.shell.room.invitations import Invitations
from algarabia.shell.room.records import RoomRecord
from algarabia.shell.room.status import Friend, HostStatus, RelayStatus, Status

ADVICE_AFTER = 20.0
RELAY_WAIT = 8.0
LOOKING = 4.0
REACTION_SHOWN = 3.0


class RoomObserver:
    def __init__(self, node: Node, invitations: Invitations) -> None:
        self._node, self._invitations = node, invitations
        self._began = self._turn_began = self._relay_heard = node.local.now
        self._awaited: tuple[int, ...] = ()
        self._reactions: dict[int, tuple[float, int]] = {}

    def note(self, news: News) -> None:
        now = self._node.local.now
        if isinstance(news, React):
            self._reactions[news.seat] = now + REACTION_SHOWN, news.reaction
        elif isinstance(news, Update | Jumped):
            awaited = news.awaited if isinstance(news, Update) else ()
            if not set(awaited) < set(self._awaited) or not awaited:
                journal, events = self._node.local.journal, getattr(news, "events", ())
                self._turn_began = now + (journal.game.time_to_show(events) if journal else 0)
            self._awaited = awaited

    def status(self, record: RoomRecord, candidates: frozenset[str] | None) -> Status:
        node, invitations, local = self._node, self._invitations, self._node.local
        now, state, roster, pool = local.now, local.state, local.state.roster, node.transport.relays
        guest = node.role if isinstance(node.role, Following) else None
        if any(relay.trouble in ("", "limited") for relay in pool.listening()):
            self._relay_heard = now
        waited = max((now - since for since in invitations.awaited.values()), default=0)
        timed = roster and roster.timer and local.phase == "playing"
        return Status(
            id=record.id,
            via=record.via,
            device=local.device,
            name=state.name,
            face=state.face,
            sitters=state.sitters,
            company=tuple(record.company()),
            book=state.book,
            friends={
                peer.device: Friend(local.beats[peer.device].name, peer.path, peer.ping.deaf)
                for peer in node.transport.present()
                if peer.device in local.beats
            },
            phase=local.phase,
            roster=roster,
            config=roster.config_for(local.device) if roster else None,
            host=state.host,
            hosting=guest is None,
            with_host=self._with_host(guest) if guest else HostStatus(),
            later_match=local.phase == "playing" and election.has_alternative(local),
            is_legacy=bool(state.token and roster and roster.has_old_ids),
            relays=tuple(
                RelayStatus(r.url, r.state, r.trouble, r.said) for r in pool.relays.values()
            ),
            no_relay=record.via == "relay"
            and now - self._relay_heard >= RELAY_WAIT * bool(pool.relays),
            candidates=candidates,
            other_version=(node.other_protocol or PROTOCOL) - PROTOCOL,
            looked_long=now - self._began >= LOOKING,
            connecting=bool(invitations.awaited),
            slow_to_connect=max(waited, now - guest.away_since + AWAY if guest else 0)
            >= ADVICE_AFTER,
            invite=invitations.invite,
            reply=invitations.reply,
            fresh_invite=invitations.fresh is not None,
            no_network=invitations.no_network,
            seconds_left=max(0, ceil(min(0, self._turn_began - now) + roster.timer))
            if roster and timed
            else None,
            reactions={seat: n for seat, (until, n) in self._reactions.items() if until > now},
        )

    def _with_host(self, guest: Following) -> HostStatus:
        local, beat = guest.local, guest.beat
        host = local.transport.peers.current.get(local.state.host)
        return HostStatus(
            joined=guest.joined,
            stranded=beat is None,
            away=beat is None and local.now >= guest.away_since,
            deaf=bool(host and host.is_present(local.now) and host.ping.deaf),
            heard_by="" if beat else next(iter(guest.with_host()), ""),
            hidden=bool(beat and beat.hidden),
            heir=None if beat else guest.heir(),
            turned_away=guest.turned_away if beat else None,
        )
