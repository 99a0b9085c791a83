"""One visit, and then no network."""

import functools
import http.server
import os
import signal
import threading
from pathlib import Path

import pytest

from driver import autoplay, press, screen, serving, visit
from sitebuild.tools import write_files
from tests.browser.kit import JACKAROO, JERIGONZA, offline_ready, plays

SAMPLES = Path(__file__).parents[1] / "decks/samples"


class BareHost(http.server.SimpleHTTPRequestHandler):
    """It sets no header of ours."""

    def log_message(self, *args):
        pass


@pytest.fixture
def offline(page, files, tmp_path):
    """The site, visited once under a sub-path of a server that has since stopped."""
    write_files(tmp_path / "some/where", files)
    handler = functools.partial(BareHost, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{server.server_address[1]}/some/where/")
        offline_ready(page)
        server.shutdown()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    screen(page, "home")
    return page


def test_jackaroo_and_both_jerigonza_modes_are_played_to_the_result(offline):
    assert offline.is_visible(".offline-ready")
    for link in (JACKAROO.replace("quick", "classic"), JERIGONZA, JERIGONZA + "&mode=challenge"):
        visit(offline, link, "table")
        autoplay(offline)
        assert offline.get_attribute("main", "data-winners")


def test_every_deck_language_lesson_import_and_export_works(offline):
    for language in ("es", "ar", "en"):
        visit(offline, f"{JERIGONZA}&lang={language}&deck={language}", "table")
        autoplay(offline, f".big[lang={language}]")
        assert offline.get_attribute("html", "lang") == language
    for game in ("jackaroo", "jerigonza"):
        visit(offline, f"#/lesson/{game}", "lesson")
        autoplay(offline, "main[data-screen=learnt]")
    for name in (
        "kahoot.xlsx",
        "excel-spain.csv",
        "excel-unicode-arabic.txt",
        "anki.txt",
        "text-stays-text.csv",
    ):
        visit(offline, "#/decks", "decks")
        offline.set_input_files("[name=file]", SAMPLES / name)
        press(offline, "keep edit")
        screen(offline, "deck")
    assert "<b>negrita</b>" in offline.inner_text(".entries")
    with offline.expect_download() as download:
        press(offline, "export xlsx")
    visit(offline, "#/decks", "decks")
    offline.set_input_files("[name=file]", download.value.path())
    assert "=1+1" in offline.inner_text("#preview")


def test_no_game_needs_what_is_fetched_later(device, browser, files):
    asked = []
    with serving(lambda name: asked.append(name) or files.get(name)) as url:
        page = device(browser, service_workers="block").new_page()
        page.goto(url + JERIGONZA)
        screen(page, "table")
        autoplay(page)
        visit(page, JACKAROO.replace("easy", "expert"), "table")
        autoplay(page, ".story li:nth-child(20)")
    assert not [
        name
        for name in asked
        if any(w in name for w in ("later", "deck-es", "crypto", "qr", "-rest", "-dict"))
    ]


def test_a_reload_continues_the_game_and_shows_its_table_before_python_is_there(page, url):
    page.goto(url + JACKAROO)
    screen(page, "table")
    autoplay(page, ".ring.movable")
    page.keyboard.press("Escape")
    page.wait_for_timeout(1500)
    before = plays(page), page.inner_html(".arena"), page.inner_text(".hand")
    page.reload(wait_until="commit")
    early = page.wait_for_function(
        """() => document.querySelector("#marble-no-0") && [
          document.querySelector("main").dataset.screen ?? null,
          document.querySelectorAll(".card, [data-act]").length]"""
    )
    assert early.json_value() == [None, 0]
    screen(page, "table")
    assert (plays(page), page.inner_html(".arena"), page.inner_text(".hand")) == before


def test_a_tab_that_is_killed_loses_at_most_the_play_in_flight(page, browser, url):
    page.goto(url + "#/play/jackaroo?seats=easy,easy,easy,easy&pace=instant")
    page.wait_for_function("() => document.querySelector('main').dataset.plays > 20")
    address, seen = page.url, plays(page)
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    with page.expect_event("crash"):
        for each in processes:
            if each["type"] == "renderer":
                os.kill(each["id"], signal.SIGKILL)
    again = page.context.new_page()
    again.goto(address + "?pace=relaxed")
    again.wait_for_selector("main[data-plays]")
    assert plays(again) >= seen


def test_two_tabs_cannot_overwrite_each_others_game(page, url):
    page.goto(url + JERIGONZA)
    screen(page, "table")
    autoplay(page, "button.word-card")
    other = page.context.new_page()
    other.goto(page.url)
    other.wait_for_selector("button.word-card")
    autoplay(page, "button.meaning")
    other.locator("button.word-card").last.click()
    assert "another tab" in other.inner_text(".toast")
    other.wait_for_selector(f"main[data-plays='{plays(page)}'] button.meaning")


@pytest.mark.parametrize(
    "sabotage",
    [
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }",
        """const refuse = () => { throw new DOMException('', 'SecurityError') };
        IDBFactory.prototype.open = refuse;
        Object.defineProperty(window, 'localStorage', { get: refuse });""",
    ],
    ids=["full", "blocked"],
)
def test_where_storage_fails_there_is_a_warning_and_play_goes_on(page, url, sabotage):
    page.add_init_script(sabotage)
    page.goto(url + JERIGONZA)
    assert "isn’t being saved" in page.inner_text("main .toast")
    autoplay(page)


def test_a_backup_restores_on_another_device(page, device, browser, url):
    page.goto(url + JERIGONZA)
    screen(page, "table")
    autoplay(page)
    visit(page, "#/games", "games")
    with page.expect_download() as download:
        press(page, "back_up")
    other = device(browser).new_page()
    other.goto(url + "#/games")
    other.set_input_files("[name=backup]", download.value.path())
    other.click(".list a")
    screen(other, "result")


def test_a_game_is_written_again_when_the_database_is_erased_under_it(page, url):
    page.goto(url + JERIGONZA)
    screen(page, "table")
    autoplay(page, ".revealed")
    page.evaluate(
        "() => new Promise((r) => { indexedDB.deleteDatabase('algarabia').onsuccess = r })"
    )
    autoplay(page)
    page.reload()
    screen(page, "result")


def test_the_dictionary_is_played_by_keys_and_a_team_quiz_gives_its_csv(offline):
    visit(offline, "#/play/dictionary?seats=human,easy,easy&rounds=3&pace=instant", "table")
    offline.focus("[name=draft]")
    offline.keyboard.type("A small <b>boat</b>")
    offline.keyboard.press("Enter")
    offline.wait_for_selector(".meaning:has-text('<b>boat</b>')")
    autoplay(offline)
    offline.evaluate("location.hash = '#/class?deck=en&teams=2&words=3'")
    offline.wait_for_selector("[data-act]")
    autoplay(offline, "[data-do=csv]")
    with offline.expect_download() as download:
        press(offline, "csv")
    assert len(download.value.path().read_text(encoding="utf-8").splitlines()) > 2
