"""Taps, keys, forms and files, turned into calls on the app."""

from math import dist
from typing import Any

import js

from algarabia.browser.bridge import has, listen
from algarabia.browser.page import BrowserPage
from algarabia.shell.app import App
from algarabia.shell.ports import Upload

REACH = 0.19
"""How far from a target a tap still counts, as a share of the board's width: four holes."""
TYPED_IN = "input, textarea, select"


class InputEvents:
    """The page's DOM event listeners, which call the app."""

    def __init__(self, app: App, page: BrowserPage) -> None:
        self._app, self._page = app, page
        listen(js.document, "click", self._click)
        listen(js.document, "keydown", self._key)
        listen(js.document, "pointerdown", self._point)
        listen(js.document, "beforeinput", self._before_input)
        listen(js.document, "input", self._input)
        listen(js.document, "change", self._change)
        listen(js.document, "dragover", lambda event: _has_files(event) and event.preventDefault())
        listen(js.document, "drop", self._drop)
        listen(page.dialog, "close", self._closed)
        listen(js.window, "hashchange", lambda event: app.open(js.location.hash))
        listen(js.window, "pagehide", lambda event: app.press("leave"))
        listen(
            js.window, "pageshow", lambda event: app.press("reopen") if event.persisted else None
        )
        listen(js.document, "visibilitychange", lambda event: app.press("refresh"))
        listen(js.window, "algarabia:news", lambda event: app.press("refresh"))

    def _closed(self, event: Any) -> None:
        """Tell the app that the browser has closed its dialog, as Escape does."""
        if not self._page.dialog.open and self._page.dialog.childElementCount:
            self._app.press("close")

    def _point(self, event: Any) -> None:
        self._page.keyboard = False

    def _click(self, event: Any) -> None:
        target = event.target
        if not has(target, "closest"):
            return
        if event.isTrusted and not event.detail:
            self._page.keyboard = True
        control = _nearest(event) or target.closest("[data-do]")
        if control and not control.hasAttribute("disabled"):
            self._app.press(control.getAttribute("data-do"))
            if event.detail and control.hasAttribute("data-yields-focus"):
                self._page.focus("[data-lead]")
        elif target.tagName == "DIALOG":
            self._app.press("close")
        elif target.closest(".table") and not target.closest("a"):
            self._app.press("skip")

    def _key(self, event: Any) -> None:
        key, target = getattr(event, "key", ""), event.target
        if not key:  # A browser that fills a field in sends none.
            return
        self._page.keyboard = True
        if key in ("Enter", " ") and target.matches("[role=button][data-do]"):
            event.preventDefault()
            self._app.press(target.getAttribute("data-do"))
        elif key == "Enter" and target.matches("[data-enter]") and not event.isComposing:
            event.preventDefault()
            self._app.press(target.getAttribute("data-enter"))
        elif key == "Escape" and not self._page.dialog.open:
            self._app.press("back" if self._page.main.querySelector("[data-do=back]") else "skip")
        elif control := self._control_for(event):
            event.preventDefault()
            self._app.press(control.getAttribute("data-do"))

    def _control_for(self, event: Any) -> Any:
        """Find the control that has this key as a short cut."""
        is_plain = not (event.ctrlKey or event.metaKey or event.altKey or event.repeat)
        if not is_plain or self._page.dialog.open or event.target.matches(TYPED_IN):
            return None
        controls = self._page.main.querySelectorAll("[data-keys]:not(:disabled)")
        key = event.key.lower()
        return next((c for c in controls if key in c.getAttribute("data-keys").split()), None)

    def _before_input(self, event: Any) -> None:
        """Take a phone keyboard's Enter, which may send no key."""
        if event.inputType == "insertLineBreak" and event.target.matches("[data-enter]"):
            event.preventDefault()
            self._app.press(event.target.getAttribute("data-enter"))

    def _input(self, event: Any) -> None:
        if event.target.matches(
            "textarea, input[type=text], input[type=search], input[type=range]"
        ):
            self._app.change(event.target.name, event.target.value)

    def _change(self, event: Any) -> None:
        field = event.target
        if field.type == "file":
            self._files(field.files)
            field.value = ""
        elif field.type == "checkbox":
            self._app.change(field.name, "on" if field.checked else "")
        elif field.matches("select, input[type=radio], input[type=date]"):
            self._app.change(field.name, field.value)

    def _drop(self, event: Any) -> None:
        if _has_files(event):
            event.preventDefault()
            self._files(event.dataTransfer.files)

    def _files(self, files: Any) -> None:
        if not files.length:
            return
        file = files.item(0)

        async def read(start: int, end: int) -> bytes:
            return bytes((await file.slice(start, end).arrayBuffer()).to_bytes())

        self._app.receive(Upload(file.name, file.size, read))


def _has_files(event: Any) -> bool:
    return bool(event.dataTransfer and event.dataTransfer.types.includes("Files"))


def _nearest(event: Any) -> Any:
    """Find the target nearest to a tap on the board. A hole is far smaller than a finger."""
    board = event.target.closest("[data-nearest-target]")
    if not board or not event.detail:
        return None
    tap = event.clientX, event.clientY

    def distance(control: Any) -> float:
        box = control.getBoundingClientRect()
        return dist(tap, (box.x + box.width / 2, box.y + box.height / 2))

    # Of two controls on one hole, the later is drawn on top.
    controls = reversed([*board.querySelectorAll("[data-do]")])
    nearest = min(controls, key=lambda control: round(distance(control)), default=None)
    reach = REACH * board.getBoundingClientRect().width
    return nearest if nearest and distance(nearest) <= reach else None
