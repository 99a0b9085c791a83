"""The servers that introduce devices to each other. They never come from a link."""

import re
from typing import Annotated
from urllib.parse import unquote

from pydantic import AfterValidator

from algarabia.core.model import Model

_HOST = r"(?:[A-Za-z0-9.-]+|\[[0-9A-Fa-f:]+\])(?::(?P<port>\d{1,5}))?"
_RELAY = re.compile(rf"wss?://{_HOST}(/[\w./~%-]*)?", re.ASCII)
_STUN = re.compile(rf"stuns?:{_HOST}")
_TURN = re.compile(
    rf"(?P<scheme>turns?):(?P<user>[^:\s]+):(?P<password>\S+)@"
    rf"(?P<place>{_HOST}(\?transport=(udp|tcp))?)"
)


def _fits(found: re.Match[str] | None) -> bool:
    return found is not None and 0 < int(found["port"] or 1) < 65536


def check_relay(text: str) -> str:
    if not _fits(_RELAY.fullmatch(text)):
        raise ValueError(f"{text!r} is not a relay: write wss://host or wss://host:port/path")
    return text


def check_ice(text: str) -> str:
    if not _fits(_STUN.fullmatch(text) or _TURN.fullmatch(text)):
        raise ValueError(
            f"{text!r} is not a STUN or TURN server: "
            "write stun:host:port or turn:user:password@host:port"
        )
    return text


def ice_server(text: str) -> dict[str, str]:
    """As a browser wants it."""
    turn = _TURN.fullmatch(text)
    if not turn:
        return {"urls": text}
    return {
        "urls": f"{turn['scheme']}:{turn['place']}",
        "username": unquote(turn["user"]),
        "credential": unquote(turn["password"]),
    }


Ice = Annotated[str, AfterValidator(check_ice)]


class Servers(Model):
    relays: tuple[Annotated[str, AfterValidator(check_relay)], ...] = ()
    ice: tuple[Ice, ...] = ()
