"""Keeps a team quiz, so that neither a reload nor a closed tab loses it."""

from contextlib import suppress

from algarabia.core.formats import Unreadable
from algarabia.shell.ports import StorageFailed, Store
from algarabia.words.addon import WordServices
from algarabia.words.teams.contest import CONTEST, Contest


class ContestKeeper:
    """One link's quiz. A tab has its own as a draft, and the device has the last that was begun."""

    def __init__(self, link: str, store: Store, uses: WordServices) -> None:
        self._key, self._store, self._uses = f"contest/{link}", store, uses
        self._slot = uses.display.draft(self._key, Contest)
        self.last: Contest | None = None
        """The last that was finished, whose result can be seen again from set-up."""

    async def read(self) -> Contest | None:
        """Give what to go on with. After a finished quiz that is its set-up, but for a reload."""
        stored, own = None, self._slot.read()
        with suppress(StorageFailed, Unreadable):
            stored = CONTEST.read(await self._store.get(self._key) or "")
        self.last = stored if stored and stored.stage == "over" else None
        contest = own or stored
        if contest and contest.stage == "over" and (own is None or self._uses.display.started):
            return Contest(plan=contest.plan)
        return contest

    def keep(self, contest: Contest) -> None:
        self._slot.keep(contest)
        if contest.prompts:
            self.last = contest if contest.stage == "over" else None
            self._uses.background.spawn(self._write(contest))

    async def _write(self, contest: Contest) -> None:
        with suppress(StorageFailed):
            await self._store.write({self._key: contest.model_dump_json()})
