"""One screen: its state, how it looks, and what its controls do."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from htpy import Node

from algarabia.app.ports import Upload
from algarabia.app.tasks import Task, Tasks, Work

if TYPE_CHECKING:
    from algarabia.app.app import App

Handler = Callable[..., Work | None]


def handler_in(verb: str, *owners: object) -> Handler | None:
    """The first of their `do_` methods for this verb."""
    return next(filter(None, (getattr(owner, f"do_{verb}", None) for owner in owners)), None)


class Screen:
    """A control's `data-do="verb a b"` calls `do_verb("a", "b")`, which may be a coroutine.
    The screen is drawn again after each."""

    name = ""
    """`<main data-screen>`."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self._tasks = Tasks(app.spawn)

    def render(self) -> Node:
        raise NotImplementedError

    def title(self) -> str:
        return ""

    def marks(self) -> dict[str, str]:
        return {"screen": self.name}

    def handler(self, verb: str) -> Handler | None:
        return handler_in(verb, self)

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

    def spawn(self, work: Work) -> Task:
        """Run it until it ends, or the screen is left."""
        return self._tasks.spawn(work)

    def close(self) -> None:
        self._tasks.cancel()


class Still(Screen):
    """A screen with no state of its own."""

    def __init__(self, app: "App", name: str, render: Callable[[], Node]) -> None:
        super().__init__(app)
        self.name = name
        self._render = render

    def render(self) -> Node:
        return self._render()
