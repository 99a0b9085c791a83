"""A Nostr relay with no I/O, as strict as the strictest public ones. It has one of these manners:

strict    refuses events over 64 KiB, dated over 60 s ago or 15 minutes ahead, or beyond 60 a
          minute and 720 an hour from a key; replays 300 s of events unless told `limit: 0`
stingy    also allows an address only 8 a minute
grudging  also allows an address 10 at once, and then 2 in 3 minutes
replays   replays whatever the limit, and once more after the end of stored events
pow       wants proof of work for every event
mute      answers `OK true`, and passes nothing on
dead      keeps its sockets open, and says nothing
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, get_args

from algarabia.net.budget import Allowance
from simulation.crypto import NativeCrypto

Manner = Literal["strict", "stingy", "grudging", "replays", "pow", "mute", "dead"]
MANNERS: tuple[Manner, ...] = get_args(Manner)
LARGEST, KEPT = 64 * 1024, 300


@dataclass(eq=False)
class Client:
    """One open socket."""

    address: str
    send: Callable[[str], object]
    filters: dict[str, dict[str, Any]] = field(default_factory=dict)


class Offered(NamedTuple):
    """An event that the relay was sent, and why it was refused, if it was."""

    when: float
    address: str
    size: int
    refusal: str
    event: dict[str, Any]


class StrictRelay:
    def __init__(self, manner: Manner = "strict") -> None:
        self.manner = manner
        self.clients: list[Client] = []
        self.log: list[Offered] = []
        self._grudges = defaultdict[str, Allowance](lambda: Allowance(10, 2 / 180))

    def take(self, client: Client, frame: str, now: float) -> None:
        """Answer a client's frame. `now` is in seconds since 1970."""
        if self.manner == "dead":
            return
        match json.loads(frame):
            case ["EVENT", event]:
                self._on_event(client, event, len(frame.encode()), now)
            case ["REQ", name, wanted]:
                self._subscribe(client, name, wanted, now)
            case ["CLOSE", name]:
                client.filters.pop(name, None)

    def _taken(self, since: float) -> list[Offered]:
        recent = []
        for each in reversed(self.log):
            if each.when <= since:
                break
            recent += [each] * (not each.refusal)
        return recent[::-1]

    def _subscribe(self, client: Client, name: str, wanted: dict[str, Any], now: float) -> None:
        client.filters[name] = wanted
        replays = self.manner == "replays"
        kept = self._taken(now - KEPT) if replays or wanted.get("limit") != 0 else []
        stored = [["EVENT", name, each.event] for each in kept if _matches(wanted, each.event)]
        for answer in (*stored, ["EOSE", name], *(stored if replays else ())):
            client.send(json.dumps(answer))

    def _on_event(self, client: Client, event: dict[str, Any], size: int, now: float) -> None:
        refusal = _fault(event, size, now) or self._limit(client.address, event["pubkey"], now)
        self.log.append(Offered(now, client.address, size, refusal, event))
        client.send(json.dumps(["OK", event["id"], not refusal, refusal]))
        for each in self.clients if not refusal and self.manner != "mute" else ():
            for name, wanted in each.filters.items():
                if _matches(wanted, event):
                    each.send(json.dumps(["EVENT", name, event]))

    def _limit(self, address: str, key: str, now: float) -> str:
        minute, hour = self._taken(now - 60), self._taken(now - 3600)
        if self.manner == "pow":
            return "pow: 28 bits are needed"
        over = (
            sum(each.event["pubkey"] == key for each in minute) >= 60
            or sum(each.event["pubkey"] == key for each in hour) >= 720
            or (self.manner == "stingy" and sum(each.address == address for each in minute) >= 8)
            or (self.manner == "grudging" and not self._grudges[address].take(now))
        )
        return "rate-limited: slow down" if over else ""


def _fault(event: dict[str, Any], size: int, now: float) -> str:
    fields = [0, *(event[name] for name in ("pubkey", "created_at", "kind", "tags", "content"))]
    digest = hashlib.sha256(json.dumps(fields, separators=(",", ":")).encode()).digest()
    key, signature = bytes.fromhex(event["pubkey"]), bytes.fromhex(event["sig"])
    if size > LARGEST:
        return "invalid: the event is too large"
    if digest.hex() != event["id"] or not NativeCrypto().verify(key, digest, signature):
        return "invalid: bad signature"
    return "" if -60 <= event["created_at"] - now <= 900 else "invalid: its date is too far off"


def _matches(wanted: dict[str, Any], event: dict[str, Any]) -> bool:
    has = {"ids": [event["id"]], "kinds": [event["kind"]]}
    has |= {f"#{name}": [value] for name, value, *_ in event["tags"]}
    return all(
        set(has.get(name, ())) & set(values) for name, values in wanted.items() if name != "limit"
    )
