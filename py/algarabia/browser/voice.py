"""Reading aloud, with the device's own voices. A remote voice would send the text to a server."""

from collections.abc import Sequence
from typing import Any

import js

from algarabia.browser.bridge import has, listen


class Voices:
    """The local voices, which are looked for when one is first wanted."""

    def __init__(self) -> None:
        self._by_language: dict[str, Any] | None = None

    def find(self, language: str) -> Any:
        if self._by_language is None:
            self._by_language = {}
            if has(js, "speechSynthesis"):
                listen(js.speechSynthesis, "voiceschanged", self._changed)
                self._list()
        return self._by_language.get(language.lower()) or self._by_language.get(_main(language))

    def _list(self) -> None:
        local = [voice for voice in js.speechSynthesis.getVoices() if voice.localService]
        local.sort(key=lambda voice: bool(voice.default))
        self._by_language = {
            name: voice
            for voice in local
            for name in (voice.lang.lower().replace("_", "-"), _main(voice.lang))
        }

    def _changed(self, event: Any) -> None:
        self._list()
        js.dispatchEvent(js.Event.new("algarabia:news"))

    def read(self, lines: Sequence[str], language: str) -> None:
        if voice := self.find(language):
            js.speechSynthesis.cancel()
            for line in lines:
                utterance = js.SpeechSynthesisUtterance.new(line)
                utterance.voice, utterance.lang = voice, voice.lang
                js.speechSynthesis.speak(utterance)


def _main(language: str) -> str:
    return language.lower().replace("_", "-").split("-")[0]
