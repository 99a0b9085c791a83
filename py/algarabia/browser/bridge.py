"""Crossing between Python and JavaScript, without leaving proxies behind."""

import asyncio
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException as JsException
from pyodide.ffi import create_once_callable, create_proxy, to_js


def plain(value: object) -> Any:
    """Convert a value for JavaScript. Dicts become plain objects, lists arrays, and bytes a
    Uint8Array."""
    return to_js(value, dict_converter=js.Object.fromEntries)


def has(owner: Any, name: str) -> bool:
    return bool(getattr(owner, name, None))


def listen(target: Any, kind: str, handler: Callable[[Any], object]) -> Callable[[], None]:
    """Add an event listener, and return a function that removes it. A listener that lasts the whole
    visit needs no stop."""

    def handle(event: Any) -> None:
        handler(event)

    proxy = create_proxy(handle)
    target.addEventListener(kind, proxy)

    def stop() -> None:
        target.removeEventListener(kind, proxy)
        proxy.destroy()

    return stop


def after_paint(work: Callable[[], object]) -> None:
    """Do something slow once what has just been drawn is on the screen."""
    once = create_once_callable
    js.requestAnimationFrame(once(lambda _time: js.setTimeout(once(work))))


async def first_of(target: Any, *kinds: str) -> Any:
    """Wait for the first event of any of these kinds."""
    happened: asyncio.Future[Any] = asyncio.get_running_loop().create_future()

    def settle(event: Any) -> None:
        if not happened.done():
            happened.set_result(event)

    stops = [listen(target, kind, settle) for kind in kinds]
    try:
        return await happened
    finally:
        for stop in stops:
            stop()


_background: set[asyncio.Future[Any]] = set()


def attempt(work: Any) -> None:
    """Start a promise or coroutine whose refusal by the browser would change nothing."""

    async def run() -> None:
        try:
            await work
        except JsException:
            return

    task = asyncio.ensure_future(run())
    _background.add(task)
    task.add_done_callback(_background.discard)
