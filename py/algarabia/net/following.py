"""A guest: it joins the host that the election names, and sees that its actions arrive."""

from math import inf
from typing import Any

from algarabia.net.charter import MatchId
from algarabia.net.local import Local
from algarabia.net.messages import Act, Heartbeat, Join, Message, React, Sync, TurnedAway
from algarabia.net.news import Jumped
from algarabia.net.replica import Early, Replica

LOST = 22.0
"""Seconds for which a host must have been away before another may carry on."""
NEVER_HEARD = 8.0
"""Added to that, for a device that has not heard its host since it came."""
BEHIND = 3
"""Plays that a device may have missed and still carry on, which takes the game back to its own."""
OVERTAKEN = 1.5
"""Seconds for which a missing message may only have been overtaken."""
REPEAT, RELAY_REPEAT = 2.0, 6.0
TRIES = 4
"""How often an action is sent to a present host, before it is taken as refused."""


class Following:
    def __init__(self, local: Local) -> None:
        self.local = local
        self.replica = Replica(local)
        self.host = ""
        """The device that is followed. It may be away, or not yet have let this one in."""
        self.match: MatchId | None = None
        self.joined = False
        self.turned_away: TurnedAway | None = None
        self.has_had_host = False
        self.away_since = local.now + NEVER_HEARD
        self._watches: MatchId | None = None
        self._reseats = False
        self._spell = ""
        self._serial = 0
        self._early: list[Sync] = []
        self._ask_at = inf
        self._pending: Act | None = None
        self._tries, self._repeat_at = 0, inf

    @property
    def beat(self) -> Heartbeat | None:
        """The host's heartbeat, while it is present and still hosts the match."""
        beat = self.local.claims().get(self.host)
        return beat if beat and beat.match == self.match else None

    @property
    def is_host_lost(self) -> bool:
        return self.local.now - self.away_since >= LOST

    def follow(self, host: str) -> None:
        beat = self.local.beats[host]
        assert beat.claim
        if (host, beat.claim.spell) == (self.host, self._spell):
            return
        self.host, self.match, self._spell = host, beat.match, beat.claim.spell
        self.joined, self.turned_away = False, None
        self.replica.version, self._serial, self._early = 0, 0, []
        self._drop_pending()
        self.join()

    def resume_after_sleep(self, slept: float) -> None:
        self.away_since = min(self.local.now, self.away_since + slept)

    def tick(self) -> None:
        now = self.local.now
        if self.beat:
            self.away_since, self.has_had_host = now, True
            if now >= self._ask_at:
                self.join()
            if now >= self._repeat_at:
                self._repeat_action()

    def _patience(self) -> float:
        peer = self.local.transport.peers.current.get(self.host)
        return REPEAT if peer and peer.path != "relay" else RELAY_REPEAT

    def watch(self, only: bool) -> None:
        """Ask to be let in to this match with no seat, or with seats again."""
        self._watches = self.match if only else None
        self.join()

    def reseat(self) -> None:
        self._reseats = True
        self.watch(only=False)

    def join(self) -> None:
        local, beat, state = self.local, self.beat, self.local.state
        self._ask_at = inf
        if not (beat and beat.claim):
            return
        is_own_match = self.match == local.match
        join = Join(
            spell=self._spell,
            name=state.name,
            face=state.face,
            sitters=() if self._watches == self.match else state.sitters,
            reseat=self._reseats,
            held=self.replica.held(self.match),
            views=self.replica.views() if beat.claim.gathering and is_own_match else {},
            token=state.token if beat.claim.wants_token else "",
        )
        local.send(self.host, join)
        if self._pending:
            self._repeat_at = local.now

    def ask_soon(self) -> None:
        """Say what is held, since messages may have been lost."""
        self._ask_at = self.local.now

    def hear(self, beat: Heartbeat) -> None:
        """Ask again if the host's heartbeat shows that something was lost."""
        if not beat.claim or beat.claim.spell != self._spell:
            return
        finished = self.joined and self.local.phase == "finished" and beat.claim.sent is not None
        if finished or (self.joined and beat.claim.sent == self.replica.held(self.match)):
            self._ask_at = inf if self._ask_at > self.local.now else self._ask_at
        elif not (self.turned_away and self._ask_at < inf):
            self._ask_at = min(self._ask_at, self.local.now + OVERTAKEN)

    def receive(self, device: str, message: Message) -> None:
        if device != self.host:
            raise ValueError("not from the host")
        if isinstance(message, Sync):
            self._on_sync(message)
        elif isinstance(message, TurnedAway):
            self.turned_away, self.joined = message, False
            self._ask_at = self.local.now + 3 * self._patience()
        elif isinstance(message, React):
            self.local.news.append(message)
        else:
            raise ValueError("not for a guest")

    def _on_sync(self, sync: Sync) -> None:
        if sync.spell != self._spell or sync.serial <= self._serial or self.match is None:
            raise ValueError("late")
        try:
            self.replica.take(self.host, self.match, sync)
        except Early:
            self._early = [*self._early[-7:], sync]
            self._ask_at = min(self._ask_at, self.local.now + OVERTAKEN)
            return
        self._serial, self.joined, self.turned_away, self._ask_at = sync.serial, True, None, inf
        latest, pending, self._reseats = self.replica.latest, self._pending, False
        if pending and (pending.segment != sync.held.segment or not latest):
            self._drop_pending()
        elif pending and latest and self._is_answered(pending):
            self._pending, self._repeat_at = None, inf
        early, self._early = sorted(self._early, key=lambda each: each.serial), []
        for each in early:
            if each.serial > self._serial:
                self._on_sync(each)

    def _is_answered(self, act: Act) -> bool:
        """Say whether the seat has had no turn, or another one, at some play since it acted."""
        offered = [update.actions.get(act.seat) for update in self.replica.since(act.plays)]
        return not offered or any(each != offered[0] for each in offered)

    def act(self, seat: int, action: Any) -> None:
        local = self.local
        assert local.journal
        held, written = (
            self.replica.held(local.match),
            local.journal.game.codecs.action.write(action),
        )
        self._pending = Act(segment=held.segment, plays=held.plays, seat=seat, action=written)
        self._tries, self._repeat_at = 0, local.now
        if self.beat:
            self._repeat_action()

    def _repeat_action(self) -> None:
        local = self.local
        self._repeat_at = local.now + self._patience()
        if not self._pending or self.match != local.match:
            self._repeat_at = inf
        elif self._tries >= TRIES:
            self._drop_pending()
        elif not (self._tries and local.transport.is_waiting(self.host)):
            self._tries += 1
            local.send(self.host, self._pending)

    def _drop_pending(self) -> None:
        """Give an action up, so that the screen offers the turn again."""
        if self._pending:
            self.local.news.append(Jumped())
        self._pending, self._repeat_at = None, inf

    def react(self, seat: int, reaction: int) -> None:
        self.local.chat(self.host, React(seat=seat, reaction=reaction))

    def with_host(self) -> list[str]:
        """List the other devices of this match that can hear a host of it."""
        local = self.local
        return [
            device
            for device, beat in local.heard().items()
            if beat.match == local.match and beat.host and local.is_seated(device, beat)
        ]

    def stranded_with(self) -> dict[str, int]:
        """Give the seated devices in earshot that have lost the host too, with their seats."""
        local, roster = self.local, self.local.state.roster
        return {
            device: max(beat.seat, min(roster.seats_of(device), default=0))
            for device, beat in local.heard().items()
            if roster and beat.match == local.match and beat.phase == "playing"
            if not (beat.host or beat.claim) and local.is_seated(device, beat)
        }

    def heir(self) -> int | None:
        """Give the seat that may carry on as host: the lowest present that is not far behind,
        once all have lost the host."""
        local = self.local
        if local.phase != "playing" or not (self.replica.latest and self.is_host_lost):
            return None
        host = local.transport.peers.current.get(local.state.host)
        deaf_host = host and host.is_present(local.now) and host.ping.deaf
        if self.with_host() or deaf_host:
            return None
        able = [
            (local.beats[d].plays, seat) for d, seat in self.stranded_with().items() if seat < 8
        ]
        able += [(local.plays, seat) for seat in local.seats]
        newest = max((plays for plays, _ in able), default=0)
        return min((seat for plays, seat in able if newest - plays <= BEHIND), default=None)
