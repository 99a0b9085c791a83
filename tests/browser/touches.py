"""Real touches, and a sweep that taps every kind of control twice."""

import time
from itertools import cycle

from driver import autoplay, visit

RECORD = """for (const kind of ["click", "focusin"]) document.addEventListener(kind, (event) => {
  if (kind === "click" || event.target.matches("select")) (window.heard ??= []).push(kind);
})"""
WATCH = """{
  const CONTROLS = "[data-do], a[href], button, input, select, textarea, label, summary";
  const looks = (control) => {
    const { x, y } = control.getBoundingClientRect();
    const says = control.dataset.do ?? control.getAttribute("href") ?? control.name;
    return { x, y, says: `${says} ${control.textContent.slice(0, 40)}` };
  };
  let before, first;
  window.watch = () => {
    before = new Map([...document.querySelectorAll(CONTROLS)].map((each) => [each, looks(each)]));
    [first, window.accidents] = [null, []];
  };
  const hear = ({ target, type, timeStamp }) => {
    const control = before && target.closest(CONTROLS);
    if (!control || (type === "focusin" && !target.matches("select"))) return;
    first ??= { control, timeStamp };
    if (timeStamp === first.timeStamp) return;
    const [then, now] = [before.get(control), looks(control)];
    const wasThere = then?.says === now.says && Math.hypot(then.x - now.x, then.y - now.y) < 8;
    const isAgain = control === first.control && "do" in control.dataset;
    if (isAgain ? !("repeats" in control.dataset) : !wasThere) accidents.push(now.says);
  };
  // On the document, so after the page's guard, and before the app changes anything.
  for (const kind of ["click", "focusin"]) document.addEventListener(kind, hear, true);
  window.wasHeard = () => Boolean(first);
}"""
KINDS = """() => {
  const dialog = document.querySelector("dialog[open]"), main = document.querySelector("main");
  const place = main.dataset.screen + (dialog ? " dialog" : "");
  window.kinds = {};
  const controls = "[data-do]:not(:disabled), a[href^='#'], summary";
  for (const control of (dialog ?? main).querySelectorAll(controls)) {
    const verb = control.dataset.do?.split(" ")[0];
    const says = verb ?? control.getAttribute("href")?.split(/[/?]/)[1];
    if (control.checkVisibility()) kinds[`${place}: ${says ?? "summary"}`] ??= control;
  }
  const leadsAway = (kind) => kinds[kind].matches("a, [data-do=close]");
  return Object.keys(kinds).sort((one, other) => leadsAway(one) - leadsAway(other));
}"""
AIM = """(kind) => {
  kinds[kind].scrollIntoView({ block: "center", behavior: "instant" });
  const { x, y, width, height } = kinds[kind].getBoundingClientRect();
  watch();
  return { x: x + width / 2, y: y + height / 2 };
}"""


def touch(page, points, gap):
    """Each touch carries its own time, so a slow machine does not widen the gap."""
    devtools, start = page.context.new_cdp_session(page), time.time()
    page.evaluate("window.heard = []")
    for number, point in enumerate(points):
        at = start + number * gap
        time.sleep(max(0, at - time.time()))
        for kind, held, when in (("touchStart", [point], at), ("touchEnd", [], at + 0.03)):
            event = {"type": kind, "touchPoints": held, "timestamp": when}
            devtools.send("Input.dispatchTouchEvent", event)
    page.wait_for_timeout(max(250, 700 - 1000 * gap))
    devtools.detach()
    return page.evaluate("window.heard")


def twice(point):
    return [point, {"x": point["x"] + 3, "y": point["y"] - 4}]


def go(page, address, until=""):
    visit(page, "#/about", "about")
    page.evaluate("address => { location.hash = address }", address)
    page.wait_for_selector("main:not([data-screen=about])")
    if until:
        autoplay(page, until)


class Sweep:
    """From each start it follows controls of kinds that it has not yet tapped, and goes back for
    more until the start has none. A kind is a screen or its dialog, and a verb or a link's page."""

    def __init__(self, page, never, manners):
        self.heard, self.accidents = set(), []
        self._page, self._never, self._manners = page, never, cycle(manners)
        self._tried = set()
        page.evaluate(WATCH)

    def start_at(self, address, until=""):
        go(self._page, address, until)
        while self._untried():
            while self._untried():
                self.tap_twice()
            go(self._page, address, until)

    def _untried(self):
        kinds = [each for each in self._page.evaluate(KINDS) if each not in self._tried]
        return [each for each in kinds if each.split()[-1] not in self._never]

    def tap_twice(self):
        page, (width, gap) = self._page, next(self._manners)
        page.set_viewport_size({"width": width, "height": 720})
        for kind in self._untried()[:1]:
            self._tried.add(kind)
            touch(page, twice(page.evaluate(AIM, kind)), gap)
            self.heard |= {kind} if page.evaluate("wasHeard()") else set()
            self.accidents += [(kind, width, gap, each) for each in page.evaluate("accidents")]
