"""One screen: its state, how it looks, and what its controls do."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any

from htpy import Node

from algarabia.app.ports import Upload

if TYPE_CHECKING:
    from algarabia.app.app import App

Work = Coroutine[Any, Any, object]


class Screen:
    """A control's `data-do="verb a b"` calls `do_verb("a", "b")`, which may be a coroutine.
    The screen is drawn again after each."""

    name = ""
    """`<main data-screen>`."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self._tasks: set[asyncio.Task[None]] = set()

    def render(self) -> Node:
        raise NotImplementedError

    def title(self) -> str:
        return ""

    def marks(self) -> dict[str, str]:
        return {"screen": self.name}

    def handler(self, verb: str) -> Callable[..., Work | None] | None:
        return getattr(self, f"do_{verb}", None)

    def change(self, name: str, value: str) -> Work | None:
        """A form field changed. A checkbox's value is `on` or empty."""
        return None

    def receive(self, upload: Upload) -> Work | None:
        """A file was chosen, or dropped on the page."""
        return None

    def evidence(self) -> object:
        """What a report of a fault needs, to replay it."""
        return None

    def begin(self) -> None:
        """The screen is about to be drawn for the first time."""

    def spawn(self, work: Work) -> "asyncio.Task[None]":
        """Run it until it ends, or the screen is left."""
        task = self.app.spawn(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()


class Still(Screen):
    """A screen with no state of its own."""

    def __init__(self, app: "App", name: str, render: Callable[[], Node]) -> None:
        super().__init__(app)
        self.name = name
        self._render = render

    def render(self) -> Node:
        return self._render()
