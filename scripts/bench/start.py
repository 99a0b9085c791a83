"""The time to a playable table, against a bare PyScript page that prints a word.

    python -m bench.start [--runs 15]

Both pages come from the same server, gzipped and cached for ever, and take turns. A first visit
has a new browser profile. A return is a new tab in it, once the first has been closed. Then the
bytes are counted that each game takes in each language.
"""

import argparse
import gzip
import tempfile
from itertools import product
from statistics import median

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

import chromium
from algarabia.cli.server import PACKED
from algarabia.decks.builtin import TITLES
from algarabia.net.invites import Ticket
from driver import serving, site_files
from sitebuild.tools import Files, files_in, node_modules

BARE = b"""<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script type="module" src="files/pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./files/pyodide/pyodide.mjs"}'>
from pyscript import display
display("word")
</script>"""
READY = "[data-act], script-py > div"
CLOCK = f"""window.ready = new Promise((resolve) => new MutationObserver((_, watcher) => {{
  if (document.querySelector("{READY}")) {{ watcher.disconnect(); resolve(performance.now()) }}
}}).observe(document, {{ childList: true, subtree: true, attributes: true }}))"""
STAY = 4000
"""Milliseconds to stay on a first visit. Chromium stores what it has compiled after two quiet
seconds."""
TABLES = {
    # In both the person plays first, so the time holds no bot's turn.
    "Jackaroo": "#/play/jackaroo?seats=human,normal,normal,normal&seed=11",
    "Jerigonza": "#/play/jerigonza?seats=human,normal,normal&seed=11",
}
WAYS_IN = {
    # With this seed a bot plays first, so that its code is counted.
    **{name: each.replace("=11", "=2&pace=instant&") for name, each in TABLES.items()},
    "Hosting Jackaroo": "#/host/jackaroo?seats=human,guest,easy,easy&via=relay&",
    "Hosting Jerigonza": "#/host/jerigonza?seats=human,guest&via=relay&",
    "The daily five": "#/daily?",
    "An invite": f"#/join/{Ticket('relay', '0' * 32, host='Ana').code()}?",
}
"""First visits, each up to its option for the language."""


def bare_files() -> Files:
    folders = {"pyscript": "@pyscript/core/dist", "pyodide": "pyodide"}
    return {"index.html": BARE} | {
        f"files/{name}/{file}": data
        for name, folder in folders.items()
        for file, data in files_in(node_modules() / folder).items()
    }


def _open(context: BrowserContext, url: str, stay: int) -> float:
    page = context.new_page()
    page.goto(url, wait_until="commit")
    milliseconds = float(page.evaluate("window.ready"))
    if "#" in url:
        page.wait_for_selector("html[data-offline]", state="attached")
    page.wait_for_timeout(stay)
    page.close()
    return milliseconds


def visits(playwright: Playwright, url: str) -> tuple[float, float]:
    with (
        tempfile.TemporaryDirectory() as profile,
        chromium.launch_with(playwright, profile) as context,
    ):
        context.add_init_script(CLOCK)
        context.pages[0].wait_for_timeout(1000)
        return _open(context, url, STAY), _open(context, url, 0)


def transferred(browser: Browser, files: Files, address: str) -> int:
    """Count the bytes fetched to reach a table, a lobby or an invite's "Join". There is no service
    worker, which fetches the rest once the page is up."""
    asked: set[str] = set()

    def source(name: str) -> bytes | None:
        asked.add(name)
        return files.get(name)

    with serving(source) as url, browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(url + address)
        page.wait_for_selector("[data-act], [data-screen] [data-join], [data-screen=lobby]")
        page.wait_for_timeout(500)
    return sum(len(files[n] if n.endswith(PACKED) else gzip.compress(files[n], 6)) for n in asked)


def main(runs: int) -> None:
    site = site_files()
    with (
        sync_playwright() as playwright,
        serving(site.get) as ours,
        serving(bare_files().get) as bare,
    ):
        pages = {"bare page": bare} | {name: ours + table for name, table in TABLES.items()}
        times: dict[str, list[tuple[float, float]]] = {name: [] for name in pages}
        for run in range(runs + 1):
            for name, url in pages.items():
                measured = visits(playwright, url)
                times[name] += [measured] if run else []  # The first round warms the server.
        middle = {
            name: [median(each) for each in zip(*pairs, strict=True)]
            for name, pairs in times.items()
        }
        for name, (first, back) in middle.items():
            ratios = first / middle["bare page"][0], back / middle["bare page"][1]
            print(f"{name}: first {first:.0f} ms ({ratios[0]:.2f})", end=", ")
            print(f"return {back:.0f} ms ({ratios[1]:.2f})")
            for kind, each in zip(("first", "return"), zip(*times[name], strict=True), strict=True):
                print(f"  {kind}: from {min(each):.0f} to {max(each):.0f} ms")
        with chromium.launch(playwright) as browser:
            for (name, way), language in product(WAYS_IN.items(), TITLES):
                size = transferred(browser, site, f"{way}lang={language}")
                print(f"{name} in {language}: {size / 1e6:.2f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    main(parser.parse_args().runs)
