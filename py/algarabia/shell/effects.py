"""Motion, sound and the lit screen, as the device's settings allow them."""

from collections.abc import Sequence

from algarabia.shell.pace import TEMPOS, Tempo
from algarabia.shell.ports import Device, Page
from algarabia.shell.preferences import Preferences
from algarabia.ui.scene import Motion


class Effects:
    """The service for motion, sound and keeping the screen lit."""

    def __init__(self, page: Page, device: Device, preferences: Preferences) -> None:
        self._page, self._device, self._preferences = page, device, preferences

    @property
    def tempo(self) -> Tempo:
        return TEMPOS[self._preferences.settings.pace]

    @property
    def shows_talk(self) -> bool:
        return self._preferences.settings.talk

    def animate(self, motions: Sequence[Motion], slowness: float) -> None:
        self._page.animate(motions, slowness)

    def finish_animations(self) -> None:
        self._page.finish_animations()

    def sound(self, name: str) -> None:
        if name and self._preferences.settings.sound:
            self._device.play(name)

    def open_speaker(self) -> None:
        if self._preferences.settings.sound:
            self._device.open_speaker()

    def keep_awake(self, on: bool) -> None:
        self._device.keep_awake(on)
