"""The peers that a device has met, and which run of each device is its present one."""

from algarabia.net.cipher import Cipher
from algarabia.net.identity import Identity
from algarabia.net.peers import Peer

MOST_PEERS = 48


class Directory:
    def __init__(self, identity: Identity, run: str) -> None:
        self._identity, self._run = identity, run
        self.current: dict[str, Peer] = {}
        """By device, the proven run that it is spoken to in."""
        self._peers: dict[tuple[str, str], Peer] = {}
        self._spent: dict[tuple[str, str], int] = {}
        """The last counter of each proven peer that was dropped, so that none can be replayed."""

    def remembered(self, now: float) -> list[Peer]:
        """List the peers that are sent heartbeats."""
        return [peer for peer in self._peers.values() if now < peer.remembered_until]

    def all(self) -> list[Peer]:
        return list(self._peers.values())

    def meet(self, device: str, run: str, now: float) -> Peer:
        """Find or add a peer, on nobody's word but its own. Raises ValueError for a false key."""
        if peer := self._peers.get((device, run)):
            return peer
        if device == self._identity.device:
            raise ValueError("it has this device's own key")
        peer = Peer(device, run, Cipher(self._identity, self._run, device, run), now)
        peer.cipher.refuse_up_to(self._spent.get((device, run), 0))
        if len(self._peers) >= MOST_PEERS:
            self._drop(min(self._peers.values(), key=lambda each: _worth(each, now)))
        self._peers[device, run] = peer
        return peer

    def _drop(self, peer: Peer) -> None:
        del self._peers[peer.device, peer.run]
        peer.link, peer.remembered_until = None, 0
        if peer.proven:
            self._spent[peer.device, peer.run] = peer.cipher.newest
        if self.current.get(peer.device) is peer:
            del self.current[peer.device]

    def is_superseded(self, peer: Peer, now: float) -> bool:
        """Say whether a later run of the same device is present. Of two devices that share a
        key, through a backup, the one that came last is heard."""
        current = self.current.get(peer.device, peer)
        return current is not peer and current.is_present(now) and current.met >= peer.met

    def promote(self, peer: Peer) -> None:
        earlier = self.current.get(peer.device, peer)
        if earlier is not peer:
            earlier.present_until = earlier.remembered_until = 0
        self.current[peer.device] = peer


def _worth(peer: Peer, now: float) -> tuple[bool, float]:
    """Rank a peer for keeping: strangers who crowd in must not push out those who were here."""
    return (True, -peer.met) if peer.is_present(now) else (False, peer.remembered_until)
