"""A host: it admits guests, applies their actions, and keeps each of them up to date."""

from typing import Any

from algarabia.core.game import OVERDUE, STAND_IN, TABLE, AnyGame, Refused
from algarabia.match.journal import Journal
from algarabia.match.kinds import kind_named
from algarabia.match.seats import person_at
from algarabia.net import seating
from algarabia.net.charter import granting
from algarabia.net.local import Local
from algarabia.net.messages import (
    Act,
    Claim,
    Holdings,
    Join,
    Leave,
    Message,
    React,
    Results,
    Sync,
    TurnedAway,
)
from algarabia.net.news import Jumped, NewHost, Rewound
from algarabia.net.results import Finisher, MatchResult
from algarabia.net.roster import Roster
from algarabia.net.succession import Gathering
from algarabia.net.supply import Guest
from algarabia.net.transport import LATER, NOW, SOON

BETWEEN_REACTIONS = 1.0


class Hosting:
    def __init__(self, local: Local, gathering: Gathering | None = None) -> None:
        self.local = local
        self.spell = local.new_code()
        self.guests: dict[str, Guest] = {}
        self.has_played = False
        self._gathering = gathering
        self._awaited_since: dict[int, float] = {}
        self._version = self._serial = 1
        self._lost_line = ""
        local.note(host=local.device)
        if local.phase == "playing" and not gathering:
            # What was stored may fall short of what was sent, so this is another line of play.
            self._lost_line = self.roster.segment
            local.note(roster=self.roster.but(segment=local.new_code(), resumed_at=local.plays))
        self._note_awaited()

    @property
    def roster(self) -> Roster:
        assert self.local.state.roster
        return self.local.state.roster

    @property
    def is_gathering(self) -> bool:
        return self._gathering is not None

    def change(self, roster: Roster, wait: float = NOW) -> None:
        local, had = self.local, self.local.seats
        if roster.is_dealt:
            seated = {owner for owner in roster.owners if len(owner) == 64}
            charter = granting(roster.charter, roster.match, seated, local.identity)
            roster = roster if charter is roster.charter else roster.but(charter=charter)
        if roster != self.roster:
            local.note(roster=roster)
            self._version += 1
        if local.journal and local.seats != had:
            local.news.append(Jumped())
        self._supply(wait)

    def resume_after_sleep(self) -> None:
        self._awaited_since = dict.fromkeys(self._awaited_since, self.local.now)

    def tick(self) -> None:
        if self._gathering and self._gathering.is_done(self.local.now):
            self._resume(self._gathering)
        present = {peer.device for peer in self.local.transport.present()}
        for device in self.guests.keys() - present:
            del self.guests[device]
        roster = seating.with_presence(self.roster, self.is_here)
        if roster is not self.roster:
            self.change(roster, SOON)

    def is_here(self, device: str) -> bool:
        return device == self.local.device or device in self.guests

    def people(self) -> int:
        return self.roster.people([self.local.device, *self.guests])

    def claim(self, device: str) -> Claim:
        roster, guest = self.roster, self.guests.get(device)
        return Claim.model_construct(
            spell=self.spell,
            people=self.people(),
            charter=() if roster.match.opener == self.local.device else roster.charter,
            sent=guest and guest.sent,
            gathering=self.is_gathering,
            wants_token=roster.has_old_ids,
            overrules_you=False,
        )

    # Messages.

    def lose(self, device: str) -> None:
        """Stop counting a device that has reloaded, or follows another host."""
        self.guests.pop(device, None)

    def receive(self, device: str, message: Message) -> None:
        guest = self.guests.get(device)
        if isinstance(message, Join):
            self._on_join(device, message)
        elif guest and isinstance(message, Leave):
            del self.guests[device]
            if not self.roster.is_dealt:
                self.change(seating.leaving(self.roster, device))
        elif not (guest and isinstance(message, Act | React)):
            raise ValueError("not a guest's message")
        elif message.seat not in self.roster.seats_of(device):
            raise ValueError("not its seat")
        elif isinstance(message, Act):
            self._on_act(message)
        elif self.local.now - guest.reacted >= BETWEEN_REACTIONS:
            guest.reacted = self.local.now
            self.react(message.seat, message.reaction)

    def _on_join(self, device: str, join: Join) -> None:
        if join.spell != self.spell:
            raise ValueError("for an earlier spell of hosting")
        local, roster = self.local, self.roster
        roster = seating.binding(roster, join.token, device) if join.token else roster
        admitted = self._admitting(roster, device, join)
        if isinstance(admitted, TurnedAway):
            local.send(device, admitted)
            return
        self.guests[device] = Guest(join.held.but(roster=0))
        if self._gathering:
            own = admitted.seats_of(device)
            self._gathering.offers[device] = {
                plays: {seat: view for seat, view in views.items() if seat in own}
                for plays, views in join.views.items()
            }
        if join.held.segment == self._lost_line != "" and join.held.plays > roster.resumed_at:
            local.news.append(Rewound(join.held.plays - roster.resumed_at))
            self._lost_line = ""
        self.change(seating.with_presence(admitted, self.is_here))

    def _admitting(self, roster: Roster, device: str, join: Join) -> Roster | TurnedAway:
        most_seats = kind_named(roster.game, self.local.games).seats_under(roster.rules)[-1]
        admitted = seating.admitting(roster, device, join, most_seats)
        return (
            seating.with_face(admitted, device, join.face)
            if isinstance(admitted, Roster)
            else admitted
        )

    def reseat(self) -> None:
        """Seat this device's own people afresh."""
        state = self.local.state
        own = Join(
            spell="",
            name=state.name,
            face=state.face,
            sitters=state.sitters,
            reseat=True,
            held=Holdings(),
        )
        admitted = self._admitting(self.roster, self.local.device, own)
        if isinstance(admitted, Roster):
            self.change(admitted)

    def _on_act(self, act: Act) -> None:
        host = self.local.journal and self.local.journal.host
        if not host or self._gathering or act.segment != self.roster.segment:
            raise ValueError("of another game")
        if not host.is_still_turn(act.seat, act.plays):
            raise ValueError("a repeat, or late")
        try:
            self.act(act.seat, host.game.codecs.action.read(act.action))
        except Refused as error:
            raise ValueError(str(error)) from None

    def _supply(self, wait: float) -> None:
        local, roster = self.local, self.roster
        for device, guest in self.guests.items() if not self._gathering else ():
            wanted = Holdings(roster=self._version)
            if local.journal and roster.is_dealt:
                seats = roster.seats_of(device)
                wanted = wanted.but(segment=roster.segment, plays=local.plays, seats=seats)
            if guest.sent != wanted:
                self._serial += 1
                sync = Sync(spell=self.spell, serial=self._serial, held=wanted)
                local.send(device, guest.catch_up(sync, roster, local.journal), wait)

    # The game.

    def deal(self, game: AnyGame, seed: int, roster: Roster | None = None) -> None:
        """Begin the game, with these last changes to the lobby."""
        local = self.local
        local.journal = Journal.deal(game, seed)
        local.news.append(Jumped())
        self._note_awaited()
        self.change((roster or self.roster).but(segment=local.new_code(), is_open=False))

    def _resume(self, gathering: Gathering) -> None:
        local, self._gathering = self.local, None
        assert local.journal
        had = local.plays
        local.journal.begin(gathering.resume(local.journal.game, local.rng.getrandbits(62)))
        local.news += [NewHost(had - local.plays), Jumped()]
        self._note_awaited()
        at = local.plays
        self.change(self.roster.but(segment=local.new_code(), resumed_at=at, taken_over_at=at))

    def act(self, seat: int, action: Any) -> None:
        local, turn = self.local, self.bot_turn()
        if local.journal is None or self._gathering:
            raise Refused("no game is under way")
        local.journal.act(seat, action)
        update = local.journal.latest((*local.seats, TABLE))
        local.news.append(update)
        by_bot = turn is not None and turn[0] == seat
        self.has_played |= not by_bot
        self._awaited_since.pop(seat, None)
        self._note_awaited(local.journal.game.time_to_show(update.events))
        self._supply(LATER if by_bot and self.bot_turn() else NOW)  # Bots' turns go together.
        if local.journal.winners:
            self.record_result()

    def record_result(self) -> None:
        """Sign the match's result and tell the room. Before its end, that gives it up."""
        local, roster, journal = self.local, self.roster, self.local.journal
        assert journal
        assert journal.host
        people = [person_at(roster.seats, seat) for seat in range(len(roster.seats))]
        result = MatchResult(
            match=roster.match,
            host=local.device,
            game=roster.game,
            seats=tuple(
                Finisher(name=roster.seats[person].name, device=owner, person=person)
                for person, owner in zip(people, roster.owners, strict=True)
            ),
            winners=journal.winners,
            scores=journal.game.scores(journal.host.now.state),
            plays=journal.plays,
            people=self.people(),
            when=min(10**11, max(0, round(local.now + local.transport.relays.clock))),
            charter=() if roster.match.opener == local.device else roster.charter,
        )
        result = result.but(signature=local.identity.sign(result.statement))
        book = local.state.book
        local.note(book=book.merged(book.name, [result]))
        for peer in local.transport.present():
            local.send(peer.device, Results(name=book.name, results=(result,)))

    def _note_awaited(self, grace: float = 0) -> None:
        journal, since = self.local.journal, self._awaited_since
        awaited = journal.latest(()).awaited if journal and not self._gathering else ()
        self._awaited_since = {seat: since.get(seat, self.local.now + grace) for seat in awaited}

    def bot_turn(self) -> tuple[int, str] | None:
        roster = self.roster
        for seat, since in self._awaited_since.items():
            if roster.seats[seat].bot or seat in roster.stand_ins:
                return seat, roster.seats[seat].bot or STAND_IN
            if roster.timer and self.local.now - since >= roster.timer:
                return seat, OVERDUE
        return None

    def react(self, seat: int, reaction: int) -> None:
        message = React(seat=seat, reaction=reaction)
        self.local.news.append(message)
        for device in self.guests:
            self.local.chat(device, message)

    def remove(self, device: str) -> None:
        if self.guests.pop(device, None):
            self.local.send(device, TurnedAway(reason="removed"))
        self.change(seating.removing(self.roster, device))
