"""A short game of each in Firefox and in WebKit, driven by the standard protocols."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from itertools import count
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from websockets.sync.client import connect

from driver import AUTOPLAY
from tests.browser.kit import JACKAROO, JERIGONZA, need

FIREFOX_SETTINGS = {
    "network.proxy.type": 1,
    # Whatever is not for loopback goes to a closed port there.
    **{f"network.proxy.{kind}": "127.0.0.1" for kind in ("http", "ssl")},
    **{f"network.proxy.{kind}_port": 9 for kind in ("http", "ssl")},
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}
OPEN = """async (address) => {
  const main = document.querySelector("main"), pause = () => new Promise((r) => setTimeout(r, 100));
  while (!main.dataset.screen) await pause();
  location.hash = address;
  while (!["table", "lesson"].includes(main.dataset.screen)) await pause();
}"""
WATCH_A_WALK = """async () => {
  const frame = () => new Promise(requestAnimationFrame), places = new Set();
  for (const wanted of [".card[data-act]", ".ring.movable"]) {
    while (!document.querySelector(wanted)) await frame();
    document.querySelector(wanted).dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
  while (!document.querySelector("[data-do=next]")) {
    places.add(getComputedStyle(document.querySelector("#marble-no-0")).transform);
    await frame();
  }
  return places.size;
}"""


@contextmanager
def listening(command, **options):
    """Starts a program on a free port, and stops it with all that it started."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    process = subprocess.Popen(
        [each.format(port=port) for each in command], start_new_session=True, **options
    )
    try:
        for _ in range(240):
            with socket.socket() as probe:
                if not probe.connect_ex(("127.0.0.1", port)):
                    break
            time.sleep(0.25)
        yield port
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@contextmanager
def firefox(url, folder):
    need("firefox-esr")
    lines = [f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in FIREFOX_SETTINGS.items()]
    (folder / "user.js").write_text("\n".join(lines))
    command = [
        "firefox-esr",
        "--headless",
        "--profile",
        str(folder),
        "--remote-debugging-port={port}",
    ]
    with (
        listening(command) as port,
        connect(f"ws://127.0.0.1:{port}/session", proxy=None, ping_interval=None) as link,
    ):
        numbers = count()

        def ask(method, **params):
            link.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
            answer = json.loads(link.recv(timeout=600))
            assert answer["type"] == answer.get("result", {}).get("type", "success"), answer
            return answer["result"]

        def run(function, argument=None):
            call = f"({function})({json.dumps(argument)})"
            answer = ask(
                "script.evaluate", expression=call, target={"context": tab}, awaitPromise=True
            )
            return answer["result"].get("value")

        ask("session.new", capabilities={})
        tab = ask("browsingContext.create", type="tab")["context"]
        ask("browsingContext.navigate", context=tab, url=url, wait="complete")
        yield run


@contextmanager
def webkit(url, folder):
    need("WebKitWebDriver", "xvfb-run")
    command = ["xvfb-run", "-a", "WebKitWebDriver", "--port={port}"]
    with listening(command, env=os.environ | {"HOME": str(folder)}) as port:

        def ask(path, **body):
            request = Request(f"http://127.0.0.1:{port}/session{path}", json.dumps(body).encode())
            return json.load(build_opener(ProxyHandler({})).open(request))["value"]

        def run(function, argument=None):
            script = f"({function})(arguments[0]).then(arguments[1], (e) => arguments[1](`${{e}}`))"
            return ask(f"/{session}/execute/async", script=script, args=[argument])

        session = ask("", capabilities={"alwaysMatch": {"timeouts": {"script": 600_000}}})[
            "sessionId"
        ]
        ask(f"/{session}/url", url=url)
        yield run


@pytest.mark.parametrize("other", [firefox, webkit])
def test_a_game_of_each_is_played_and_marbles_are_seen_to_move(other, url, tmp_path):
    with other(url, tmp_path) as run:
        for link in (JACKAROO, JERIGONZA):
            run(OPEN, link)
            assert run(AUTOPLAY, ["main[data-screen=result]", 1]) is None
            assert run("async () => document.querySelector('main').dataset.winners")
        run(OPEN, "#/lesson/jackaroo?pace=relaxed")
        assert run(WATCH_A_WALK) > 4
