"""The site that this page came from: its files, and its updates."""

import asyncio
import json
import sys
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import js
from pyscript import js_import

from algarabia.browser.bridge import JsException, first_of, has, plain
from algarabia.net.servers import Servers
from algarabia.shell.ports import Unreachable
from algarabia.ui.i18n import Language
from packs import PACKS, Zip

LATER = Path("/lib/later.zip")


def _meta(name: str) -> str:
    return str(js.document.querySelector(f"meta[name={name}]").content)


class BrowserSite:
    """The `Site` port, on `fetch` and the service worker."""

    def __init__(self) -> None:
        about = json.loads(_meta("about"))
        self._files: dict[str, str] = about["files"]
        self.languages = [Language(*each) for each in about["languages"]]
        self.build = _meta("build")
        self.url = str(js.location.origin + js.location.pathname)
        self._loading = asyncio.Lock()
        self._needs: dict[str, list[str]] = about["needs"]
        parts = (name for name in self._files if name.startswith("part-"))
        self._code = {name for name in parts if not name.endswith("-data.zz")}
        self._loaded: set[str] = set()

    @property
    def servers(self) -> Servers:
        return Servers.model_validate_json(_meta("servers"))

    @property
    def update_waits(self) -> bool:
        return bool(js.document.documentElement.hasAttribute("data-update"))

    async def script(self, name: str) -> Any:
        """Import one of the site's JavaScript modules."""
        try:
            (module,) = await js_import(js.URL.new(self._files[name], self.url).href)
        except JsException as error:
            raise Unreachable(name) from error
        return module

    async def fetch(self, name: str) -> bytes:
        try:
            response = await js.fetch(self._files[name])
            if not response.ok:
                raise Unreachable(name)
            return bytes((await response.arrayBuffer()).to_bytes())
        except JsException as error:
            raise Unreachable(name) from error

    async def load_game(self, name: str) -> None:
        await self._load(f"part-{part}.zz" for part in self._needs.get(name, ()))

    async def load_code(self) -> None:
        await self._load(self._code - {"part-pages.zz"})

    async def load_pages(self) -> None:
        await self._load(self._code)

    async def _load(self, names: Iterable[str]) -> None:
        wanted = [name for name in names if name not in self._loaded]
        for name, data in zip(wanted, await asyncio.gather(*map(self.fetch, wanted)), strict=True):
            PACKS.add(zlib.decompress(data))
            self._loaded.add(name)

    async def load_rest(self) -> None:
        async with self._loading:
            if not LATER.exists():
                LATER.write_bytes(await self.fetch("later.zip"))
                sys.meta_path.append(Zip(str(LATER)))

    async def clock(self) -> float | None:
        try:
            options = plain({"method": "HEAD", "cache": "no-store"})
            headers = (await js.fetch(self.url, options)).headers
        except JsException:
            return None
        date = js.Date.parse(headers.get("Date") or "") / 1000
        return float(date) if date > 0 else None

    async def qr(self, text: str) -> list[list[bool]]:
        library = await self.script("qr.js")
        rows = library.encode(text, "raw", plain({"ecc": "low", "border": 4})).to_py()
        return [[bool(cell) for cell in row] for row in rows]

    async def look_for_update(self) -> None:
        try:
            if registration := await self._registration():
                await registration.update()
                while worker := registration.installing:
                    await first_of(worker, "statechange")
        except JsException:
            return  # Offline: there is nothing newer to be had.

    async def _registration(self) -> Any:
        navigator = js.navigator
        return has(navigator, "serviceWorker") and await navigator.serviceWorker.getRegistration()

    async def update(self) -> bool:
        registration = await self._registration()
        if registration and registration.waiting:
            registration.waiting.postMessage("update")
            workers = js.navigator.serviceWorker
            if (await first_of(workers, "controllerchange", "message")).type == "message":
                return False
        js.location.reload()
        return True
