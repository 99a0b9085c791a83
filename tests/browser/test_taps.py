"""Real touches, made twice."""

from itertools import product

import pytest

from driver import autoplay, screen, visit
from tests.browser.kit import plays
from tests.browser.touches import RECORD, Sweep, go, touch, twice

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
RESULT = "main[data-screen=result]"
ALONE = "#/play/jerigonza?seats=human,easy&seed=3&rounds=3"
MARBLES = "#/play/jackaroo?seats=human,easy&preset=duel&seed=2"
LIES = "#/play/dictionary?seats=human,easy,easy&rounds=2&seed=3"
STARTS = {
    "games": [
        *((SHARED, until) for until in ("", "button.word-card", "button.meaning", ".revealed")),
        *((MARBLES, until) for until in ("", ".ring", RESULT)),
        *((LIES, until) for until in ("", "button.meaning", ".revealed")),
        (ALONE, RESULT),
        ("#/lesson/jackaroo", ""),
        ("#/games", ""),
    ],
    "pages": [
        *((f"#/{page}", "") for page in ("setup/jackaroo", "setup/jerigonza", "deck/en", "decks")),
        *(("#/quiz/en", until) for until in ("", "[data-do=continue]")),
        *(("#/class?teams=2&words=2", until) for until in ("", "[data-do=reveal]")),
        *(("#/daily", until) for until in ("", RESULT)),
        ("#/host/jackaroo?seats=human,guest,easy,easy&via=relay", ""),
        ("#/", ""),
    ],
}
NEVER = {"via", "reply_links", "check", "scan", "print"}
"""WebRTC is only for the lab, and the camera and the printer open the browser's own windows."""
MANNERS = list(product((320, 360, 412), (0.1, 0.2, 0.3, 0.4, 0.5)))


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


@pytest.mark.parametrize(("width", "gap"), [(320, 0.1), (360, 0.3), (412, 0.5)])
def test_the_second_of_two_taps_does_nothing(touched, width, gap):
    touched.set_viewport_size({"width": width, "height": 720})
    for address, until, control in WAYS:
        go(touched, address, until)
        assert touch(touched, twice(centre(touched, control)), gap) == ["click"], (address, control)


@pytest.mark.parametrize("starts", STARTS)
def test_no_control_lets_a_second_tap_act_on_what_it_brings_up(touched, starts):
    touched.evaluate("delete window.RTCPeerConnection")
    go(touched, "#/?pace=instant")
    sweep = Sweep(touched, NEVER, MANNERS)
    for start in STARTS[starts]:
        sweep.start_at(*start)
    assert sweep.accidents == []
    assert len(sweep.heard) > 70


def test_the_sweep_sees_a_second_tap_that_is_too_late_for_the_guard(touched):
    go(touched, "#/")
    sweep = Sweep(touched, NEVER, [(360, 1.5)])
    touched.evaluate(
        """const button = Object.assign(document.createElement("button"), { innerText: "one" });
        button.dataset.do = "refresh";
        button.onclick = (event) => { event.stopPropagation(); button.innerText = "two" };
        document.querySelector("main").prepend(button)"""
    )
    sweep.tap_twice()
    assert sweep.accidents == [("home: refresh", 360, 1.5, "refresh two")]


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


def test_a_link_whose_page_has_yet_to_open_is_followed_once(touched):
    touched.evaluate("""() => {
      const link = Object.assign(document.createElement("a"), { id: "slow", href: location.hash });
      link.style.cssText = "display: block; height: 60px";
      document.querySelector("main").prepend(link);
    }""")
    assert touch(touched, twice(centre(touched, "#slow")), 0.1) == ["click"]


def test_a_double_click_still_selects_a_word(page, url):
    page.goto(url + "#/about")
    screen(page, "about")
    page.locator(".panel p").first.dblclick(position={"x": 10, "y": 10})
    assert page.evaluate("getSelection().toString()").strip() == "The"


def test_quick_taps_on_controls_that_were_there_all_count(touched):
    go(touched, "#/play/jackaroo?seats=human,easy,easy,easy&seed=11&pace=instant")
    cards = [centre(touched, f".hand > :nth-child({n})") for n in (1, 2, 3)]
    assert touch(touched, cards, 0.1) == ["click"] * 3
    autoplay(touched, ".story li:nth-child(5)")
    visit(touched, touched.url.partition("#")[2].replace("game", "replay"), "replay")
    touch(touched, [centre(touched, "[data-do='to 1']")] * 3, 0.3)
    assert plays(touched) == 3
