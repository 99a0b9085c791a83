"""Two real builds: the second differs in its code, and speaks the next protocol."""

import gzip

import pytest

from algarabia.net import invites
from driver import autoplay, press, screen, serving, site_files, visit
from tests.browser.kit import (
    JERIGONZA,
    build_in,
    copy_of_the_checkout,
    edit,
    look_for_update,
    offline_ready,
    plays,
)

NEW = "Newer games"


@pytest.fixture(scope="module")
def newer(tmp_path_factory, built):
    root = copy_of_the_checkout(tmp_path_factory.mktemp("newer"))
    edit(root / "py/algarabia/shell/ui/home.py", "Table games", NEW)
    edit(root / "py/algarabia/net/parcels.py", "PROTOCOL = ", "PROTOCOL = 1 + ")
    return site_files(build_in(root))


class Host:
    def __init__(self, files):
        self.files, self.sent = files, {}

    def __call__(self, name):
        self.sent[name] = self.files.get(name)
        return self.sent[name]


@pytest.fixture
def host(files, page):
    """The page has stored the first build, and is at a table."""
    served = Host(files)
    with serving(served) as served.url:
        page.goto(served.url + JERIGONZA)
        offline_ready(page)
        autoplay(page, ".revealed")
        served.sent.clear()
        yield served


def test_an_update_is_small_waits_for_the_game_and_keeps_it(page, host, newer):
    host.files, address, before = newer, page.url, plays(page)
    page.evaluate("window.same = true")
    look_for_update(page)
    assert sum(len(gzip.compress(data)) for data in host.sent.values()) < 1_000_000
    assert page.evaluate("window.same")
    assert not page.locator("[data-do=update]").count()
    visit(page, "#/", "home")
    assert NEW not in page.inner_text("main")
    press(page, "update")
    page.wait_for_selector(f"main[data-screen=home]:has-text('{NEW}')")
    assert page.evaluate("async () => (await caches.keys()).length") == 1
    page.goto(address)
    screen(page, "table")
    assert plays(page) == before


@pytest.mark.parametrize("fault", ["missing", "cut short", "old page"])
def test_an_update_that_is_cut_off_half_way_changes_nothing(
    page, host, files, newer, fault, errors
):
    (app,) = (name for name in newer if name.startswith("files/app-"))
    host.files = (
        newer
        | {
            "missing": {app: None},
            "cut short": {app: newer[app][:1000]},
            "old page": {"index.html": files["index.html"]},
        }[fault]
    )
    look_for_update(page)
    errors.clear()
    visit(page, "#/", "home")
    page.reload()
    screen(page, "home")
    assert NEW not in page.inner_text("main")
    assert not page.locator("[data-do=update]").count()
    host.files = newer
    look_for_update(page)
    press(page, "update")
    page.wait_for_selector(f"main[data-screen=home]:has-text('{NEW}')")
    errors.clear()


def test_an_update_never_pulls_the_files_from_under_another_tab(page, host, newer):
    host.files = newer
    other = page.context.new_page()
    other.goto(host.url)
    screen(other, "home")
    look_for_update(other)
    press(other, "update")
    assert "other tabs" in other.inner_text(".toast")
    autoplay(page)
    page.close()
    press(other, "update")
    other.wait_for_selector(f"main[data-screen=home]:has-text('{NEW}')")


def test_an_invite_from_a_newer_version_updates_and_is_kept(page, host, newer, monkeypatch):
    monkeypatch.setattr(invites, "PROTOCOL", invites.PROTOCOL + 1)
    invite, host.files = "#/join/" + invites.Ticket("relay", "0" * 32).code(), newer
    visit(page, invite, "update")
    press(page, "newer_version")
    page.wait_for_selector("[data-join]")
    assert page.url.endswith(invite)
