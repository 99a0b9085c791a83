"""The lobby screen, which is also where a guest waits to be let in."""

from typing import TYPE_CHECKING

from htpy import Node

from algarabia.shell.net.ui import joining, lobby
from algarabia.shell.screen import Screen
from algarabia.ui.verbs import Verbs, merged

if TYPE_CHECKING:
    from algarabia.shell.net.connection import Connection


class Lobby(Screen):
    def __init__(self, connection: "Connection") -> None:
        self.services = connection.services
        self._connection = connection

    def _is_inside(self) -> bool:
        status = self._connection.presence.status
        return bool(status.roster) and not status.turned_away

    def marks(self) -> dict[str, str]:
        return {"screen": "lobby" if self._is_inside() else "join"}

    def begin(self) -> None:
        self.services.ports.device.keep_awake(True)

    def close(self) -> None:
        super().close()
        self.services.ports.device.keep_awake(False)

    def render(self) -> Node:
        presence = self._connection.presence
        status, controls = presence.status, presence.controls
        if not self._is_inside():
            return joining.waiting(status, controls.pasted, controls.paste_fault)
        return lobby.lobby(status, controls.moving, controls.pasted, controls.paste_fault)

    def verbs(self) -> Verbs:
        return merged(super().verbs(), self._connection.presence.controls.verbs())

    def change(self, name: str, value: str) -> None:
        self._connection.presence.controls.change(name, value)
