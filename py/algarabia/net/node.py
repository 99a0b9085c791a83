"""One device in a room: its transport, and its role as host or guest."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from algarabia.core.formats import TooNew
from algarabia.match.config import TableConfig, carried_over
from algarabia.match.journal import Journal
from algarabia.match.kinds import Games
from algarabia.net import election, seating, succession
from algarabia.net.charter import MOST_DEVICES
from algarabia.net.following import Following
from algarabia.net.gossip import Gossip
from algarabia.net.hosting import Hosting
from algarabia.net.identity import Crypto, Identity
from algarabia.net.local import Local, NodeState
from algarabia.net.messages import (
    Heartbeat,
    Index,
    Leave,
    Results,
    Signal,
    read_message,
    write_message,
)
from algarabia.net.news import Signalled
from algarabia.net.nostr import Envelopes
from algarabia.net.parcels import PROTOCOL, OtherProtocol
from algarabia.net.refusals import Refusals
from algarabia.net.relays import RelayPool
from algarabia.net.roster import Member, Roster
from algarabia.net.transport import NOW, SOON, Reached, Transport

ASLEEP = 3.0
"""A gap between ticks that means this device was asleep, and not that the others were silent."""
LONG_ASLEEP = 6.0
LONGEST_FROM_GUEST = 256 * 1024


class Node:
    """After each call: `flush`, store `state` and `journal`, and only then send the output. No
    guest may learn of a play that a reload could take back."""

    def __init__(
        self,
        state: NodeState,
        journal: Journal | None,
        *,
        secret: str,
        relays: Sequence[str],
        games: Games,
        crypto: Crypto,
        rng: Random,
        now: float,
        clock: float,
    ) -> None:
        state = state if state.key else state.but(key=rng.randbytes(32).hex())
        identity, pool = (
            Identity(crypto, state.key),
            RelayPool(relays, Envelopes(crypto, secret, rng), clock),
        )
        self.transport = Transport(identity, rng.randbytes(8).hex(), pool, self._heartbeat, now)
        self.local = local = Local(
            _bound(state, identity.device), journal, identity, self.transport, games, rng
        )
        self.device = identity.device
        self.refused = Refusals()
        self.other_protocol: int | None = None
        """The newest protocol that has been heard in the room, if it is not ours."""
        self.hidden = False
        self._gossip = Gossip(local)
        self._election = election.Election(local)
        self._serial = 0
        self._announced: object = None
        if local.phase == "playing" and journal is None and self._has_no_way_back():
            local.leave_match()
        resumes = local.state.host == self.device and (
            local.phase == "lobby" or (journal and journal.host)
        )
        self.role: Hosting | Following = Hosting(local) if resumes else Following(local)

    def _has_no_way_back(self) -> bool:
        """Say whether a match whose save is gone was this device's to host, or is over."""
        state = self.local.state
        return state.host == self.device or bool(
            state.roster and state.book.ends(state.roster.match, 0)
        )

    # What the links, the relays and the clock tell us.

    def link_up(self, link: str, now: float) -> None:
        self._advance(now)
        self.transport.link_up(link)

    def link_down(self, link: str, now: float) -> None:
        self._advance(now)
        self.transport.link_down(link)

    def from_link(self, link: str, frame: str, now: float) -> None:
        self._receive(self.transport.from_link, link, frame, now)

    def relay_opened(self, url: str, now: float) -> None:
        self._advance(now)
        self.transport.relays.opened(url, now)

    def relay_closed(self, url: str, now: float) -> None:
        self._advance(now)
        self.transport.relays.closed(url, now)

    def from_relay(self, url: str, frame: str, now: float) -> None:
        self._receive(self.transport.from_relay, url, frame, now)

    def network_changed(self, now: float) -> None:
        self._advance(now)
        self.transport.wake(now)
        self.transport.relays.reconnect(now)

    def flush(self, now: float) -> None:
        """Let time pass, and fill the transport's `frames` and its relays' `orders`."""
        self._advance(now)
        for _ in range(2):  # A change of path that the first round finds is acted on at once.
            self._decide()
            self.transport.flush()
            if not self.transport.inbox:
                return
            self._read_inbox()

    def _advance(self, now: float) -> None:
        transport = self.transport
        slept_at, transport.now = transport.now, now
        if now - slept_at > ASLEEP:
            transport.wake(slept_at)
            if isinstance(self.role, Hosting):
                self.role.resume_after_sleep()
            else:
                self.role.resume_after_sleep(now - slept_at)
        if now - slept_at > LONG_ASLEEP and not self.hidden:  # A hidden page is merely slowed.
            transport.relays.reconnect(now)

    def _receive(
        self, take: Callable[[str, str], None], source: str, frame: str, now: float
    ) -> None:
        """Take a frame. What is malformed, forged, too big or out of turn is refused."""
        self._advance(now)
        try:
            take(source, frame)
        except ValueError as error:
            self._refuse("", error)
        self._read_inbox()

    def _read_inbox(self) -> None:
        inbox, self.transport.inbox = self.transport.inbox, []
        for item in inbox:
            if isinstance(item, Reached):
                self._reached(item)
                continue
            try:
                self.take(*item)
            except ValueError as error:
                self._refuse(item.text, error)

    def _refuse(self, text: str, error: ValueError) -> None:
        self.refused.note(text, error)
        if isinstance(error, OtherProtocol | TooNew):  # An unknown game comes with an update.
            number = error.number if isinstance(error, OtherProtocol) else PROTOCOL + 1
            self.other_protocol = max(number, self.other_protocol or 0)

    def _reached(self, reached: Reached) -> None:
        if reached.is_new_run:
            self.local.beats.pop(reached.device, None)
            if isinstance(self.role, Hosting):
                self.role.lose(reached.device)
        elif isinstance(self.role, Following) and reached.device == self.role.host:
            self.role.ask_soon()

    def take(self, device: str, text: str) -> None:
        """Act on a message from a proven device. Raises ValueError."""
        local, role = self.local, self.role
        if len(text) > LONGEST_FROM_GUEST and not (
            isinstance(role, Following) and role.host == device
        ):
            raise ValueError("over the limit of size")
        message = read_message(text)
        if isinstance(message, Heartbeat):
            self._on_heartbeat(device, message)
        elif isinstance(message, Signal):
            local.news.append(Signalled(device, message))
        elif isinstance(message, Index):
            self._gossip.answer(device, message)
        elif isinstance(message, Results):
            self._gossip.take(message)
        else:
            role.receive(device, message)

    def _on_heartbeat(self, device: str, beat: Heartbeat) -> None:
        local, role = self.local, self.role
        if device in local.beats and beat.serial <= local.beats[device].serial:
            return
        local.beats[device] = beat
        self._gossip.compare(device, beat.book)
        if isinstance(role, Following):
            if device == role.host:
                role.hear(beat)
        elif beat.claim or beat.host not in ("", self.device):
            role.lose(device)

    def _decide(self) -> None:
        local = self.local
        self.role = role = self._election.role_after(self.role)
        role.tick()
        roster, following = local.state.roster, isinstance(role, Following)
        missing = roster and local.phase != "finished" and any(each.away for each in roster.members)
        stranded = isinstance(role, Following) and not role.beat and local.phase == "playing"
        self.transport.seeking = bool(missing or stranded or not self.transport.present())
        # Peers act on these, so they are told of a change without waiting for the next beat.
        standing = (
            local.match,
            local.phase,
            following or role,
            stranded,
            self.hidden and not following,
        )
        if standing != self._announced:
            self._announced = standing
            self.transport.announce(SOON if following else NOW)

    def _heartbeat(self, device: str) -> str:
        local, role = self.local, self.role
        self._serial += 1
        claim = role.claim(device) if isinstance(role, Hosting) else None
        if claim and self._election.overrules(device):
            claim = claim.model_copy(update={"overrules_you": True})
        can_host = local.phase != "playing" or local.journal is not None
        beat = Heartbeat.model_construct(
            serial=self._serial,
            name=local.state.name,
            book=local.state.book.digest,
            match=local.match,
            phase=local.phase,
            plays=local.plays,
            seat=min(local.seats, default=8) if can_host else 8,
            claim=claim,
            host=role.host if isinstance(role, Following) and role.beat else "",
            hidden=self.hidden,
        )
        return write_message(beat)

    # What the people here do.

    def open_match(self, config: TableConfig, is_open: bool = False) -> Hosting:
        """Open the room's next lobby, with this device in the seats that `config` gives it."""
        owners = tuple(self.device if n in config.here else "" for n in range(len(config.seats)))
        own = Member(id=self.device, name=self.local.state.name)
        return self._open(
            Roster(
                match=self._election.next_id(),
                **dict(config),
                owners=owners,
                members=(own,),
                is_open=is_open,
            )
        )

    def open_rematch(self, is_open: bool = False) -> Hosting:
        """Open the next lobby with the seats and rules of the match that has just finished."""
        roster, journal = self.local.state.roster, self.local.journal
        assert roster
        assert journal
        wins = roster.wins or (0,) * len(roster.seats)
        tally = [count + (seat in journal.winners) for seat, count in enumerate(wins)]
        own = () if roster.member(self.device) else (Member(id=self.device),)
        return self._open(
            roster.but(
                match=self._election.next_id(),
                members=(*own, *roster.members)[:MOST_DEVICES],
                wins=carried_over(tally, roster.best_of),
                charter=(),
                is_open=is_open or bool(roster.free_seats()),
                **dict.fromkeys(("resumed_at", "taken_over_at"), 0),
                segment="",
            )
        )

    def _open(self, roster: Roster) -> Hosting:
        local, role = self.local, self.role
        if isinstance(role, Hosting) and local.phase == "playing" and not role.is_gathering:
            role.record_result()
        local.leave_match()
        local.note(roster=seating.with_face(roster, self.device, local.state.face))
        self.role = self._election.opened(Hosting(local))
        return self.role

    def take_over(self) -> None:
        """Carry on as host, if this device is the heir."""
        local, guest = self.local, self.role
        if isinstance(guest, Following) and guest.heir() in local.seats:
            until, views = local.now + succession.GATHERING, {self.device: guest.replica.views()}
            self.role = Hosting(local, succession.Gathering(until, [*guest.stranded_with()], views))
            self.role.has_played = True

    def leave_match(self) -> None:
        """Leave a match that is being played, for whatever else is going on in the room."""
        self.local.leave_match()
        self.role = Following(self.local)

    def act(self, seat: int, action: Any) -> None:
        self.role.act(seat, action)

    def react(self, reaction: int) -> None:
        if self.local.seats:
            self.role.react(self.local.seats[0], reaction)

    def introduce(self, name: str, sitters: Sequence[str]) -> None:
        """Change this device's name, or who plays on it."""
        self.local.note(name=name, sitters=tuple(sitters))
        if isinstance(self.role, Hosting):
            self.role.change(seating.renaming(self.role.roster, self.device, name), SOON)
        else:
            self.role.watch(only=False)

    def choose_face(self, face: int) -> None:
        self.local.note(face=face)
        if isinstance(self.role, Hosting):
            self.role.change(seating.with_face(self.role.roster, self.device, face), SOON)
        else:
            self.role.join()

    def reseat(self, sitters: Sequence[str]) -> None:
        """Change who plays on this device: at once in a lobby, and else from the next match."""
        self.local.note(sitters=tuple(sitters))
        self.role.reseat()

    def rename_room(self, text: str) -> None:
        self._gossip.rename(text)

    def say_goodbye(self, gives_up_seat: bool) -> None:
        if gives_up_seat and isinstance(self.role, Following):
            self.local.send(self.role.host, Leave())
        self.transport.say_goodbye()


def _bound(state: NodeState, device: str) -> NodeState:
    """Put this device's key in the place of its token, in its own record from format 1."""
    if not (state.token and state.roster):
        return state
    roster = seating.binding(state.roster, state.token, device)
    was_host = state.host == device or bool(
        state.roster.member(state.host) and not roster.member(state.host)
    )
    return state.but(roster=roster, host=device if was_host else state.host)
