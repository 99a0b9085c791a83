"""Brings two devices' books of results together, whenever their heartbeats show a difference."""

from math import inf

from algarabia.net.local import Local
from algarabia.net.messages import RESULTS_AT_ONCE, Index, Results
from algarabia.net.results import RoomName
from algarabia.net.transport import AT_REST, SOON

AGAIN = 10.0


class Gossip:
    def __init__(self, local: Local) -> None:
        self._local = local
        self._asked: dict[str, tuple[float, str]] = {}
        """When each device was last asked, and the two digests then."""

    def compare(self, device: str, digest: str) -> None:
        local, book = self._local, self._local.state.book
        when, digests = self._asked.get(device, (-inf, ""))
        is_new = digests != book.digest + digest
        if digest != book.digest and (is_new or local.now - when >= AGAIN):
            self._asked[device] = local.now, book.digest + digest
            keys = "".join(each.key for each in book.results)
            local.send(device, Index(name=book.name, keys=keys), SOON if is_new else AT_REST)

    def answer(self, device: str, index: Index) -> None:
        self.take(Results(name=index.name, results=()))
        book = self._local.state.book
        held = {index.keys[at : at + 16] for at in range(0, len(index.keys), 16)}
        lacking = [each for each in reversed(book.results) if each.key not in held]
        if lacking or index.name != book.name:
            results = Results(name=book.name, results=tuple(lacking[:RESULTS_AT_ONCE]))
            self._local.send(device, results, SOON)

    def take(self, message: Results) -> None:
        """Add the results that are genuine. Raises ValueError afterwards if any was not."""
        local, book = self._local, self._local.state.book
        held = {each.key for each in book.results}
        new = [each for each in message.results if each.key not in held]
        genuine = [each for each in new if each.is_genuine(local.identity)]
        local.note(book=book.merged(message.name, genuine))
        if len(genuine) < len(new):
            raise ValueError("a result is not signed by a host of its match")

    def rename(self, text: str) -> None:
        book = self._local.state.book
        name = RoomName(revision=min(10**9, book.name.revision + 1), text=text)
        self._local.note(book=book.merged(name, ()))
        self._local.transport.announce()
