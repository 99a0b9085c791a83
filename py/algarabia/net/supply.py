"""What a host sends one guest: whatever it lacks, and again if that seems to have been lost."""

from dataclasses import dataclass

from algarabia.match.journal import Journal
from algarabia.match.update import Seen
from algarabia.net.messages import CATCH_UP, Holdings, Sync
from algarabia.net.peers import Peer
from algarabia.net.roster import Roster


@dataclass
class Guest:
    """A device that has shown its token on this link."""

    peer: Peer
    sent: Holdings
    said: Holdings | None = None
    reacted: float = float("-inf")

    def hear(self, held: Holdings) -> None:
        """A beat may cross what was sent, so only the same report twice shows a loss."""
        if held == self.said:
            self.sent = held
        self.said = held


def sync_for(
    had: Holdings, wanted: Holdings, roster: Roster, journal: Journal | None, serial: int
) -> Sync:
    sync = Sync(
        term=wanted.roster[0],
        serial=serial,
        held=wanted,
        roster=roster if had.roster != wanted.roster else None,
    )
    if not (journal and journal.host and wanted.deal):
        return sync
    host, missed = journal.host, wanted.plays - had.plays
    same_line = (had.deal, had.segment, had.seats) == (wanted.deal, wanted.segment, wanted.seats)
    follows = same_line and 0 <= missed <= min(CATCH_UP, len(host.moments) - 1)
    moments = (
        host.moments[len(host.moments) - missed :] if follows else [host.now._replace(events=())]
    )
    return sync.model_copy(
        update={
            "header": journal.header if had.deal != wanted.deal else None,
            "follows": had.plays if follows else None,
            "seen": tuple(
                Seen.of(host.update(wanted.seats, each), journal.game) for each in moments
            ),
        }
    )
