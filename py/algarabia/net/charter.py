"""A match's id, and the signed chain that says who may host it."""

from pydantic import Field

from algarabia.core.model import Model
from algarabia.net.identity import Code, Device, Identity, Signature

MOST_DEVICES = 12
LONGEST_CHARTER = 12


class MatchId(Model):
    number: int = Field(ge=0, le=10**16)
    opener: Code
    """The key of the device that opened it; something shorter, for a table from format 1."""

    @property
    def is_legacy(self) -> bool:
        return len(self.opener) < 64

    def __str__(self) -> str:
        return f"{self.number}/{self.opener}"


class Grant(Model):
    """A host's word for which devices are seated at its match, and so may carry it on."""

    signer: Device
    devices: tuple[Device, ...] = Field(max_length=MOST_DEVICES)
    signature: Signature


Charter = tuple[Grant, ...]
"""The opener's grant, and then each later host's, who is named by the grant before."""


def _statement(match: MatchId, devices: tuple[str, ...]) -> str:
    return f"grant/{match}/{','.join(devices)}"


def granting(charter: Charter, match: MatchId, devices: set[str], host: Identity) -> Charter:
    """Give the charter with which this host vouches for these devices."""
    named = tuple(sorted(devices | {host.device}))
    if match.is_legacy or (charter and charter[-1].devices == named):
        return charter
    own = next((n for n, grant in enumerate(charter) if grant.signer == host.device), len(charter))
    if own >= LONGEST_CHARTER:
        return charter
    signature = host.sign(_statement(match, named))
    return (*charter[:own], Grant(signer=host.device, devices=named, signature=signature))


def entitles(charter: Charter, match: MatchId, host: str, checker: Identity) -> bool:
    """Say whether a device may host a match: as its opener, or by an unbroken chain from it.
    Nothing can be proven of a table from format 1, which had no keys."""
    if match.is_legacy or host == match.opener:
        return True
    entitled: tuple[str, ...] = (match.opener,)
    for grant in charter:
        signed = checker.verifies(grant.signer, _statement(match, grant.devices), grant.signature)
        if grant.signer not in entitled or not signed:
            return False
        if host in grant.devices:
            return True
        entitled = grant.devices
    return False
