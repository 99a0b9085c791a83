"""Serves strict relays over WebSockets, for a lab in network namespaces.

    python -m simulation.serve_relays HOST PORT

`ws://HOST:PORT/MANNER/NAME` is a relay of that manner. Each event is logged as a line of JSON.
"""

import asyncio
import json
import logging
import sys
import time
from contextlib import suppress

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

from simulation.relay import MANNERS, Client, StrictRelay

RELAYS: dict[str, StrictRelay] = {}


async def _talk(socket: ServerConnection) -> None:
    assert socket.request
    path = socket.request.path
    manner = next(each for each in MANNERS if path.startswith(f"/{each}"))
    relay = RELAYS.setdefault(path, StrictRelay(manner))
    client = Client(socket.remote_address[0], lambda frame: broadcast([socket], frame))
    relay.clients.append(client)
    with suppress(ConnectionClosed):
        async for frame in socket:
            logged = len(relay.log)
            relay.take(client, str(frame), time.time())
            for each in relay.log[logged:]:
                print(json.dumps(each._asdict() | {"relay": path}), flush=True)
    relay.clients.remove(client)


async def main(host: str, port: str) -> None:
    async with serve(_talk, host, int(port), compression=None, ping_interval=None) as server:
        await server.serve_forever()


if __name__ == "__main__":
    logging.getLogger("websockets").setLevel(logging.CRITICAL)  # A probe of the port is no fault.
    asyncio.run(main(*sys.argv[1:]))
