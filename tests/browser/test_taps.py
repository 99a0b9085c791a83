"""Real touches, made twice."""

import time

import pytest

from driver import autoplay, screen, visit
from tests.browser.kit import plays

RECORD = """for (const kind of ["click", "focusin"]) document.addEventListener(kind, (event) => {
  if (kind === "click" || event.target.matches("select")) (window.heard ??= []).push(kind);
})"""
SHARED = "#/play/jerigonza?seats=human,human&seed=3&pace=instant"
WAYS = [
    # An address, what to play up to, and the control to tap twice.
    (SHARED, "", "[data-do=ready]"),
    (SHARED, "button.word-card", "button.word-card"),
    (SHARED, "button.meaning", "button.meaning"),
    (SHARED, "[data-do=continue]", "[data-do=continue]"),
    ("#/play/jackaroo?seats=human,human,human,human&pace=instant", "", "[data-do=ready]"),
    ("#/play/dictionary?seats=human,human,human&pace=instant", "", "[data-do=ready]"),
    ("#/quiz/en", "[data-do=continue]", "[data-do=continue]"),
    ("#/lesson/jerigonza", "[data-do=continue]", "[data-do=continue]"),
    ("#/games", "", ".list .tool"),
    ("#/setup/jerigonza", "", "[data-do=start]"),
    ("#/decks", "", "[data-do=empty]"),
    ("#/", "", "[data-do=settings]"),
    ("#/", "", ".jackaroo .cover"),
]


@pytest.fixture
def touched(device, browser, url):
    page = device(browser, has_touch=True, is_mobile=True, reduced_motion="reduce").new_page()
    page.add_init_script(RECORD)
    page.goto(url + "#/about")
    screen(page, "about")
    return page


def centre(page, selector):
    control = page.locator(selector).first
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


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


def go(page, address):
    visit(page, "#/about", "about")
    page.evaluate("address => { location.hash = address }", address)
    page.wait_for_selector("main:not([data-screen=about])")


@pytest.mark.parametrize(("width", "gap"), [(320, 0.1), (360, 0.3), (412, 0.5)])
def test_the_second_of_two_taps_does_nothing(touched, width, gap):
    touched.set_viewport_size({"width": width, "height": 720})
    for address, until, control in WAYS:
        go(touched, address)
        if until:
            autoplay(touched, until)
        point = centre(touched, control)
        nearby = {"x": point["x"] + 3, "y": point["y"] - 4}
        assert touch(touched, [point, nearby], gap) == ["click"], (address, control)


def test_a_second_tap_does_nothing_if_the_page_changes_while_the_finger_is_down(touched):
    """The touch then ends on an element that has left the page."""
    touched.evaluate("""() => {
      const spot = Object.assign(document.createElement("div"), { id: "spot" });
      document.querySelector("main").prepend(spot);
      const put = (tag) => {
        spot.replaceChildren(document.createElement(tag));
        spot.firstChild.style.cssText = "width: 200px; height: 60px";
      };
      put("button");
      spot.onclick = () => spot.addEventListener("touchstart", () => put("select"), { once: true });
    }""")
    assert touch(touched, [centre(touched, "#spot button")] * 2, 0.1) == ["click"]
    assert touched.is_visible("#spot select")


def test_quick_taps_on_controls_that_were_there_all_count(touched):
    go(touched, "#/play/jackaroo?seats=human,easy,easy,easy&seed=11&pace=instant")
    cards = [centre(touched, f".hand > :nth-child({n})") for n in (1, 2, 3)]
    assert touch(touched, cards, 0.1) == ["click"] * 3
    autoplay(touched, ".story li:nth-child(5)")
    visit(touched, touched.url.partition("#")[2].replace("game", "replay"), "replay")
    touch(touched, [centre(touched, "[data-do='to 1']")] * 3, 0.3)
    assert plays(touched) == 3
