"""Quiet sounds, made on the spot, and a little vibration."""

from typing import Any, NamedTuple

import js

from algarabia.browser.bridge import attempt, has, plain


class Note(NamedTuple):
    """One tone of a sound effect."""

    pitch: float
    start: float = 0
    length: float = 0.18
    loudness: float = 0.05
    wave: str = "sine"


def _tap(pitch: float, start: float = 0) -> Note:
    return Note(pitch, start, 0.05, 0.06, "triangle")


def _clack(start: float, loudness: float = 0.05) -> list[Note]:
    """Make the sound of glass on wood: a short bright tone over a knock."""
    return [Note(2350, start, 0.025, loudness), Note(610, start, 0.04, loudness, "triangle")]


SOUNDS = {
    "hops": [*_clack(0.06, 0.025), *_clack(0.16, 0.025), *_clack(0.26, 0.025), *_clack(0.38)],
    "card": [_tap(240)],
    "deal": [_tap(300 + 25 * n, 0.06 * n) for n in range(4)],
    "marble": [*_clack(0, 0.03), *_clack(0.09)],
    "capture": [
        *_clack(0, 0.1),
        Note(3100, 0.01, 0.09),
        Note(330, 0.08),
        Note(165, 0.18, 0.4, 0.09),
    ],
    "safe": [Note(659), Note(880, 0.1, 0.3)],
    "turn": [Note(587, loudness=0.035), Note(784, 0.09, loudness=0.035)],
    "right": [Note(523), Note(659, 0.09), Note(784, 0.18, 0.35)],
    "wrong": [Note(311, 0, 0.22), Note(262, 0.16, 0.35)],
    "win": [Note(pitch, 0.12 * n, 0.5) for n, pitch in enumerate([523, 659, 784, 1047])],
}
BUZZES = {"capture": [30], "turn": [15], "wrong": [40], "win": [30, 60, 30, 60, 80]}


class Speaker:
    """A player of sound effects, by Web Audio and vibration."""

    def __init__(self) -> None:
        self._context: Any = None
        self._is_wanted = False

    def open(self) -> None:
        """Open the audio context now if a tap has just been made, and else at the next. Browsers
        allow no sound before one."""
        self._is_wanted = True
        activation = getattr(js.navigator, "userActivation", None)
        if not activation or activation.isActive:
            self.wake()

    def wake(self) -> None:
        """Use a tap to start the sound, which an iPhone stops at a reload or a call."""
        if self._is_wanted and not self._context and has(js, "AudioContext"):
            self._context = js.AudioContext.new()
        if self._context and self._context.state != "running":
            attempt(self._context.resume())

    def play(self, sound: str) -> None:
        self.open()
        if not self._context:
            return
        if sound in BUZZES and has(js.navigator, "vibrate"):
            js.navigator.vibrate(plain(BUZZES[sound]))
        if self._context.state == "running":
            for note in SOUNDS[sound]:
                self._sound(note)
        else:
            attempt(self._context.resume())

    def _sound(self, note: Note) -> None:
        context = self._context
        start = context.currentTime + note.start
        oscillator, gain = context.createOscillator(), context.createGain()
        oscillator.type, oscillator.frequency.value = note.wave, note.pitch
        gain.gain.setValueAtTime(note.loudness, start)
        gain.gain.exponentialRampToValueAtTime(0.0005, start + note.length)
        oscillator.connect(gain).connect(context.destination)
        oscillator.start(start)
        oscillator.stop(start + note.length)
