"""A benchmark, kept beside the lab that it needs: from a tap to every other screen.

    python -m tests.browser.latency

Four browser tabs on one machine play a game of Jackaroo over WebRTC. Each play is timed from the
tap that makes it to the next frame after the last of the other three pages has drawn it. The
first plays, which run code that the browser has yet to compile, are also told apart.
"""

import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from bench.page import p95
from driver import PHONE, SITE
from tests.browser.friends import by_one_link, by_reply, deal
from tests.browser.lab import URL, Lab
from tests.browser.test_webrtc import FOUR, JACKAROO

FIRST = 100
RECORD = """() => {
  const main = document.querySelector("main");
  const now = () => performance.timeOrigin + performance.now();
  const times = { tapped: {}, drawn: {} };
  new MutationObserver(() => {
    const plays = main.dataset.plays;
    requestAnimationFrame(() => { times.drawn[plays] ??= now() });
  }).observe(main, { attributeFilter: ["data-plays"] });
  window.recorded = (async () => {
    while (main.dataset.screen === "table") {
      await new Promise((resolve) => setTimeout(resolve, 120));
      const control = main.querySelector("[data-lead]");
      if (control) times.tapped[Number(main.dataset.plays) + 1] = now();
      control?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
    await new Promise((resolve) => setTimeout(resolve, 500));
    return times;
  })();
}"""

if __name__ == "__main__":
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
        Lab(playwright, SITE, Path(folder)) as lab,
    ):
        browser = lab.open().browser("a")
        for via, join in (("direct", by_reply), ("relay", by_one_link)):
            pages = host, *guests = [
                browser.new_context(viewport=PHONE).new_page() for _ in range(4)
            ]
            host.goto(f"{URL}{JACKAROO}{FOUR}&via={via}")
            for guest in guests:
                join(host, guest)
            deal(host, *guests)
            host.wait_for_timeout(8000)
            for page in pages:
                page.evaluate(RECORD)
            times = [page.evaluate("window.recorded") for page in pages]
            by_play = {
                int(play): max(other["drawn"][play] for other in times if other is not own) - tapped
                for own in times
                for play, tapped in own["tapped"].items()
                if all(play in other["drawn"] for other in times)
            }
            delays = [by_play[play] for play in sorted(by_play)]
            for part in (delays, delays[:FIRST]):
                figures = f"median {median(part):.0f} ms, p95 {p95(part):.0f} ms"
                print(f"{via}, {len(part)} plays: {figures}")
            for page in pages:
                page.context.close()
