"""What a host sends one guest: whatever it lacks, as changes where that can be."""

from dataclasses import dataclass

from pydantic import JsonValue

from algarabia.core.delta import difference
from algarabia.match.journal import Journal
from algarabia.match.update import Seen
from algarabia.net.messages import CATCH_UP, Holdings, Sync
from algarabia.net.roster import Roster


@dataclass
class Guest:
    """A device that has joined this spell of hosting."""

    sent: Holdings
    views: dict[int, JsonValue] | None = None
    """The views of `sent.plays`, if they are at hand."""
    reacted: float = float("-inf")

    def catch_up(self, sync: Sync, roster: Roster, journal: Journal | None) -> Sync:
        """Fill a message with all that lies between what was sent and what it says is held."""
        had, wanted, self.sent = self.sent, sync.held, sync.held
        sync = sync.model_copy(update={"roster": roster if had.roster != wanted.roster else None})
        if not (journal and journal.host and wanted.segment):
            return sync
        host, missed = journal.host, wanted.plays - had.plays
        same_line = (had.segment, had.seats) == (wanted.segment, wanted.seats)

        def seen_at(back: int) -> Seen:
            return Seen.of(host.update(wanted.seats, host.moments[-1 - back]), journal.game)

        if not (same_line and 0 <= missed <= min(CATCH_UP, len(host.moments) - 1)):
            whole = seen_at(0).model_copy(update={"events": ()})
            self.views, header = whole.views, None if had.segment else journal.header
            return sync.model_copy(update={"header": header, "seen": (whole,)})
        changes = []
        for back in reversed(range(missed)):
            before, seen = self.views or seen_at(back + 1).views, seen_at(back)
            self.views = seen.views
            views = {seat: difference(before[seat], view) for seat, view in seen.views.items()}
            changes.append(seen.model_copy(update={"views": views}))
        return sync.model_copy(update={"follows": had.plays, "seen": tuple(changes)})
