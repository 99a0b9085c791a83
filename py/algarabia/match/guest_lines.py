"""A guest's updates as short lines of its save. An update repeats most of the one before it."""

import zlib
from base64 import b64decode, b64encode
from contextlib import suppress
from typing import Any

from algarabia.core.game import TABLE, AnyGame, Refused
from algarabia.match.host import Moment, update_at
from algarabia.match.saves import Heard, Packed
from algarabia.match.update import AnyUpdate, Seen

WINDOW = 32 * 1024
LONGEST = 1024 * 1024
"""The most bytes that a packed update may unpack to."""


class GuestLines:
    """Writes, or reads back, one save's updates in order."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._recent = b""

    def write(self, seen: Seen, update: AnyUpdate, last: AnyUpdate | None) -> str:
        game = self._game
        if last and (action := game.action_shown(update.events)) is not None:
            with suppress(Refused):
                if self._following(last, action) == update:
                    return Heard(heard=game.codecs.action.write(action)).model_dump_json()
        text = seen.model_dump_json().encode()
        packer = zlib.compressobj(wbits=-15, zdict=self._recent)
        packed = packer.compress(text) + packer.flush()
        self._recent = (self._recent + text)[-WINDOW:]
        return Packed(z=b64encode(packed).decode().rstrip("=")).model_dump_json()

    def read(self, entry: Seen | Heard | Packed, last: AnyUpdate | None) -> AnyUpdate:
        """Give a line's update. Raises ValueError or Refused."""
        if isinstance(entry, Heard):
            if last is None:
                raise ValueError("an action follows no update")
            return self._following(last, self._game.codecs.action.read(entry.heard))
        if isinstance(entry, Packed):
            try:
                unpacker = zlib.decompressobj(-15, self._recent)
                text = unpacker.decompress(b64decode(entry.z + "=="), LONGEST)
            except zlib.error as error:
                raise ValueError("an update cannot be unpacked") from error
            self._recent = (self._recent + text)[-WINDOW:]
            entry = Seen.model_validate_json(text)
        return entry.read(self._game)

    def _following(self, last: AnyUpdate, action: Any) -> AnyUpdate:
        state, events = self._game.following([*last.views.values()], action)
        held = [seat for seat in last.views if seat != TABLE]
        return update_at(self._game, Moment(state, last.plays + 1, 0, tuple(events)), held)
