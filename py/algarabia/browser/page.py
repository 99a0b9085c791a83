"""Drawing: the app's HTML is morphed into the page, which keeps focus and running animations."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress

import js
from pyscript.js_modules import morph

from algarabia.browser.bridge import JsException, plain
from algarabia.ui.i18n import Language, spoken
from algarabia.ui.scene import Motion

MARKS = ("screen", "plays", "winners", "path")
MOVING = "beat"


class BrowserPage:
    """The `Page` port, on the DOM."""

    def __init__(self, build: str) -> None:
        document = js.document
        self.main = document.querySelector("main")
        self.dialog = document.querySelector("dialog")
        self.keyboard = False
        """Whether the last control was used by keys or a screen reader, so focus should follow
        play."""
        self._announcer = document.getElementById("announcer")
        self._still = js.matchMedia("(prefers-reduced-motion: reduce)")
        self._build = build
        self._html = ""
        self._marks: Mapping[str, str] = {}
        self._dialog_html: str | None = None
        self._lead = ""

    def draw(self, html: str, marks: Mapping[str, str], title: str) -> None:
        arrived = marks["screen"] != self._marks.get("screen")
        first = not self._marks
        if html != self._html:
            self._html = html
            morph.morph(self.main, html, arrived and not first)
        for name in MARKS:
            if name not in marks:
                self.main.removeAttribute(f"data-{name}")
            elif marks[name] != self._marks.get(name):
                self.main.setAttribute(f"data-{name}", marks[name])
        self._marks = marks
        js.document.title = title
        if first:
            js.dispatchEvent(js.Event.new("algarabia:live"))
        elif arrived:
            js.scrollTo(0, 0)
            self.focus("#prompt", "h1")
        self._follow_play()

    def _follow_play(self) -> None:
        """Move focus to the next step's first control. It is never left on nothing."""
        if not self.keyboard or self.dialog.open:
            return
        lead, active = self.main.querySelector("[data-lead]"), js.document.activeElement
        intent = lead.getAttribute("data-do") or lead.id if lead else ""
        lost = not active or active.tagName == "BODY" or active.matches(":disabled")
        playing = lost or active.closest(".stage, .dock, h1")
        if lead and playing and (lost or intent != self._lead):
            self.focus("[data-lead]")
        elif lost:
            self.focus("#prompt", "h1")
        self._lead = intent

    def focus(self, *selectors: str) -> None:
        for selector in selectors:
            if element := self.main.querySelector(selector):
                element.focus(plain({"preventScroll": selector != "[data-lead]"}))
                return

    def draw_dialog(self, html: str | None) -> None:
        if html == self._dialog_html and self.dialog.open == (html is not None):
            return
        self._dialog_html = html
        if html is None:
            self.dialog.close()
            self.dialog.replaceChildren()
            self._follow_play()
            return
        morph.morph(self.dialog, html, False)
        if not self.dialog.open:
            self.dialog.showModal()
        elif not self.dialog.contains(js.document.activeElement):
            self.dialog.querySelector("button").focus()

    def dress(self, language: Language, theme: str, pace: str, text_size: str) -> None:
        root = js.document.documentElement
        root.lang, root.dir = language.code, language.direction
        root.dataset.theme, root.dataset.pace, root.dataset.text = theme, pace, text_size

    def announce(self, text: str, private: bool) -> None:
        """Tell a screen reader. Each line is added, not swapped in, so that it misses none."""
        if text:
            line = js.document.createElement("p")
            line.textContent, line.className = text, "private" if private else ""
            self._announcer.append(line)
            if self._announcer.childElementCount > 6:
                self._announcer.firstElementChild.remove()

    def forget_private(self) -> None:
        for line in self._announcer.querySelectorAll(".private"):
            line.remove()

    def animate(self, motions: Sequence[Motion], slowness: float) -> None:
        for motion in () if self._still.matches else motions:
            timing = {
                "id": MOVING,
                "duration": 1000 * motion.duration * slowness,
                "delay": 1000 * motion.delay * slowness,
                "easing": motion.easing,
                "fill": "backwards",
            }
            for element in self.main.querySelectorAll(motion.selector):
                element.animate(plain(list(motion.frames)), plain(timing))

    def finish_animations(self) -> None:
        for animation in js.document.getAnimations():
            if animation.id == MOVING:
                animation.finish()

    def show_address(self, fragment: str, replace: bool) -> None:
        (js.history.replaceState if replace else js.history.pushState)(None, "", fragment)

    def cache_preview(self, fragment: str, html: str) -> None:
        picture = {"build": self._build, "language": spoken().code, "at": fragment, "html": html}
        with suppress(JsException):
            js.localStorage.setItem("algarabia.picture", json.dumps(picture))

    def keep_draft(self, key: str, text: str | None) -> None:
        with suppress(JsException):
            if text is None:
                js.sessionStorage.removeItem(f"algarabia.{key}")
            else:
                js.sessionStorage.setItem(f"algarabia.{key}", text)

    def draft(self, key: str) -> str | None:
        with suppress(JsException):
            return js.sessionStorage.getItem(f"algarabia.{key}") or None
        return None
