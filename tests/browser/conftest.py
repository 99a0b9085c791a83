"""The built site in a real Chromium, which can reach only this machine."""

import pytest
from playwright.sync_api import sync_playwright

import chromium
from driver import PHONE, serving, site_files
from sitebuild.site import build
from tests.browser.kit import lacking, need
from tests.browser.lab import URL, Lab, can_make_namespaces


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.path.parts[-2:]:
            item.add_marker(pytest.mark.slow)
            # A crashed renderer or a wait that ran out says little on a busy machine. A failed
            # assertion is never tried again.
            item.add_marker(pytest.mark.flaky(reruns=1, only_rerun=["crashed", "Timeout"]))


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built") / "site"
    build(folder)
    return folder


@pytest.fixture(scope="session")
def files(built):
    """With no relay, STUN or TURN server."""
    return site_files(built)


@pytest.fixture(scope="session")
def url(files):
    with serving(files.get) as address:
        yield address


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    launched = chromium.launch(playwright)
    yield launched
    launched.close()


@pytest.fixture
def errors():
    """What the console reported, and any request to another host. A test that expects some
    takes them out."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def device(errors):
    """Makes a browser profile of its own."""
    contexts = []

    def make(browser, **options):
        context = browser.new_context(**{"viewport": PHONE, "locale": "en-GB"} | options)
        context.set_default_timeout(120_000)
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        context.on("weberror", lambda error: errors.append(str(error.error)))
        here = ("http://127.0.0.1", "blob:", "data:")
        context.on("request", lambda asked: asked.url.startswith(here) or errors.append(asked.url))
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def page(device, browser):
    return device(browser).new_page()


@pytest.fixture
def new_lab(playwright, built, tmp_path):
    need("ip", "nft", "turnserver", "unshare")
    if not can_make_namespaces():
        lacking("network namespaces cannot be made here; that takes root")
    labs = []

    def make(site=built, **options):
        labs.append(Lab(playwright, site, tmp_path, **options))
        return labs[-1].open()

    yield make
    for lab in labs:
        lab.close()


@pytest.fixture
def phone(new_lab, device):
    """It is set up after the lab, so that its pages close first."""

    def make(browser, address=None, **options):
        page = device(browser, **options).new_page()
        if address:
            page.goto(URL + address)
        return page

    return make
