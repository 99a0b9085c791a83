"""The base of every screen: its state, how it looks, and what its controls do."""

from collections.abc import Callable

from htpy import Node

from algarabia.shell.ports import Upload
from algarabia.shell.tasks import Task, Tasks, Work
from algarabia.ui.verbs import HasVerbs, verb


class Screen(HasVerbs):
    """One page of the app. It is handed the services that it uses, and no others.

    A control's `data-do="name a b"` calls the `@verb("name")` method with `"a"` and `"b"`. The
    screen is drawn again after each, and after a coroutine has ended.
    """

    name = ""
    """The value of `<main data-screen>`."""
    _tasks: Tasks

    def render(self) -> Node:
        raise NotImplementedError

    def title(self) -> str:
        return ""

    def marks(self) -> dict[str, str]:
        """Give `<main>`'s data attributes."""
        return {"screen": self.name}

    def change(self, name: str, value: str) -> Work | None:
        """Handle a change to a form's field. A checkbox's value is `on` or empty."""
        return None

    def receive(self, upload: Upload) -> Work | None:
        """Handle a file that was chosen, or dropped on the page."""
        return None

    @verb("skip")
    def skip(self) -> None:
        """Hurry whatever is moving. Escape and a tap on a table send this, on any screen."""

    def evidence(self) -> object:
        """Give what a report of a fault needs, to replay it."""
        return None

    def open(self, background: Tasks) -> None:
        self._tasks = Tasks(background.spawn)
        self.begin()

    def begin(self) -> None:
        """Start the screen's own work, just before it is first drawn."""

    def spawn(self, work: Work) -> Task:
        """Run work until it ends, or the screen is left."""
        return self._tasks.spawn(work)

    def close(self) -> None:
        self._tasks.cancel()


class StaticScreen(Screen):
    """A screen with no state of its own."""

    def __init__(self, name: str, render: Callable[[], Node]) -> None:
        self.name = name
        self._render = render

    def render(self) -> Node:
        return self._render()
