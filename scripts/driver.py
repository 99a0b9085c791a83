"""Serves the built site and drives it in a browser, for tests, screenshots and benchmarks."""

import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, ViewportSize

from algarabia.cli.publish import Deployment, hosted_files
from algarabia.cli.server import Source, make_server
from algarabia.net.servers import Servers

SITE = Path(__file__).resolve().parents[1] / "build/site"
PHONE: ViewportSize = {"width": 360, "height": 640}

AUTOPLAY = """async ([until, seed]) => {
  const main = document.querySelector("main");
  for (let idle = 0; idle < 20000; idle++) {
    if (document.querySelector(until) || main.dataset.screen === "error") return;
    if (main.dataset.screen === "result") throw new Error(`the game ended before ${until}`);
    const controls = main.querySelectorAll("[data-act]");
    if (controls.length) {
      seed = (seed * 48271 + 1) % 2147483647;
      controls[seed % controls.length].dispatchEvent(new MouseEvent("click", { bubbles: true }));
      if (main.dataset.plays !== window.seenPlays) idle = 0;
      window.seenPlays = main.dataset.plays;
    }
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  throw new Error(`a dead end at play ${main.dataset.plays}`);
}"""


def site_files(
    folder: Path = SITE, relays: Sequence[str] = (), ice: Sequence[str] = ()
) -> dict[str, bytes]:
    """Read the built site's files, with these servers and no others."""
    files = {
        file.relative_to(folder).as_posix(): file.read_bytes()
        for file in folder.rglob("*")
        if file.is_file()
    }
    return files | hosted_files(folder, Deployment(Servers(relays=tuple(relays), ice=tuple(ice))))


@contextmanager
def serving(source: Source, port: int = 0) -> Iterator[str]:
    """Serve the site, and yield its address. The server has stopped when the block is left."""
    server = make_server(source, port)
    thread = threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True)
    thread.start()
    try:
        yield f"http://127.0.0.1:{server.server_address[1]}/"
    finally:
        server.shutdown()
        server.server_close()


def screen(page: Page, name: str) -> None:
    page.wait_for_selector(f"main[data-screen={name}]", timeout=90_000)


def visit(page: Page, fragment: str, name: str) -> None:
    """Change the address within the running app, by way of a screen of another name."""
    if page.locator(f"main[data-screen={name}]").count():
        visit(page, *(("#/", "home") if name == "about" else ("#/about", "about")))
    page.evaluate("fragment => { location.hash = fragment }", fragment)
    screen(page, name)


def press(page: Page, intent: str) -> None:
    page.locator(f'[data-do="{intent}"]').last.click()


def autoplay(page: Page, until: str = "main[data-screen=result]", seed: int = 1) -> None:
    """Click controls at random until something matches the selector."""
    page.evaluate(AUTOPLAY, [until, seed])
    page.wait_for_selector(until, state="attached", timeout=15_000)


if __name__ == "__main__":
    # python -m driver FOLDER PORT SERVER…: for a network namespace, which has its own loopback.
    folder, port, *servers = sys.argv[1:]
    relays = [each for each in servers if each.startswith("ws")]
    files = site_files(Path(folder), relays, [each for each in servers if each not in relays])
    with make_server(files.get, int(port)) as ready:
        print("ready", flush=True)
        ready.serve_forever()
