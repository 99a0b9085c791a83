"""A guest's copy of a match, kept in step by its host's `Sync` messages."""

from collections import deque
from typing import NamedTuple

from pydantic import JsonValue

from algarabia.core.delta import patched
from algarabia.match.journal import Journal, game_of
from algarabia.match.update import AnyUpdate, Seen
from algarabia.net.charter import MatchId
from algarabia.net.local import Local
from algarabia.net.messages import RECENT, Holdings, Sync
from algarabia.net.news import Jumped, NewHost, Rewound
from algarabia.net.roster import Roster
from algarabia.net.succession import Views


class Early(ValueError):
    """A message that builds on one that has not come, and may only have been overtaken."""


class _Known(NamedTuple):
    seen: Seen
    update: AnyUpdate


class Replica:
    def __init__(self, local: Local) -> None:
        self._local = local
        self.version = 0
        """Of the roster, in the present host's count."""
        self._recent: deque[_Known] = deque(maxlen=RECENT)
        if local.journal and local.journal.plays >= 0:
            update = local.journal.latest(local.seats)
            self._recent.append(_Known(Seen.of(update, local.journal.game), update))

    @property
    def latest(self) -> AnyUpdate | None:
        return self._recent[-1].update if self._recent and self._local.journal else None

    def held(self, match: MatchId | None) -> Holdings:
        """Say what this device has of a match."""
        roster, latest = self._local.state.roster, self.latest
        if not (roster and roster.match == match and latest):
            return Holdings(roster=self.version)
        seats = tuple(sorted(seat for seat in latest.views if seat >= 0))
        return Holdings(
            roster=self.version, segment=roster.segment, plays=latest.plays, seats=seats
        )

    def since(self, plays: int) -> list[AnyUpdate]:
        """List the updates from this play on, if it is still at hand."""
        updates = [update for _, update in self._recent if update.plays >= plays]
        return updates if updates and updates[0].plays == plays else []

    def views(self) -> Views:
        """Give this device's seats' recent views, by play."""
        return {
            seen.plays: {seat: view for seat, view in seen.views.items() if seat >= 0}
            for seen, _ in self._recent
        }

    def take(self, host: str, match: MatchId, sync: Sync) -> None:
        """Apply a message whole, or raise ValueError and change nothing."""
        local, held = self._local, self.held(match)
        roster = sync.roster or (local.state.roster if sync.held.roster == self.version else None)
        if roster is None:
            raise Early("it builds on a roster that has not come")
        if roster.match != match or roster.segment != sync.held.segment:
            raise ValueError("it is not of the match that its host claims")
        if match == local.match and local.phase == "finished":
            self._keep_result(roster, sync)
            return
        if match == local.match and local.phase == "playing" and not roster.is_dealt:
            raise ValueError("it takes back a deal")
        journal = self._journal_for(match, sync, held)
        known = self._read(sync, held, journal, roster) if journal else []
        local.check(roster, journal)

        self._tell_of_change(host, roster, held)
        if journal is not local.journal:
            local.leave_match()
            local.journal = journal
            self._recent.clear()
        self.version = sync.held.roster
        local.note(host=host, roster=roster, token="")
        for each in known:
            self._keep(each, sync.follows is not None)

    def _keep_result(self, roster: Roster, sync: Sync) -> None:
        """Take only who is present, since nothing changes a finished match."""
        own = self._local.state.roster
        assert own
        self._local.note(roster=own.but(members=roster.members))
        self.version = sync.held.roster

    def _journal_for(self, match: MatchId, sync: Sync, held: Holdings) -> Journal | None:
        local = self._local
        if not sync.held.segment:
            return None
        if held.segment:
            return local.journal
        if sync.header is None:
            raise Early("it builds on a deal that has not come")
        if local.shelved and local.shelved[0] == match and local.shelved[1].header == sync.header:
            return local.shelved[1]
        return Journal(game_of(sync.header, local.games))

    def _read(self, sync: Sync, held: Holdings, journal: Journal, roster: Roster) -> list[_Known]:
        """Read the updates, which must leave this device with its own seats' latest."""
        seats, whole = roster.seats_of(self._local.device), list(sync.seen)
        if sync.follows is None:
            numbers = [sync.held.plays]
        else:
            numbers = [*range(sync.follows + 1, sync.held.plays + 1)[: len(whole) + 1]]
            same_line = (held.segment, held.seats) == (sync.held.segment, seats)
            if not same_line or sync.follows > held.plays:
                raise Early("it builds on plays that have not come")
            whole = self._completed([seen for seen in whole if seen.plays > held.plays])
            numbers = [number for number in numbers if number > held.plays]
        if [seen.plays for seen in whole] != numbers:
            raise ValueError("its plays are not those that it announces")
        if any(tuple(sorted(seen.views))[1:] != seats for seen in whole):
            raise ValueError("the views are not of this device's seats")
        return [_Known(seen, seen.read(journal.game)) for seen in whole]

    def _completed(self, changes: list[Seen]) -> list[Seen]:
        views: dict[int, JsonValue] = self._recent[-1].seen.views
        whole = []
        for seen in changes:
            views = {seat: patched(views.get(seat), patch) for seat, patch in seen.views.items()}
            whole.append(seen.model_copy(update={"views": views}))
        return whole

    def _keep(self, known: _Known, follows: bool) -> None:
        local, latest, update = self._local, self.latest, known.update
        assert local.journal
        if not follows:
            if latest and (latest.plays, latest.views) == (update.plays, update.views):
                self._recent[-1] = _Known(known.seen, latest)
                return
            self._recent.clear()
        local.journal.see(*known)
        local.news.append(update if follows else Jumped())
        self._recent.append(known)

    def _tell_of_change(self, host: str, roster: Roster, had: Holdings) -> None:
        local, old = self._local, self._local.state.roster
        if old is None or old.match != roster.match or not had.segment:
            return
        forked = had.segment != roster.segment
        was_bound = not 0 < len(local.state.host) < 64
        if host != local.state.host and (was_bound or roster.taken_over_at != old.taken_over_at):
            parted = max(old.taken_over_at, roster.taken_over_at)
            local.news.append(NewHost(max(0, had.plays - parted) if forked else 0))
        elif forked and had.plays > roster.resumed_at:
            local.news.append(Rewound(had.plays - roster.resumed_at))
