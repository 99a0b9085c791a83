"""Makes a direct link to each peer that lacks one, by a handshake over the path that it has."""

from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from algarabia.net.handshake import SessionDescription
from algarabia.net.local import Local
from algarabia.net.messages import Signal
from algarabia.net.peers import Peer
from algarabia.net.transport import AT_REST, SOON
from algarabia.shell.ports import Unreachable
from algarabia.shell.room.wires import Wires
from algarabia.shell.tasks import Work

RETRIES = {"relay": (45, 120, 300, 600), "member": (8, 20, 60, 300)}
"""Seconds between tries. On the relays the later ones travel with heartbeats, which is slow."""
REVIVAL = 4.0
"""Seconds in which a link that has failed may come back by itself."""
MOST_CALLS = 16


@dataclass
class _Call:
    """The attempts to reach one run of a device."""

    run: str
    due: float
    tries: int = 0
    link: str = ""
    code: str = ""
    busy: bool = False


class Dialer:
    """Of two devices the lower key calls. The other asks to be called after a change of network."""

    def __init__(
        self,
        local: Local,
        wires: Wires,
        ice: Callable[[], Sequence[str]],
        spawn: Callable[[Work], object],
    ) -> None:
        self._local, self._wires, self._ice, self._spawn = local, wires, ice, spawn
        self._calls: dict[str, _Call] = {}
        self.candidates: frozenset[str] | None = None
        """The kinds of address that WebRTC last found: `host`, `srflx` (STUN), `relay` (TURN)."""

    def _call_to(self, peer: Peer) -> _Call | None:
        call = self._calls.get(peer.device)
        if call and call.run != peer.run:
            self._wires.drop(self._calls.pop(peer.device).link)
        if peer.device not in self._calls and len(self._calls) >= MOST_CALLS:
            here = {each.device for each in self._local.transport.present()}
            for device in self._calls.keys() - here:
                self._wires.drop(self._calls.pop(device).link)
        if peer.device not in self._calls and len(self._calls) < MOST_CALLS:
            due = self._local.now + (REVIVAL if peer.link else 0)
            self._calls[peer.device] = _Call(peer.run, due)
        return self._calls.get(peer.device)

    def tick(self) -> None:
        local = self._local
        for peer in local.transport.present():
            call = self._call_to(peer)
            if call and peer.path == "direct":
                call.tries, call.due = 0, local.now + REVIVAL
            elif call and local.device < peer.device and local.now >= call.due and not call.busy:
                waits = RETRIES[peer.path if local.transport.relays.relays else "member"]
                call.due = local.now + waits[min(call.tries, len(waits) - 1)]
                call.tries, call.busy = call.tries + 1, True
                self._spawn(self._offer(peer, call))

    def try_again(self) -> None:
        """Start afresh with every peer, since this device's network has changed."""
        for device, call in self._calls.items():
            call.tries, call.due = 0, self._local.now + REVIVAL
            if device < self._local.device:
                self._local.send(device, Signal(role="call_me"), SOON)

    async def probe(self) -> None:
        """Find out which kinds of address WebRTC can get here."""
        self.candidates = None
        try:
            link, description = await self._wires.links.offer(self._ice())
            self._wires.drop(link)
            self._note(description)
        except Unreachable:
            self.candidates = frozenset()

    def _note(self, own: SessionDescription) -> str:
        self.candidates = frozenset(each.kind for each in own.candidates)
        return b64encode(own.pack()).decode()

    async def _offer(self, peer: Peer, call: _Call) -> None:
        try:
            self._wires.drop(call.link)
            call.link, description = await self._wires.links.offer(self._ice())
            call.code, unhurried = self._local.new_code(), call.tries > 1
            code = self._note(description)
            signal = Signal(role="offer", call=call.code, code=code, unhurried=unhurried)
            self._local.send(peer.device, signal, AT_REST if unhurried else SOON)
        except Unreachable:
            self.candidates = frozenset()
        finally:
            call.busy = False

    async def hear(self, device: str, signal: Signal) -> None:
        peer = self._local.transport.peers.current.get(device)
        call = self._call_to(peer) if peer else None
        if call is None or call.busy:
            return
        if signal.role == "call_me":
            call.tries, call.due = 0, min(call.due, self._local.now + REVIVAL)
            return
        with suppress(Unreachable, ValueError):
            theirs = SessionDescription.unpack(b64decode(signal.code))
            if signal.role == "answer" and signal.call == call.code != "":
                call.code = ""
                await self._wires.links.accept(call.link, theirs)
            elif signal.role == "offer" and device < self._local.device:
                await self._answer(device, call, signal, theirs)

    async def _answer(
        self, device: str, call: _Call, offer: Signal, theirs: SessionDescription
    ) -> None:
        call.busy = True
        try:
            self._wires.drop(call.link)
            call.link, own = await self._wires.links.answer(self._ice(), theirs)
        finally:
            call.busy = False
        signal = Signal(role="answer", call=offer.call, code=self._note(own))
        self._local.send(device, signal, AT_REST if offer.unhurried else SOON)
