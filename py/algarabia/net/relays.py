"""The room's relays as one path: each parcel goes to one that works, and to the next if not.

A device listens to every relay. An event counts as delivered when the relay sends it back on the
device's own subscription; an `OK` alone does not show that. One that is refused or does not come
back is posted again elsewhere, and the relay is given a rest.
"""

from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pydantic_core import from_json

from algarabia.net.nostr import Envelopes, Event, compact
from algarabia.net.relay import Relay, trouble_in

OPENING, ANSWER, PING = 8.0, 5.0, 25.0
"""Seconds for a socket to open, for a request to be answered, and of quiet before asking."""
ECHO = 1.5
"""The least wait for an event to come back."""
PLENTY = 8
GIVE_UP = 45.0
STALE = 20
"""Seconds by which an event's date may differ from the present."""
LONGEST_FRAME = 100_000
_PING = compact(["REQ", "ping", {"ids": ["0" * 64], "limit": 1}])

Audience = frozenset[str]
"""The tags of the relays that a peer hears. Empty if that is not known."""


class SocketOrder(NamedTuple):
    what: Literal["open", "send", "close"]
    url: str
    text: str = ""


@dataclass(eq=False)
class _Post:
    """A parcel on its way to some peers."""

    parcel: bytes
    audiences: list[Audience]
    urgent: bool
    made: float
    event: Event | None = None
    relay: Relay | None = None
    """Where it has been sent, and is awaited back."""
    sent: float = 0
    unheard: set[Relay] = field(default_factory=set)
    only: Relay | None = None


