"""A room's name and results. They only accumulate, so any two devices can merge theirs."""

import hashlib
import json
from collections.abc import Iterable
from functools import cached_property
from typing import Annotated

from pydantic import Field, StringConstraints, model_validator

from algarabia.core.model import Model
from algarabia.match.config import GameName
from algarabia.match.seats import Name
from algarabia.match.standings import Lineup, Person
from algarabia.match.update import Count, SeatNumber
from algarabia.net.charter import LONGEST_CHARTER, Charter, MatchId, entitles
from algarabia.net.identity import Code, Device, Identity, Signature

LONGEST_TITLE = 30
MOST_RESULTS = 10_000
Title = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_TITLE)]


class Finisher(Model):
    """Who had a seat when a match ended. A bot has no device."""

    name: Name
    device: Code
    person: SeatNumber
    """The first seat that the same person held."""


class MatchResult(Model):
    """How a match ended, signed by its host. With no winners, its host gave it up."""

    match: MatchId
    host: Device
    game: GameName
    seats: tuple[Finisher, ...] = Field(max_length=8)
    winners: tuple[SeatNumber, ...] = Field(max_length=8)
    scores: tuple[Count, ...] = Field(max_length=8)
    plays: Count
    people: int = Field(ge=0, le=8)
    """How many were there at the end."""
    when: int = Field(ge=0, le=10**11)
    charter: Charter = Field(max_length=LONGEST_CHARTER)
    signature: Signature = "0" * 128

    @model_validator(mode="after")
    def _seats_exist(self) -> "MatchResult":
        named = [*self.winners, *(seat.person for seat in self.seats)]
        if max(named, default=0) >= len(self.seats) or len(self.scores) not in (0, len(self.seats)):
            raise ValueError("it names a seat that was not at the table")
        return self

    @property
    def statement(self) -> str:
        """What is signed. It must never change, so it lists its fields one by one."""
        seats = [[seat.name, seat.device, seat.person] for seat in self.seats]
        facts = [self.winners, self.scores, self.plays, self.people, self.when]
        return json.dumps(["result", str(self.match), self.host, self.game, seats, *facts])

    @cached_property
    def key(self) -> str:
        return hashlib.sha256(self.statement.encode()).hexdigest()[:16]

    def is_genuine(self, checker: Identity) -> bool:
        signed = checker.verifies(self.host, self.statement, self.signature)
        return signed and entitles(self.charter, self.match, self.host, checker)


class RoomName(Model):
    """The room's name. Of two, the later revision holds, and then the later in the alphabet."""

    revision: Count = 0
    text: Title = ""


class RoomBook(Model):
    name: RoomName = RoomName.model_construct()
    results: tuple[MatchResult, ...] = Field(default=(), max_length=MOST_RESULTS)
    """In the order of their matches."""

    @cached_property
    def digest(self) -> str:
        """A short text that is the same on two devices only if their books are."""
        parts = [str(self.name.revision), self.name.text, *(each.key for each in self.results)]
        return hashlib.sha256("/".join(parts).encode()).hexdigest()[:12]

    @property
    def last_number(self) -> int:
        return self.results[-1].match.number if self.results else 0

    def merged(self, name: RoomName, results: Iterable[MatchResult]) -> "RoomBook":
        by_key = {each.key: each for each in (*results, *self.results)}
        ordered = sorted(by_key.values(), key=lambda each: (each.match.number, each.key))
        later = max(name, self.name, key=lambda each: (each.revision, each.text))
        if len(ordered) > MOST_RESULTS or (later, len(ordered)) == (self.name, len(self.results)):
            return self
        return RoomBook(name=later, results=tuple(ordered))

    def ends(self, match: MatchId, plays: int) -> bool:
        """Say whether a match that stands at this play is over: won, or given up from there on."""
        for each in reversed(self.results):
            if each.match.number < match.number:
                break
            if each.match == match and (each.winners or each.plays >= plays):
                return True
        return False

    def counted(self) -> list[MatchResult]:
        """List one result for each match that was won. If both halves of a split finished it,
        that is the one with more people, and then the lower host key."""
        by_match: dict[MatchId, list[MatchResult]] = {}
        for each in self.results:
            if each.winners:
                by_match.setdefault(each.match, []).append(each)
        return [min(some, key=lambda r: (-r.people, r.host, r.key)) for some in by_match.values()]

    def lineups(self) -> list[tuple[str, Lineup]]:
        """List who played each counted match, with its game."""
        counted, people = self.counted(), self._people()
        return [
            (result.game, Lineup([people.get(who) for who in _who(result)], result.winners))
            for result in counted
        ]

    def _people(self) -> dict[tuple[str, str], Person]:
        """Give each person their latest name. Two of one name who never sat together are one, with
        a new phone."""
        names: dict[tuple[str, str], str] = {}
        matches: dict[tuple[str, str], set[MatchId]] = {}
        for result in self.counted():
            for who, seat in zip(_who(result), result.seats, strict=True):
                if seat.device:
                    names[who] = seat.name
                    matches.setdefault(who, set()).add(result.match)
        people: dict[tuple[str, str], Person] = {}
        played: dict[Person, set[MatchId]] = {}
        for who, name in names.items():
            same = (
                p for p, own in played.items() if p.name == name != "" and not own & matches[who]
            )
            people[who] = next(same, Person(name, len(played)))
            played.setdefault(people[who], set()).update(matches[who])
        return people


def _who(result: MatchResult) -> list[tuple[str, str]]:
    """Identify each seat's person: the first on a device by the device, and the others by name."""
    devices = [seat.device for seat in result.seats]
    return [
        (seat.device, "" if devices.index(seat.device) == seat.person else seat.name)
        for seat in result.seats
    ]
