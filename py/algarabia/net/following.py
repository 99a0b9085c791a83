"""A guest: it finds its host, keeps up with it, and can carry on when the host is lost."""

from collections import deque
from typing import TYPE_CHECKING, Any

from algarabia.match.journal import Journal, game_of
from algarabia.match.update import AnyUpdate, Seen
from algarabia.net.messages import (
    RECENT,
    Act,
    Heartbeat,
    Holdings,
    Join,
    Message,
    React,
    Sync,
    TurnedAway,
)
from algarabia.net.news import Jumped, NewHost, News
from algarabia.net.peers import AWAY, LONGEST, LOST, SLOW, Peer, after_sleep
from algarabia.net.roster import Roster

if TYPE_CHECKING:
    from algarabia.net.node import Node

TRIES = 4
"""Beats of a present host for which an action is repeated, before it is taken as refused."""


class Following:
    def __init__(self, node: "Node") -> None:
        self.node = node
        self.host: Peer | None = None
        self.heard = node.now
        """When a host was last heard, or else when this began."""
        self.turned_away = ""
        self.joined = False
        self.recent: deque[AnyUpdate] = deque(maxlen=RECENT)
        self._has_had_host = False
        self._last = (0, 0)
        self._roster = (0, 0)
        self._pending: Act | None = None
        self._tries = 0
        if node.journal and node.journal.plays >= 0:
            self.recent.append(node.journal.latest(node.seats))

    def is_host(self, peer: Peer) -> bool:
        return peer is self.host

    @property
    def silence(self) -> float:
        return self.node.now - self.heard

    @property
    def has_host(self) -> bool:
        return self.host is not None and self.silence < AWAY

    @property
    def is_with_host(self) -> bool:
        return self.joined and self.host is not None and self.silence < SLOW

    def resume_after_sleep(self, slept_at: float) -> None:
        self.heard = after_sleep(self.heard, slept_at, self.node.now)

    def tick(self) -> None:
        if self.host and self.node.peers.get(self.host.link) is not self.host:
            self.host = None

    def _held(self) -> Holdings:
        roster = self.node.state.roster
        if not (roster and self.recent):
            return Holdings(roster=self._roster)
        seats = tuple(sorted(seat for seat in self.recent[-1].views if seat >= 0))
        plays = self.recent[-1].plays
        return Holdings(
            roster=self._roster, deal=roster.deal, segment=roster.segment, plays=plays, seats=seats
        )

    def beat_for(self, peer: Peer) -> dict[str, object]:
        return {"held": self._held() if peer is self.host else None, "stranded": not self.has_host}

    def receive(self, peer: Peer, message: Message) -> None:
        if isinstance(message, Heartbeat):
            self._on_beat(peer, message)
            return
        if peer is not self.host:
            raise ValueError("not from the host")
        self.heard = self.node.now
        if isinstance(message, Sync):
            self._on_sync(peer, message)
        elif isinstance(message, TurnedAway):
            self.turned_away = message.reason
        elif isinstance(message, React):
            self.node.news.append(message)
        else:
            raise ValueError("not for a guest")

    def _on_beat(self, peer: Peer, beat: Heartbeat) -> None:
        if beat.claim is None:
            if peer is self.host:
                self.host, self._has_had_host = None, False  # It has given way to another.
            return
        if peer is not self.host and self._would_follow(beat):
            self.follow(peer)
        elif peer is self.host:
            self.heard = self.node.now
            if beat.claim.knows_you and beat.term >= self.node.state.term:
                self._repeat_action()
            else:
                self.join()

    def _would_follow(self, beat: Heartbeat) -> bool:
        """The token goes to whoever is followed, so a host that can be heard is never left."""
        state = self.node.state
        if self.host and self.silence < SLOW:
            return False
        if beat.device == state.host or not self.node.is_member(self.node.device):
            return True
        if not self.node.is_member(beat.device):
            return self.silence >= LOST
        patience = AWAY if beat.term > state.term else LOST
        return not self._has_had_host or self.silence >= patience

    def follow(self, peer: Peer) -> None:
        self.host, self.heard, self._has_had_host = peer, self.node.now, True
        self._last = self._roster = (0, 0)
        self.joined = False
        self.join()

    def join(self) -> None:
        if not (self.host and self.host.beat and self.host.beat.claim):
            return
        state = self.node.state
        join = Join(
            token=state.token,
            name=state.name,
            sitters=state.sitters,
            term=state.term,
            held=self._held(),
        )
        views = self.views() if self.host.beat.claim.gathering else {}
        while len(join.model_copy(update={"views": views}).model_dump_json()) > LONGEST:
            del views[min(views)]
        self.node.send(self.host, join.model_copy(update={"views": views}))

    def views(self) -> dict[int, dict[int, Any]]:
        """This device's seats' recent views, by play."""
        journal = self.node.journal
        return {
            update.plays: {
                seat: journal.game.codecs.view.write(view)
                for seat, view in update.views.items()
                if seat >= 0
            }
            for update in self.recent
            if journal
        }

    def _on_sync(self, host: Peer, sync: Sync) -> None:
        node, held = self.node, self._held()
        if (sync.term, sync.serial) <= self._last or sync.term < node.state.term:
            raise ValueError("late")
        roster = sync.roster or (node.state.roster if sync.held.roster == self._roster else None)
        if roster is None or (roster.deal, roster.segment) != (sync.held.deal, sync.held.segment):
            raise ValueError("it builds on a roster that never came")
        journal = self._journal_for(sync, held)
        updates = [seen.read(journal.game) for seen in sync.seen] if journal else []
        _check_order(sync, held, updates, roster.seats_of(node.device))
        node.check(roster, journal)

        self._tell_of_change(host, roster, held, sync.held)
        self._last, self._roster = (sync.term, sync.serial), sync.held.roster
        self.joined, self.turned_away = True, ""
        node.note(term=sync.term, host=host.device, roster=roster)
        if journal is not node.journal:
            node.journal = journal
            self.recent.clear()
        for seen, update in zip(sync.seen, updates, strict=False):
            if sync.follows is None and not self._has(update, held.segment == roster.segment):
                self.recent.clear()
                self._pending = None
                self._keep(seen, update, Jumped())
            elif update.plays > held.plays:
                self._keep(seen, update, update)

    def _has(self, update: AnyUpdate, same_segment: bool) -> bool:
        last = self.recent[-1] if self.recent and same_segment else None
        return last is not None and (last.plays, last.views) == (update.plays, update.views)

    def _keep(self, seen: Seen, update: AnyUpdate, news: News) -> None:
        assert self.node.journal
        self.node.journal.see(seen, update)
        self.node.news.append(news)
        self.recent.append(update)
        if self._pending and self._pending.seat not in update.actions:
            self._pending = None

    def _journal_for(self, sync: Sync, held: Holdings) -> Journal | None:
        if not sync.held.deal:
            return None
        if sync.held.deal == held.deal:
            return self.node.journal
        if sync.header is None:
            raise ValueError("it builds on a deal that never came")
        return Journal(game_of(sync.header, self.node.games))

    def _tell_of_change(self, host: Peer, roster: Roster, had: Holdings, has: Holdings) -> None:
        old = self.node.state.roster
        if old is None or old.opened != roster.opened or host.device == self.node.state.host:
            return
        parted = max(old.taken_over_at, roster.taken_over_at)
        forked = had.deal == has.deal and had.segment != has.segment
        self.node.news.append(NewHost(max(0, had.plays - parted) if forked else 0))

    def act(self, seat: int, action: Any) -> None:
        assert self.node.journal
        held, written = self._held(), self.node.journal.game.codecs.action.write(action)
        self._pending = Act(segment=held.segment, plays=held.plays, seat=seat, action=written)
        self._tries = 0
        self._repeat_action()

    def _repeat_action(self) -> None:
        if self._pending and self._tries >= TRIES:
            if self._pending.plays == self._held().plays:
                self.node.news.append(Jumped())
            self._pending = None
        if self._pending and self.host:
            self._tries += 1
            self.node.send(self.host, self._pending)

    def react(self, seat: int, reaction: int) -> None:
        if self.host:
            self.node.send(self.host, React(seat=seat, reaction=reaction))

    def stranded_with(self) -> list[str]:
        """The seated devices in earshot that have lost the host too."""
        roster = self.node.state.roster
        return [
            peer.device
            for peer in self.node.present()
            if roster and peer.beat and peer.beat.stranded and roster.seats_of(peer.device)
        ]

    def heir(self) -> int | None:
        """The seat that may carry on as host: the lowest present, once the host is lost."""
        node, roster = self.node, self.node.state.roster
        if self.silence < LOST or not (roster and self.recent) or self.recent[-1].winners:
            return None
        seats = (
            s for device in [node.device, *self.stranded_with()] for s in roster.seats_of(device)
        )
        return min(seats, default=None)


def _check_order(
    sync: Sync, held: Holdings, updates: list[AnyUpdate], seats: tuple[int, ...]
) -> None:
    """Raises ValueError unless the message leaves the guest with its seats' latest update."""
    same_line = (held.deal, held.segment, held.seats) == (sync.held.deal, sync.held.segment, seats)
    if not sync.held.deal:
        return
    if any(tuple(sorted(update.views))[1:] != seats for update in updates):
        raise ValueError("the views are not of this device's seats")
    if sync.follows is None:
        fits = len(updates) == 1
    else:
        numbers = list(range(sync.follows + 1, sync.held.plays + 1)[: len(updates) + 1])
        fits = same_line and sync.follows <= held.plays <= sync.held.plays
        fits = fits and [update.plays for update in updates] == numbers
    if not fits:
        raise ValueError("it builds on plays that never came")
