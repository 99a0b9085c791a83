"""A first visit over a connection that breaks, and a cache that is evicted."""

import gzip
import http.server
import socket
import threading
import time
from collections import Counter
from contextlib import contextmanager

import pytest

import chromium
from algarabia.cli.server import PACKED, headers_for
from algarabia.net.invites import Ticket
from driver import screen, serving
from tests.browser.kit import JACKAROO, offline_ready


@contextmanager
def hosting(files, cut="", compresses=True):
    """The first file with `cut` in its name stops at nine tenths, as do the next two."""
    sent, cuts = Counter(), []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            name = self.path.lstrip("/") or "index.html"
            data, headers = files[name], headers_for(name)
            if compresses and not name.endswith(PACKED):
                data, headers["Content-Encoding"] = gzip.compress(data, 1), "gzip"
            self.send_response(200)
            for header in (headers | {"Content-Length": str(len(data))}).items():
                self.send_header(*header)
            self.end_headers()
            if is_cut := cut and (0 < len(cuts) < 3 or (not cuts and cut in name)):
                cuts.append(name)
                data = data[: len(data) * 9 // 10]
            sent[name] += len(data)
            self.wfile.write(data)
            # A browser drops what its page has not yet read, and loopback is faster than any page.
            time.sleep(0.5 if is_cut else 0)
            self.connection.shutdown(socket.SHUT_WR)

        def log_message(self, *args):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_address[1]}/", sent, cuts
        server.shutdown()


def bytes_until_offline(page, url, sent):
    page.goto(url + JACKAROO)
    screen(page, "table")
    offline_ready(page)
    return sent.total()


@pytest.fixture(scope="module")
def unbroken(playwright, files, tmp_path_factory):
    return visit_with_a_disk_cache(playwright, files, tmp_path_factory.mktemp("profile"))[0]


def visit_with_a_disk_cache(playwright, files, profile, cut=""):
    with chromium.launch_with(playwright, profile) as context, hosting(files, cut) as host:
        return bytes_until_offline(context.new_page(), *host[:2]), host[2]


@pytest.mark.parametrize("cut", ["asm.wasm", "stdlib", "core.wasm", "asm.mjs"])
def test_a_download_that_is_cut_resumes(playwright, files, unbroken, tmp_path, cut):
    total, cuts = visit_with_a_disk_cache(playwright, files, tmp_path, cut)
    assert len(cuts) == 3
    assert total - unbroken < 1_500_000


@pytest.mark.parametrize("compresses", [True, False])
def test_the_size_that_is_announced_is_the_hosts(device, browser, files, compresses):
    page = device(browser, service_workers="block").new_page()
    with hosting(files, compresses=compresses) as (url, sent, _cuts):
        page.goto(url + JACKAROO)
        words = page.inner_text("[data-size]:not(:empty)")
        screen(page, "table")
    megabytes = int(words.split("about ")[1].split()[0])
    assert megabytes == pytest.approx(sent.total() / 1e6, rel=0.15)


def test_a_guest_types_a_name_and_joins_while_python_loads(page, url):
    held = []
    page.route("**/*.asm.wasm", lambda route: held.append(route))
    page.goto(url + "#/join/" + Ticket("relay", "0" * 32, host="Ana").code())
    assert "Public servers" in page.inner_text(".early")
    page.fill("[name='name.0']", "Leo")
    page.click("[data-join]")
    assert page.get_attribute("main", "data-screen") is None
    held[0].continue_()
    page.wait_for_url("**/#/table/*")
    assert '"name":"Leo"' in page.evaluate("localStorage['algarabia.settings']")


def test_an_error_in_a_strangers_script_is_not_ours(page, url, errors):
    page.add_init_script(
        "const t = setInterval(() => { Promise.reject(Error('theirs')); throw Error('theirs') }"
        ", 200); addEventListener('algarabia:live', () => clearInterval(t));"
        "addEventListener('algarabia:failed', () => { window.failed = true })"
    )
    page.goto(url)
    screen(page, "home")
    assert page.evaluate("window.failed") is None
    assert any("theirs" in each for each in errors)
    errors.clear()


@pytest.mark.parametrize("part", ["part-jackaroo", ""], ids=["one file", "everything"])
def test_an_evicted_cache_is_owned_up_to_and_refilled(page, files, errors, part):
    served = dict(files)
    with serving(served.get) as url:
        page.goto(url)
        offline_ready(page)
        served.clear()
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.evaluate(
            """async part => { for (const name of await caches.keys()) {
              const cache = await caches.open(name);
              for (const k of await cache.keys()) k.url.includes(part) && await cache.delete(k);
            } dispatchEvent(new Event("online")) }""",
            part,
        )
        page.wait_for_selector("html:not([data-offline])", state="attached")
        assert not page.is_visible(".offline-ready")
        served |= files
        page.evaluate("dispatchEvent(new Event('online'))")
        offline_ready(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(url + JACKAROO)
    page.reload()
    screen(page, "table")
    errors.clear()
