"""A host: it admits guests, applies their actions, and keeps each of them up to date."""

from typing import TYPE_CHECKING, Any

from algarabia.core.game import TABLE, AnyGame, Refused
from algarabia.match.journal import Journal
from algarabia.net import seating, succession
from algarabia.net.following import Following
from algarabia.net.messages import Act, Claim, Heartbeat, Holdings, Join, Message, React, TurnedAway
from algarabia.net.news import Jumped, NewHost
from algarabia.net.peers import AWAY, SLOW, Peer
from algarabia.net.roster import Health, Roster, device_of
from algarabia.net.succession import Gathering
from algarabia.net.supply import Guest, sync_for

if TYPE_CHECKING:
    from algarabia.net.node import Node

STAND_IN = "normal"
BETWEEN_REACTIONS = 1.0


class Hosting:
    def __init__(self, node: "Node", gathering: Gathering | None = None) -> None:
        self.node = node
        self.guests: dict[str, Guest] = {}
        self._gathering = gathering
        self._overruled: dict[str, float] = {}
        self._awaited_since: dict[int, float] = {}
        self._version = self._serial = 1
        node.note(term=node.state.term + 1, host=node.device)
        self._note_awaited()

    @classmethod
    def take_over(cls, node: "Node") -> None:
        guest = node.role
        if isinstance(guest, Following) and guest.heir() in node.seats:
            until = node.now + succession.GATHERING
            node.role = cls(
                node, Gathering(until, guest.stranded_with(), {node.device: guest.views()})
            )
            node.beat()
            node.role.tick()

    @property
    def roster(self) -> Roster:
        assert self.node.state.roster
        return self.node.state.roster

    @property
    def is_gathering(self) -> bool:
        return self._gathering is not None

    def change(self, roster: Roster) -> None:
        had = self.node.seats
        if roster != self.roster:
            self.node.note(roster=roster)
            self._version += 1
        if self.node.journal and self.node.seats != had:
            self.node.news.append(Jumped())
        self._supply()

    def is_host(self, peer: Peer) -> bool:
        return False

    # Time.

    def resume_after_sleep(self, slept_at: float) -> None:
        self._awaited_since = dict.fromkeys(self._awaited_since, self.node.now)

    def tick(self) -> None:
        if self._gathering and self._gathering.is_done(self.node.now):
            self._resume(self._gathering)
        roster = seating.with_health(self.roster, self._health)
        if roster is not self.roster:
            self.change(roster)

    def _health(self, device: str) -> Health:
        guest = self.guests.get(device)
        if device == self.node.device:
            return "good"
        if guest is None or self.node.peers.get(guest.peer.link) is not guest.peer:
            return "away"
        silence = self.node.now - guest.peer.heard
        return "good" if silence < SLOW else "slow" if silence < AWAY else "away"

    def _claim(self, peer: Peer) -> Claim:
        node, roster = self.node, self.roster
        here = [member.id for member in roster.members if self._health(member.id) != "away"]
        return Claim(
            opened=roster.opened,
            people=roster.people(here),
            plays=node.journal.plays if node.journal else 0,
            seat=min(node.seats, default=8),
            knows_you=self._guest_at(peer) is not None,
            gathering=self.is_gathering,
            overrules_you=self._overruled.get(peer.device, 0) > node.now,
        )

    def beat_for(self, peer: Peer) -> dict[str, object]:
        return {"claim": self._claim(peer)}

    # Messages.

    def _guest_at(self, peer: Peer) -> Guest | None:
        guest = self.guests.get(peer.device)
        return guest if guest and guest.peer is peer else None

    def receive(self, peer: Peer, message: Message) -> None:
        guest = self._guest_at(peer)
        if isinstance(message, Heartbeat):
            self._on_beat(peer, guest, message)
        elif isinstance(message, Join):
            self._on_join(peer, message)
        elif not (guest and isinstance(message, Act | React)):
            raise ValueError("not a guest's message")
        elif message.seat not in self.roster.seats_of(peer.device):
            raise ValueError("not its seat")
        elif isinstance(message, Act):
            self._on_act(message)
        elif self.node.now - guest.reacted >= BETWEEN_REACTIONS:
            guest.reacted = self.node.now
            self.react(message.seat, message.reaction)

    def _on_beat(self, peer: Peer, guest: Guest | None, beat: Heartbeat) -> None:
        if guest and beat.held:
            guest.hear(beat.held)
            self._supply()
        elif guest:
            del self.guests[peer.device]  # It follows another host now, or is one.
        if beat.claim and self.node.is_member(peer.device) and not self._gathering:
            self._meet(peer, beat, beat.claim)

    def _meet(self, rival: Peer, beat: Heartbeat, theirs: Claim) -> None:
        """The lower id judges, so that two hosts never both give way. A later table needs no
        judge: its host may not know this one."""
        node, mine = self.node, self._claim(rival)
        if theirs.opened > mine.opened and node.device == self.roster.founder:
            raise ValueError("only this device opens a later table on its link")
        judges = node.device < rival.device
        if succession.beats(mine, theirs, self.roster.people(), tie=judges):
            self._outrank(beat.term)
            if judges:
                self._overruled[rival.device] = node.now + succession.VERDICT
        elif (
            theirs.opened > mine.opened
            or theirs.overrules_you
            or (judges and not mine.overrules_you)
        ):
            node.role = Following(node)
            node.role.follow(rival)
            node.beat()

    def _outrank(self, term: int) -> None:
        if term >= self.node.state.term:
            self.node.note(term=term + 1)
            self._supply()

    def _on_join(self, peer: Peer, join: Join) -> None:
        device = device_of(join.token)
        if peer.device not in ("", device) or device == self.node.device or join.term > 10**8:
            raise ValueError("not its token")
        if not peer.beat:
            self.node.beat_to(peer)
            return
        roster = seating.admitting(self.roster, device, join)
        if isinstance(roster, TurnedAway):
            self.node.send(peer, roster)
            return
        self.guests[device] = Guest(peer, join.held.model_copy(update={"roster": (0, 0)}))
        if self._gathering and join.held.segment == roster.segment:
            own = roster.seats_of(device)
            views = {
                n: {s: v for s, v in seen.items() if s in own} for n, seen in join.views.items()
            }
            self._gathering.offers[device] = views
        if join.term > self.node.state.term:
            self.node.note(term=join.term + 1)
        self.change(roster)
        self.tick()
        self.node.beat()

    def _on_act(self, act: Act) -> None:
        host = self.node.journal and self.node.journal.host
        if not host or self._gathering or act.segment != self.roster.segment:
            raise ValueError("of another game")
        if not host.is_still_turn(act.seat, act.plays):
            raise ValueError("a repeat, or late")
        try:
            self.act(act.seat, host.game.codecs.action.read(act.action))
        except Refused as error:
            raise ValueError(str(error)) from None

    def _supply(self) -> None:
        node, roster = self.node, self.roster
        for device, guest in self.guests.items() if not self._gathering else ():
            wanted = Holdings(roster=(node.state.term, self._version))
            if node.journal and roster.deal:
                game = {"deal": roster.deal, "segment": roster.segment, "plays": node.journal.plays}
                wanted = wanted.model_copy(update=game | {"seats": roster.seats_of(device)})
            if guest.sent != wanted and self._health(device) != "away":
                self._serial += 1
                node.send(
                    guest.peer, sync_for(guest.sent, wanted, roster, node.journal, self._serial)
                )
                guest.sent, guest.said = wanted, None

    # The game.

    def deal(self, game: AnyGame, seed: int) -> None:
        """The first game, or a rematch."""
        node, roster, wins = self.node, self.roster, self._tally()
        node.journal = Journal.deal(game, seed)
        node.news.append(Jumped())
        self._awaited_since = {}
        self._note_awaited()
        self.change(
            roster.but(deal=node.new_code(), segment=node.new_code(), taken_over_at=0, wins=wins)
        )

    def adjourn(self) -> None:
        """Back to the lobby, where seats can change."""
        wins, self.node.journal = self._tally(), None
        self._note_awaited()
        self.change(self.roster.but(deal="", segment="", stand_ins=(), wins=wins))

    def _tally(self) -> list[int]:
        winners = self.node.journal.winners if self.node.journal else ()
        wins = self.roster.wins or [0] * len(self.roster.seats)
        return [count + (seat in winners) for seat, count in enumerate(wins)]

    def _resume(self, gathering: Gathering) -> None:
        node, self._gathering = self.node, None
        assert node.journal
        had = node.journal.plays
        node.journal.begin(gathering.resume(node.journal.game, node.rng.getrandbits(62)))
        node.news += [NewHost(had - node.journal.plays), Jumped()]
        self._note_awaited()
        self.change(self.roster.but(segment=node.new_code(), taken_over_at=node.journal.plays))

    def act(self, seat: int, action: Any) -> None:
        node = self.node
        if node.journal is None or self._gathering:
            raise Refused("no game is under way")
        node.journal.act(seat, action)
        node.news.append(node.journal.latest((*node.seats, TABLE)))
        self._awaited_since.pop(seat, None)
        self._note_awaited()
        self._supply()

    def _note_awaited(self) -> None:
        journal, since = self.node.journal, self._awaited_since
        awaited = journal.latest(()).awaited if journal and not self._gathering else ()
        self._awaited_since = {seat: since.get(seat, self.node.now) for seat in awaited}

    def bot_turn(self) -> tuple[int, str] | None:
        roster = self.roster
        for seat, since in self._awaited_since.items():
            overdue = roster.timer and self.node.now - since >= roster.timer
            if roster.seats[seat].bot or seat in roster.stand_ins or overdue:
                return seat, roster.seats[seat].bot or STAND_IN
        return None

    def react(self, seat: int, reaction: int) -> None:
        message = React(seat=seat, reaction=reaction)
        self.node.news.append(message)
        for guest in self.guests.values():
            self.node.send(guest.peer, message)

    def remove(self, device: str) -> None:
        if guest := self.guests.pop(device, None):
            self.node.send(guest.peer, TurnedAway(reason="removed"))
        self.change(seating.removing(self.roster, device))
