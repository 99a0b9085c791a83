"""The size of a year's backup, and the time and heap that saving and restoring it take.

python -m bench.backup
"""

import json
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, Page, sync_playwright

import chromium
from algarabia.core.game import TABLE
from algarabia.games.registry import GAMES
from algarabia.match.journal import Journal
from algarabia.match.seats import Seat
from algarabia.match.summary import Summary
from algarabia.match.update import Seen
from bench.page import COUNT_IN_PYTHON, RUN_PYTHON
from driver import press, screen, serving, site_files

DISTINCT_JACKAROO = 10
"""Jackaroo's games are repeated, to make them sooner. Each is longer than gzip looks back."""
PATIENCE = 600
Played = tuple[Summary, dict[str, list[str]]]


def played(name: str, seed: int) -> Played:
    """Play a game, and give its lines as a host, a guest and a guest of format 1 keep them."""
    module, rng = GAMES[name], Random(seed)
    options = {option: rng.choice(values) for option, values in module.arena_options.items()}
    game = module.arena_game(options | {"preset": "classic", "mode": "normal"}, rng)
    host, guest = Journal.deal(game, seed), Journal(game)
    old = [guest.lines[0].replace('"format":2', '"format":1')]
    while True:
        seen = Seen.of(host.latest([1]), game)
        guest.see(seen, seen.read(game))
        old.append(seen.model_dump_json())
        if host.winners:
            break
        actions = host.latest(range(TABLE, game.seats)).actions
        seat = max(actions)
        assert host.host
        choices = host.host.think(seat, "normal", module.bot) if seat != TABLE else actions[seat]
        host.act(seat, [*choices][-1])
    config = module.config((Seat(),) * game.seats, module.usual_rules())
    summary = Summary(id="a", config=config, mine=(1,), plays=host.plays, winners=host.winners)
    return summary, {"host": host.lines, "guest": guest.lines, "old": old}


def write_backup(file: Path, games: list[tuple[Played, str]]) -> None:
    """Write games as format 1 did: plain, with a record for each line."""
    records = {}
    for number, ((summary, lines), kind) in enumerate(games):
        records[f"game/{number}"] = summary.but(id=str(number)).model_dump_json()
        records |= {f"line/{number}/{n:06}": line for n, line in enumerate(lines[kind])}
    about = {"format": 1, "kind": "algarabia backup", "settings": None}
    file.write_text(json.dumps(about | {"records": dict(sorted(records.items()))}))


def _watch(page: Page, is_done: Callable[[], object]) -> str:
    """Wait for some work, and say how long it took and how large the heaps grew. JavaScript's is
    sampled, and counts its buffers and its garbage."""
    tools, start, most = page.context.new_cdp_session(page), time.perf_counter(), 0
    while not is_done():
        if time.perf_counter() - start > PATIENCE:
            raise TimeoutError("the work did not end")
        usage = tools.send("Runtime.getHeapUsage")
        most = max(most, usage["usedSize"] + usage["backingStorageSize"])
        page.wait_for_timeout(50)
    seconds = time.perf_counter() - start
    python = str(page.evaluate(RUN_PYTHON, COUNT_IN_PYTHON)).rpartition(", ")[2]
    return f"in {seconds:.1f} s, {python}, JavaScript's {most / 1e6:.0f} MB"


def restore(browser: Browser, url: str, file: Path) -> Page:
    page = browser.new_page()
    page.goto(url + "#/games")
    screen(page, "games")
    page.wait_for_selector("html[data-offline]", state="attached")
    page.set_input_files("[name=backup]", file)
    cost = _watch(page, page.locator(".toast").count)
    print(f"{file.stat().st_size / 1e6:.1f} MB restored {cost}. {page.text_content('.toast')}")
    return page


def save(page: Page, file: Path) -> None:
    with page.expect_download(timeout=1000 * PATIENCE) as download:
        press(page, "back_up")
        cost = _watch(page, download.is_done)
    download.value.save_as(file)
    print(f"{file.stat().st_size / 1e6:.1f} MB saved {cost}")


def main() -> None:
    jackaroo = [played("jackaroo", seed) for seed in range(DISTINCT_JACKAROO)]
    words = [played("jerigonza", seed) for seed in range(250)]
    for name, games in (("Jackaroo", jackaroo), ("Jerigonza", words)):
        ratios = [len("".join(each["guest"])) / len("".join(each["host"])) for _, each in games]
        print(f"{name}: a guest's save is at most {max(ratios):.2f} of the host's")
    year = [*jackaroo * (250 // DISTINCT_JACKAROO), *words]
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        serving(site_files().get) as url,
        chromium.launch(playwright) as browser,
    ):
        plain, saved = Path(folder, "plain.json"), Path(folder, "saved.json.gz")
        print("500 games, half of them a guest's:")
        write_backup(plain, [(each, ("host", "guest")[n % 2]) for n, each in enumerate(year)])
        save(restore(browser, url, plain), saved)
        restore(browser, url, saved)
        print("A guest's games of format 1:")
        write_backup(plain, [(each, "old") for each in jackaroo * 46])
        save(restore(browser, url, plain), saved)


if __name__ == "__main__":
    main()
