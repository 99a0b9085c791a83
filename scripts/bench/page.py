"""How the page feels in Chromium: taps, frames, pace, memory and a large import.

python -m bench.page [taps] [pace] [memory] [imports]
"""

import sys
import time
from itertools import count
from random import Random
from statistics import median, quantiles

from playwright.sync_api import FilePayload, Page, sync_playwright

import chromium
from algarabia.core.game import TABLE
from algarabia.decks.model import Card, Deck
from algarabia.decks.writing import ENDINGS, WRITERS
from algarabia.games.jackaroo.rules.board import is_safe
from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.match.config import TableConfig
from algarabia.match.journal import Journal
from algarabia.match.seats import Seat
from algarabia.match.summary import Summary
from algarabia.shell.backup.file import Backup
from driver import PHONE, autoplay, screen, serving, site_files, visit

TAPS = """async () => {
  const main = document.querySelector("main"), taps = [];
  const last = Number(main.dataset.plays) + 60;
  const painted = () => new Promise((r) => requestAnimationFrame(() => setTimeout(r)));
  const playing = () => main.dataset.screen === "table" && main.dataset.plays < last;
  for (let seed = 1; playing(); await painted()) {
    const controls = main.querySelectorAll("[data-act]");
    if (!controls.length) continue;
    seed = (seed * 48271 + 1) % 2147483647;
    const changed = new Promise((r) => new MutationObserver((_, o) => r(o.disconnect()))
      .observe(main, { childList: true, subtree: true, attributes: true }));
    const start = performance.now();
    controls[seed % controls.length].dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await changed;
    await painted();
    taps.push(performance.now() - start);
  }
  return taps;
}"""
WATCH = """async (count) => {
  const main = document.querySelector("main"), frames = [], plays = [];
  for (let last = performance.now(), seen; main.dataset.plays < count; ) {
    await new Promise(requestAnimationFrame);
    frames.push(performance.now() - last);
    last = performance.now();
    if (main.dataset.plays !== seen) plays.push(last);
    seen = main.dataset.plays;
  }
  return [frames, plays];
}"""
COUNT_IN_PYTHON = """
import gc, js, pyodide_js
gc.collect()
js.window.counted = (
    f"{len(gc.get_objects())} objects, {pyodide_js._module._hiwire_num_refs()} held from "
    f"JavaScript, in a heap of {pyodide_js._module.HEAP8.length / 1e6:.1f} MB"
)"""
RUN_PYTHON = """async (text) => {
  const { files } = JSON.parse(document.querySelector("meta[name=about]").content);
  (await import(`./${files.pyscript}/core.js`)).hooks.main.onReady.clear();  // It is for the start.
  window.counted = "";
  const script = Object.assign(document.createElement("script"), { type: "py", text });
  document.body.append(script);
  while (!window.counted) await new Promise((resolve) => setTimeout(resolve, 50));
  script.remove();
  return window.counted;
}"""


def p95(values: list[float]) -> float:
    return quantiles(values, n=20)[-1]


def _long_game() -> bytes:
    """Make a backup of a game of four people at play 570, far from its end."""
    for seed in count():
        journal, rng = Journal.deal(Jackaroo(), seed), Random(seed)
        while journal.plays < 570 and (actions := journal.latest(range(4)).actions):
            ((seat, plays),) = actions.items()
            journal.act(seat, rng.choice(plays))
        if not journal.winners and sum(map(is_safe, journal.latest(()).views[TABLE].board)) < 9:
            break
    config = TableConfig(game="jackaroo", seats=(Seat(),) * 4, rules={})
    records = {f"line/long/{number:06}": line for number, line in enumerate(journal.lines)}
    records["game/long"] = Summary(id="long", config=config, mine=config.here).model_dump_json()
    return (
        Backup(kind="algarabia backup", settings=None, records=records).model_dump_json().encode()
    )


def taps(page: Page) -> None:
    """Time the taps in sixty plays of each game. Four people play, so that every tap is timed."""
    visit(page, "#/games?pace=instant", "games")
    page.set_input_files(
        "[name=backup]", FilePayload(name="a.json", mimeType="", buffer=_long_game())
    )
    page.wait_for_selector(".list a")
    four = "?seats=human,human,human,human&seed=1"
    for name, address in [
        ("Jackaroo from play 0", f"#/play/jackaroo{four}"),
        ("Jackaroo from play 570", "#/game/long"),
        ("Jerigonza", f"#/play/jerigonza{four}"),
    ]:
        visit(page, address, "table")
        timed = page.evaluate(TAPS)
        print(f"{name}, {len(timed)} taps: median {median(timed):.0f} ms, p95 {p95(timed):.0f} ms")


def pace(page: Page) -> None:
    visit(
        page, "#/play/jackaroo?seats=expert,expert,expert,expert&pace=brisk&preset=quick", "table"
    )
    frames, plays = page.evaluate(WATCH, 60)
    turns = [later - earlier for earlier, later in zip(plays, plays[1:], strict=False)]  # noqa: RUF007
    threes = [later - earlier for earlier, later in zip(plays, plays[3:], strict=False)]
    slow = [number for number, frame in enumerate(frames) if frame > 50]
    print(f"frames while experts play: p95 {p95(frames):.0f} ms, longest {max(frames):.0f} ms")
    print(f"of {len(frames)}, these took over 50 ms: {slow}")
    print(f"a turn at brisk: median {median(turns):.0f} ms, longest {max(turns):.0f} ms")
    print(f"three turns at brisk: median {median(threes):.0f} ms, longest {max(threes):.0f} ms")


def memory(page: Page) -> None:
    """Measure memory over twelve games, the two in turn. What is alive is counted on the home page
    after each pair."""
    devtools = page.context.new_cdp_session(page)
    pair = "jackaroo?preset=quick&seats=human,easy,easy,easy", "jerigonza?seats=human,easy"
    for games in range(2, 13, 2):
        for table in pair:
            visit(page, f"#/play/{table}&pace=instant", "table")
            autoplay(page)
        visit(page, "#/", "home")
        python = page.evaluate(RUN_PYTHON, COUNT_IN_PYTHON)
        devtools.send("HeapProfiler.collectGarbage")
        heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
        nodes = devtools.send("Memory.getDOMCounters")["nodes"]
        print(f"{games} games: JavaScript {heap / 1e6:.1f} MB, {nodes} nodes; Python {python}")


def imports(page: Page) -> None:
    cards = [
        Card(
            word=f"palabra{n}",
            points=3,
            meaning=f"Significado número {n}",
            decoys=(f"Uno {n}", f"Dos {n}", f"Tres {n}"),
        )
        for n in range(10_000)
    ]
    for kind, write in WRITERS.items():
        data = write(Deck(title="Grande", language="es", cards=tuple(cards)))
        visit(page, "#/decks", "decks")
        start = time.perf_counter()
        page.set_input_files(
            "[name=file]", FilePayload(name=f"a{ENDINGS[kind]}", mimeType="", buffer=data)
        )
        page.click("[data-do='keep edit']")
        screen(page, "deck")
        print(f"10,000 cards from {kind}, read and saved: {time.perf_counter() - start:.1f} s")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (taps, pace, memory, imports)}
    with sync_playwright() as playwright, serving(site_files().get) as url:
        for name in sys.argv[1:] or parts:
            with chromium.launch(playwright) as browser:
                tab = browser.new_page(viewport=PHONE)
                tab.goto(url)
                tab.wait_for_selector("html[data-offline]", state="attached")
                parts[name](tab)
