"""The device's storage: IndexedDB, and localStorage for the settings."""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import js
from pyodide.ffi import create_proxy

from algarabia.browser.bridge import JsException, attempt, first_of, listen, plain
from algarabia.shell.ports import Erased, Overtaken, StorageFailed

NAME = "algarabia"
SHELF = "records"
SETTINGS = "algarabia.settings"
LAST = "\uffff"


@contextmanager
def _as_storage() -> Iterator[None]:
    try:
        yield
    except (JsException, AttributeError) as error:  # A blocked API may be missing altogether.
        raise StorageFailed(str(error)) from error


class BrowserStore:
    """The `Store` port, on IndexedDB and localStorage."""

    def __init__(self) -> None:
        self._database: Any = None

    async def _transaction(self, mode: str) -> Any:
        if self._database:
            try:
                return self._database.transaction(SHELF, mode)
            except JsException:  # Safari closes the connection of a page in the background.
                self._database = None
        opening = js.indexedDB.open(NAME, 1)
        stop = listen(opening, "upgradeneeded", lambda _: opening.result.createObjectStore(SHELF))
        try:
            if (await first_of(opening, "success", "error")).type == "error":
                raise StorageFailed(str(opening.error))
        finally:
            stop()
        self._database = database = opening.result
        # An open connection would hold up whoever erases the database, and then our own writes.
        listen(database, "versionchange", lambda _: database.close())
        return database.transaction(SHELF, mode)

    async def _finish(self, transaction: Any) -> None:
        if (await first_of(transaction, "complete", "abort")).type == "abort":
            raise StorageFailed(str(transaction.error))

    async def get(self, key: str) -> str | None:
        with _as_storage():
            transaction = await self._transaction("readonly")
            request = transaction.objectStore(SHELF).get(key)
            await self._finish(transaction)
            return None if request.result is None else str(request.result)

    async def scan(self, prefix: str) -> dict[str, str]:
        return await self._between(prefix, prefix + LAST)

    async def scan_without(self, prefix: str) -> dict[str, str]:
        return await self._between("", prefix) | await self._between(prefix + LAST, LAST)

    async def _between(self, first: str, end: str) -> dict[str, str]:
        with _as_storage():
            transaction = await self._transaction("readonly")
            shelf = transaction.objectStore(SHELF)
            span = js.IDBKeyRange.bound(first, end, False, True)
            keys, values = shelf.getAllKeys(span), shelf.getAll(span)
            await self._finish(transaction)
            return dict(zip(keys.result.to_py(), map(str, values.result.to_py()), strict=True))

    async def write(
        self, changes: Mapping[str, str | None], expect: tuple[str, str | None] | None = None
    ) -> None:
        with _as_storage():
            transaction = await self._transaction("readwrite")
            shelf, overtaken = transaction.objectStore(SHELF), []

            def check(event: Any) -> None:
                # Requests run in order, so this saw the value from before the changes below.
                if expect and event.target.result != expect[1]:
                    overtaken.append(Erased if event.target.result is None else Overtaken)
                    transaction.abort()

            stop = listen(shelf.get(expect[0] if expect else ""), "success", check)
            try:
                _put(transaction, shelf, changes)
                await self._finish(transaction)
            except StorageFailed:
                if overtaken:
                    raise overtaken[0] from None
                raise
            finally:
                stop()

    def read_settings(self) -> str | None:
        with _as_storage():
            return js.localStorage.getItem(SETTINGS) or None

    def write_settings(self, text: str) -> None:
        with _as_storage():
            js.localStorage.setItem(SETTINGS, text)

    async def hold(self, name: str, lost: Callable[[], None]) -> Callable[[], None]:
        granted, released = asyncio.Event(), asyncio.Event()

        async def keep(lock: object) -> None:
            granted.set()
            await released.wait()

        async def request() -> None:
            proxy = create_proxy(keep)
            try:
                await js.navigator.locks.request(f"{NAME}/{name}", plain({"steal": True}), proxy)
            except (JsException, AttributeError):  # Stolen; or blocked, along with storage.
                if granted.is_set() and not released.is_set():
                    lost()
            finally:
                granted.set()
                proxy.destroy()

        attempt(request())
        await granted.wait()
        return released.set

    async def is_held(self, name: str) -> bool:
        try:
            return any(
                lock.name == f"{NAME}/{name}" for lock in (await js.navigator.locks.query()).held
            )
        except (JsException, AttributeError):
            return False


def _put(transaction: Any, shelf: Any, changes: Mapping[str, str | None]) -> None:
    try:
        for key, value in changes.items():
            shelf.delete(key) if value is None else shelf.put(value, key)
    except JsException:
        transaction.abort()
        raise
