"""Work that runs in the background, and ends with whatever started it."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

Work = Coroutine[Any, Any, object]
Task = asyncio.Task[None]


class Tasks:
    """Holds each task while it runs, which the event loop does not."""

    def __init__(self, start: Callable[[Work], Task]) -> None:
        self._start = start
        self._running: set[Task] = set()

    def spawn(self, work: Work) -> Task:
        task = self._start(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        task.add_done_callback(lambda _task: work.close())  # It may be cancelled before it starts.
        return task

    def cancel(self) -> None:
        for task in self._running:
            task.cancel()
