"""The backup file, written and read in pieces, since it may be far larger than a phone's memory."""

import codecs
import json
import re
import zlib
from collections.abc import AsyncIterator
from typing import Any, Literal

from algarabia.core import migrations
from algarabia.core.formats import Damaged, Format, Unreadable
from algarabia.core.model import Model
from algarabia.shell.ports import Upload

GZIP = 31
"""zlib's `wbits` for a gzip file."""
PIECE = 512 * 1024
LONGEST_RECORD = 48 * 1024 * 1024
_CARD = re.compile(r'\{"word":"[^{}]*\}')
_REFERENCE = re.compile("\x01([0-9]+)\x01")
_MARK = re.compile(r"\s*(\S)")
_DECODER = json.JSONDecoder()


class Backup(Model):
    """The records as they are stored. Each has a format number of its own."""

    format: Literal[2] = 2
    kind: Literal["algarabia backup"]
    settings: str | None
    records: dict[str, str]


BACKUP = Format(Backup, migrations.unchanged)


class CutShort(Damaged):
    """The error for a backup that begins well, and cannot be read to its end."""


class Writer:
    """Writes a backup. A word game's save holds its cards, and each is written only once."""

    def __init__(self, settings: str | None) -> None:
        self._packer = zlib.compressobj(4, wbits=GZIP)
        self._parts: list[bytes] = []
        self._cards: dict[str, str] = {}
        self._comma = ""
        empty = Backup(kind="algarabia backup", settings=settings, records={})
        self._write(empty.model_dump_json().removesuffix("}}"))

    def _write(self, text: str) -> None:
        self._parts.append(self._packer.compress(text.encode(errors="backslashreplace")))

    def add(self, key: str, text: str) -> None:
        if key.startswith("line/"):
            header, newline, rest = text.partition("\n")
            text = _CARD.sub(self._refer, header) + newline + rest
        self._write(self._comma + json.dumps({key: text}, ensure_ascii=False)[1:-1])
        self._comma = ","

    def _refer(self, card: re.Match[str]) -> str:
        if card[0] not in self._cards:
            number = len(self._cards)
            self._cards[card[0]] = f"\x01{number}\x01"
            self.add(f"card/{number}", card[0])
        return self._cards[card[0]]

    def finish(self) -> bytes:
        self._write("}}")
        return b"".join([*self._parts, self._packer.flush()])


class Reader:
    """Reads a backup of any format, whether or not it is gzipped."""

    def __init__(self, upload: Upload) -> None:
        self.settings: str | None = None
        self.share = 0.0
        """How much of the file has been read."""
        self._pieces = self._unpacked(upload)
        self._text, self._at = "", 0

    async def records(self) -> AsyncIterator[tuple[str, str]]:
        """Yield each key with its text. Raises TooNew or Damaged before the first, and CutShort
        after it."""
        about: dict[str, Any] = {}
        has_begun = False
        try:
            async for name in self._names():
                if name != "records":
                    about[name] = await self._value()
                    continue
                self._check(about)
                has_begun = True
                async for record in self._records():
                    yield record
            self._check(about)
            if not has_begun:
                raise ValueError("it has no records")
            async for _rest in self._pieces:
                pass  # gzip's checksum comes last.
        except (ValueError, zlib.error, RecursionError) as error:
            if isinstance(error, Unreadable):
                raise
            raise (CutShort if has_begun else Damaged)(str(error)) from error

    def _check(self, about: dict[str, Any]) -> None:
        self.settings = BACKUP.read(
            json.dumps({"settings": None} | about | {"records": {}})
        ).settings

    async def _records(self) -> AsyncIterator[tuple[str, str]]:
        cards: dict[str, str] = {}
        async for key in self._names():
            text = await self._value()
            if not isinstance(text, str):
                raise ValueError("a record is not text")
            if key.startswith("card/"):
                cards[key.removeprefix("card/")] = text
            elif key.startswith("line/") and "\x01" in text:
                yield key, _REFERENCE.sub(lambda found: cards.get(found[1], found[0]), text)
            else:
                yield key, text

    async def _names(self) -> AsyncIterator[str]:
        """Yield the names in a JSON object. The caller reads each one's value."""
        await self._mark("{")
        mark = await self._mark('"}')
        while mark != "}":
            self._at -= 1
            name = await self._value()
            await self._mark(":")
            yield name
            if (mark := await self._mark(",}")) == ",":
                await self._mark('"')

    async def _mark(self, allowed: str = "") -> str:
        """Read the next character that is not a space."""
        while not (found := _MARK.match(self._text, self._at)):
            if not await self._read_on():
                raise ValueError("it ends too soon")
        if allowed and found[1] not in allowed:
            raise ValueError("it is not a backup's JSON")
        self._at = found.end()
        return found[1]

    async def _value(self) -> Any:
        await self._mark()
        self._at -= 1
        while True:
            try:
                value, self._at = _DECODER.raw_decode(self._text, self._at)
                return value
            except ValueError:
                if not await self._read_on():
                    raise

    async def _read_on(self) -> bool:
        """Double the text that is still to be read, and say whether there was any more."""
        rest = self._text[self._at :]
        if len(rest) > LONGEST_RECORD:
            raise ValueError("a record is too long")
        more = ""
        async for piece in self._pieces:
            more += piece
            if len(more) > len(rest):
                break
        self._text, self._at = rest + more, 0
        return bool(more)

    async def _unpacked(self, upload: Upload) -> AsyncIterator[str]:
        decode = codecs.getincrementaldecoder("utf-8")().decode
        is_packed = await upload.read_part(0, 2) == b"\x1f\x8b"
        unpacker, step = zlib.decompressobj(GZIP), PIECE // 8 if is_packed else PIECE
        for start in range(0, upload.size, step):
            data = await upload.read_part(start, start + step)
            self.share = start / upload.size
            while is_packed and data and not unpacker.eof:
                yield decode(unpacker.decompress(data, PIECE))
                data = unpacker.unconsumed_tail
            if not is_packed:
                yield decode(data.removeprefix(codecs.BOM_UTF8) if start == 0 else data)
        yield decode(unpacker.flush())
        if is_packed and not unpacker.eof:
            raise ValueError("it ends too soon")
