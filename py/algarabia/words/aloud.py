"""Reading a word and its meanings aloud."""

from collections.abc import Callable

from htpy import Node

from algarabia.shell.ports import Device
from algarabia.ui.i18n import _
from algarabia.ui.parts import do, tool
from algarabia.ui.verbs import HasVerbs, verb
from algarabia.words.questions import Spoken
from algarabia.words.ui.cards import letters


class Aloud(HasVerbs):
    """The button that reads out what is on show, where the device has a voice for it."""

    def __init__(self, device: Device, shown: Callable[[], Spoken | None]) -> None:
        self._device, self._shown = device, shown

    def button(self) -> Node:
        shown = self._shown()
        can_read = shown is not None and self._device.has_voice(shown[0])
        return can_read and tool("volume-2", _("Read it aloud"), do("aloud"))

    @verb("aloud")
    def read(self) -> None:
        if shown := self._shown():
            language, asked, choices = shown
            lettered = zip(letters(language).upper(), choices, strict=False)
            self._device.read_aloud([asked, *(f"{a}: {text}" for a, text in lettered)], language)
