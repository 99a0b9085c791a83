"""One game as a device knows it, and as it is saved: a header, and lines that only grow.

While the device is host the lines are a segment and its steps. While it is a guest they are the
updates that it was sent. A take-over changes from one to the other in the same save.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from algarabia.core.codec import fault
from algarabia.core.formats import Damaged, TooNew
from algarabia.core.game import AnyGame, Refused
from algarabia.match.guest_lines import GuestLines
from algarabia.match.host import Host, Moment
from algarabia.match.kinds import Games, kind_named
from algarabia.match.saves import ENTRY, SAVE, Header, Heard, Packed, Segment, Step, up_to_date
from algarabia.match.update import AnyUpdate, Seen, Update


def game_of(header: Header, games: Games) -> AnyGame:
    return kind_named(header.game, games).restore(header.settings)


class Journal:
    """One game's history on this device, and the lines of its save."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self.header = Header(game=game.name, settings=game.settings.model_dump(mode="json"))
        self.lines = [self.header.model_dump_json()]
        self.host: Host | None = None
        self._past: list[tuple[Host, Moment] | AnyUpdate] = []
        self._guest_lines = GuestLines(game)

    @classmethod
    def deal(cls, game: AnyGame, seed: int) -> "Journal":
        journal = cls(game)
        journal.begin(Host.deal(game, seed))
        return journal

    @classmethod
    def read(cls, lines: Sequence[str], games: Games) -> "Journal":
        """Replay a save, checking every line. Raises Damaged or TooNew."""
        lines = up_to_date(lines)
        header = SAVE.read(lines[0] if lines else "")
        number = 1
        try:
            journal = cls(game_of(header, games))
            for number, line in enumerate(lines[1:], start=2):  # noqa: B007
                journal._replay(ENTRY.read(json.loads(line)))
            if not journal._past:
                raise ValueError("it holds no position")
        except TooNew:
            raise
        except (ValueError, Refused, RecursionError) as error:
            raise Damaged(f"line {number}: {fault(error)}") from error
        journal.lines = list(lines)
        return journal

    def _replay(self, entry: Segment | Step | Seen | Heard | Packed) -> None:
        if isinstance(entry, Segment):
            self.host = Host(self.game, entry)
        elif not isinstance(entry, Step):
            self.host = None
            self._note(self._guest_lines.read(entry, self._last_seen))
        elif self.host:
            self.host.replay(entry)
        else:
            raise ValueError("a step follows no state")
        if self.host:
            self._note((self.host, self.host.now))

    def begin(self, host: Host) -> None:
        self.host = host
        self.lines.append(host.segment.model_dump_json())
        self._note((host, host.now))

    def act(self, seat: int, action: Any) -> None:
        if self.host is None:
            raise Refused("only the host applies actions")
        self.lines.append(self.host.act(seat, action).model_dump_json(exclude_defaults=True))
        self._note((self.host, self.host.now))

    def see(self, seen: Seen, update: AnyUpdate) -> None:
        """Record an update from the host, as it came and as it was read."""
        self.lines.append(self._guest_lines.write(seen, update, self._last_seen))
        self._note(update)
        self.host = None

    @property
    def _last_seen(self) -> AnyUpdate | None:
        return self._past[-1] if self._past and isinstance(self._past[-1], Update) else None

    def _note(self, entry: tuple[Host, Moment] | AnyUpdate) -> None:
        """Add an entry to the history. After a change of host play may resume from earlier: what
        lay beyond is dropped."""
        while self._past and _told(self._past[-1]).plays > _told(entry).plays:
            self._past.pop()
        self._past.append(entry)

    def take_back(self, actions: int) -> None:
        assert self.host
        assert 0 < actions < len(self.host.moments)
        del self.lines[-actions:], self._past[-actions:], self.host.moments[-actions:]

    @property
    def plays(self) -> int:
        return _told(self._past[-1]).plays if self._past else -1

    @property
    def winners(self) -> tuple[int, ...]:
        last = self._past[-1]
        return last.winners if isinstance(last, Update) else self.game.winners(last[1].state)

    def story(self) -> list[Any]:
        """List every event so far."""
        return [event for entry in self._past for event in _told(entry).events]

    def latest(self, seats: Iterable[int]) -> AnyUpdate:
        return next(self.updates(seats, last=1))

    def updates(self, seats: Iterable[int], last: int = 0) -> Iterator[AnyUpdate]:
        """Yield what these seats saw, from the start or for the last few."""
        held = tuple(seats)
        for entry in self._past[-last:]:
            yield entry if isinstance(entry, Update) else entry[0].update(held, entry[1])


def _told(entry: tuple[Host, Moment] | AnyUpdate) -> Moment | AnyUpdate:
    return entry if isinstance(entry, Update) else entry[1]
