"""A benchmark, kept beside the lab that it needs: joining, and from a tap to every other screen.

    python -m tests.browser.latency [direct] [member] [relay]

Four pages on one machine play Jackaroo. Each play is timed from the tap that makes it to the next
frame after the last of the other three pages has drawn it. The relays are on the same machine, so
their own round trip is about a millisecond.
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from bench.page import p95
from driver import PHONE, SITE, screen
from tests.browser.friends import deal
from tests.browser.lab import STUN, URL, Lab, strict
from tests.browser.test_webrtc import FOUR, JACKAROO

PLAYS = {"direct": 150, "member": 150, "relay": 50}
PAUSES = {"direct": 120, "member": 120, "relay": 450}
"""Milliseconds between taps. On the relays, that keeps a table within their limits."""
RECORD = """([pause, last]) => {
  const main = document.querySelector("main");
  const now = () => performance.timeOrigin + performance.now();
  const times = { tapped: {}, drawn: {} };
  new MutationObserver(() => {
    const plays = main.dataset.plays;
    requestAnimationFrame(() => { times.drawn[plays] ??= now() });
  }).observe(main, { attributeFilter: ["data-plays"] });
  window.recorded = (async () => {
    while (main.dataset.screen === "table" && Number(main.dataset.plays) < last) {
      await new Promise((resolve) => setTimeout(resolve, pause));
      const control = main.querySelector("[data-lead]");
      if (control) times.tapped[Number(main.dataset.plays) + 1] = now();
      control?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
    await new Promise((resolve) => setTimeout(resolve, 500));
    return times;
  })();
}"""


def join(host, guest):
    """Give the seconds from opening the link to the invite, and from "Join" to the lobby."""
    invite, opened = host.get_attribute("[data-invite]", "data-invite"), time.monotonic()
    guest.goto(invite + "?pace=instant")
    guest.wait_for_selector("[data-join]")
    invited = time.monotonic()
    guest.dispatch_event("[data-join]", "click")
    screen(guest, "lobby")
    return invited - opened, time.monotonic() - invited


def measure(lab, browsers, path):
    lab.udp(path == "direct", ["10.1.0.2"] if path == "member" else [])
    places = ["a", "a2" if path == "member" else "b", "b", "b"]
    pages = host, *guests = [browsers[at].new_context(viewport=PHONE).new_page() for at in places]
    host.goto(f"{URL}{JACKAROO}{FOUR}&via=relay")
    loads, joins = zip(*(join(host, guest) for guest in guests), strict=True)
    deal(host, *guests)
    guests[-1].wait_for_selector(f"main[data-path={path}]")
    host.wait_for_timeout(8000)
    for page in pages:
        page.evaluate(RECORD, [PAUSES[path], PLAYS[path]])
    times = [page.evaluate("window.recorded") for page in pages]
    delays = [
        max(other["drawn"][play] for other in times if other is not own) - tapped
        for own in times
        for play, tapped in own["tapped"].items()
        if all(play in other["drawn"] for other in times)
    ]
    print(
        f"{path}: first visit {median(loads):.1f} s, then to the lobby {median(joins):.1f} s;",
        f"{len(delays)} plays, median {median(delays):.0f} ms, p95 {p95(delays):.0f} ms",
        flush=True,
    )
    for page in pages:
        page.context.close()


if __name__ == "__main__":
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
        Lab(playwright, SITE, Path(folder), servers=(*strict(*["strict"] * 4), STUN)) as lab,
    ):
        lab.open()
        browsers = {place: lab.browser(place) for place in ("a", "a2", "b")}
        for path in sys.argv[1:] or PAUSES:
            measure(lab, browsers, path)