class RelayPool:
    def __init__(self, urls: Sequence[str], envelopes: Envelopes, clock: float) -> None:
        self.relays = {url: Relay(url) for url in urls}
        self.orders: list[SocketOrder] = []
        self.joined: list[Relay] = []
        """Those that have just begun to listen, for the transport to take."""
        self.clock = clock
        """Added to `now` to give the time since 1970, as well as it is known."""
        self._envelopes = envelopes
        self._posts: list[_Post] = []
        self._seen: OrderedDict[str, None] = OrderedDict()
        self._others_clock: float | None = None

    def use(self, urls: Sequence[str]) -> None:
        self.relays |= {url: Relay(url) for url in urls if url not in self.relays}

    def listening(self) -> list[Relay]:
        return [relay for relay in self.relays.values() if relay.state == "listening"]

    def heard_on(self) -> list[str]:
        """List the tags of the relays on which this device can be reached."""
        sound = [relay for relay in self.listening() if relay.trouble != "mute"]
        return [relay.tag for relay in sound or self.listening()]

    def has_room(self, now: float) -> bool:
        """Say whether a parcel would go at once. If not, what waits is better sent together."""
        waiting = any(post.relay is None and post.only is None for post in self._posts)
        return not waiting and any(relay.room(now) >= 1 for relay in self.relays.values())

    def has_plenty(self, now: float) -> bool:
        return sum(relay.room(now) for relay in self.relays.values()) >= PLENTY

    def post(self, parcel: bytes, audiences: list[Audience], urgent: bool, now: float) -> None:
        self._posts.append(_Post(parcel, audiences or [Audience()], urgent, now))
        self._dispatch(now)

    def post_on(self, relay: Relay, parcel: bytes, now: float) -> None:
        self._posts.append(_Post(parcel, [Audience()], True, now, only=relay))
        self._dispatch(now)

    # Time.

    def tick(self, now: float) -> None:
        for relay in self.relays.values():
            if now >= relay.deadline:
                self._at_deadline(relay, now)
        for post in self._posts:
            if post.relay and now - post.sent > max(ECHO, 4 * (post.relay.round_trip or 0.5)):
                post.relay.misbehaved("mute", now)
                post.unheard.add(post.relay)
                self.ping(post.relay, now)
                post.relay = None
        if self._posts:
            self._dispatch(now)

    def _at_deadline(self, relay: Relay, now: float) -> None:
        if relay.state == "closed":
            relay.state, relay.deadline = "opening", now + OPENING
            self.orders.append(SocketOrder("open", relay.url))
        elif relay.state == "listening" and not relay.pinged:
            self.ping(relay, now)
        else:
            self._close(relay, now)

    def ping(self, relay: Relay, now: float) -> None:
        """Ask for nothing, which is no event, to learn whether the socket is alive."""
        if relay.state == "listening" and not relay.pinged:
            relay.pinged, relay.deadline = True, now + ANSWER
            self.orders.append(SocketOrder("send", relay.url, _PING))

    def reconnect(self, now: float) -> None:
        """Open every socket anew, since after a sleep or a change of network they may be dead."""
        for relay in self.relays.values():
            self._close(relay, now)
            self._at_deadline(relay, now)

    def close(self, now: float) -> None:
        for relay in self.relays.values():
            self._close(relay, now)

    def _close(self, relay: Relay, now: float) -> None:
        if relay.state != "closed":
            self.orders.append(SocketOrder("close", relay.url))
        self.closed(relay.url, now)

    # What the sockets tell us.

    def opened(self, url: str, now: float) -> None:
        relay = self.relays[url]
        relay.state, relay.deadline = "subscribing", now + ANSWER
        self.orders.append(
            SocketOrder("send", url, compact(["REQ", "room", self._envelopes.filter]))
        )

    def closed(self, url: str, now: float) -> None:
        relay = self.relays[url]
        if relay.state != "closed":
            relay.lost(now)
        for post in self._posts:
            if post.relay is relay:
                post.relay = None

    def heard(self, url: str, frame: str, now: float) -> bytes | None:
        """Take a relay's frame, and give the parcel in it, if any. Raises ValueError."""
        relay = self.relays[url]
        if len(frame) > LONGEST_FRAME:
            raise ValueError("a relay's frame is over the limit of size")
        match from_json(frame):
            case ["EVENT", "room", {"id": str(name), "content": str(content)} as event]:
                # What comes before the end of stored events is a replay.
                return (
                    self._event(relay, name, content, event, now)
                    if relay.state == "listening"
                    else None
                )
            case ["EOSE", "room", *_] if relay.state == "subscribing":
                relay.subscribed()
                relay.deadline = now + PING
                self.joined.append(relay)
            case ["EOSE" | "CLOSED" as kind, "ping", *_] if relay.pinged:
                relay.pinged, relay.deadline = False, now + PING
                if kind == "EOSE":
                    self.orders.append(SocketOrder("send", url, compact(["CLOSE", "ping"])))
            case ["CLOSED", "room", *why]:
                relay.said = str(why)[:120]
                self._close(relay, now)
            case ["OK", str(name), False, *why]:
                self._refused(relay, name, str(why[0]) if why else "", now)
        return None

    def _event(
        self, relay: Relay, name: str, content: str, event: dict[str, object], now: float
    ) -> bytes | None:
        if not relay.pinged:
            relay.deadline = now + PING
        if self._envelopes.is_own(event.get("pubkey")):
            self._came_back(relay, name, now)
            return None
        if name in self._seen:
            return None
        parcel = self._envelopes.parcel_in(content)
        self._seen[name] = None
        if len(self._seen) > 512:
            self._seen.popitem(last=False)
        if isinstance(created_at := event.get("created_at"), int) and 0 < created_at < 10**11:
            self._others_clock = created_at - now
            self._mend_clock()
        return parcel

    def _mend_clock(self) -> None:
        """If events are refused for their date, go by that of one which a relay has taken."""
        refusing = [relay for relay in self.relays.values() if relay.trouble == "clock"]
        if refusing and self._others_clock is not None:
            self.set_clock(self._others_clock)

    def set_clock(self, clock: float) -> None:
        if abs(clock - self.clock) > STALE:
            self.clock = clock
            for relay in self.relays.values():
                if relay.trouble == "clock":
                    relay.forgive()

    def _came_back(self, relay: Relay, name: str, now: float) -> None:
        for post in list(self._posts):
            if post.event and post.event.id == name and post.relay is relay:
                relay.delivered(now - post.sent)
                self._posts.remove(post)
                return
        if relay.trouble == "mute":
            relay.delivered(2 * (relay.round_trip or ECHO / 2))  # It is only slow.

    def _refused(self, relay: Relay, name: str, why: str, now: float) -> None:
        if why.startswith("duplicate"):
            return
        relay.said = why[:120]
        relay.misbehaved(trouble_in(why), now)
        self._mend_clock()
        for post in self._posts:
            if post.event and post.event.id == name and post.relay is relay:
                post.relay = None
        self._dispatch(now)

    # Choosing a relay.

    def _dispatch(self, now: float) -> None:
        for post in list(self._posts):
            if post.relay:
                continue
            usable = [
                r for r in ([post.only] if post.only else self.listening()) if r not in post.unheard
            ]
            if now - post.made > GIVE_UP or (post.unheard and not usable):
                self._posts.remove(post)  # If it was lost, the next heartbeat shows it.
            elif relay := self._choose(post, usable, now):
                self._send(post, relay, now)

    def _choose(self, post: _Post, usable: list[Relay], now: float) -> Relay | None:
        """Take a sound relay that most of the audience hears, and of those the least used. A
        parcel that can wait tries one that has misbehaved. A mute one is the last resort."""
        tags = {relay.tag for relay in usable}
        post.audiences = [each if each & tags else Audience() for each in post.audiences]
        sound = [relay for relay in usable if not relay.trouble and _reach(relay, post)]
        trials = [relay for relay in usable if relay.is_due_a_trial(now)]
        for relays in ([] if post.urgent else trials, sound, trials, [] if sound else usable):
            if able := [each for each in relays if each.room(now) >= 1 and _reach(each, post)]:
                return max(able, key=lambda relay: (_reach(relay, post), -relay.events))
        return None

    def _send(self, post: _Post, relay: Relay, now: float) -> None:
        date = round(now + self.clock)
        if post.event is None or abs(post.event.created_at - date) > STALE:
            post.event = self._envelopes.event(post.parcel, date)
        post.relay, post.sent = relay, now
        relay.spend(post.event.frame, now)
        self.orders.append(SocketOrder("send", relay.url, post.event.frame))
        if others := [each for each in post.audiences if each and relay.tag not in each]:
            post.audiences = [each for each in post.audiences if each not in others]
            self._posts.append(_Post(post.parcel, others, post.urgent, post.made, post.event))
            self._dispatch(now)


def _reach(relay: Relay, post: _Post) -> int:
    return sum(not each or relay.tag in each for each in post.audiences)
