"""Before Python arrives, and when it doesn't."""

import re

import pytest

import chromium
from bench.start import WAYS_IN, transferred
from driver import autoplay, press, screen, serving
from tests.browser.kit import plays


def test_the_home_page_is_there_in_the_visitors_language_and_a_choice_is_kept(device, browser, url):
    page, held = device(browser, locale="ar-KW").new_page(), []
    page.route("**/*.asm.wasm", lambda route: held.append(route))
    page.goto(url)
    assert page.get_attribute("html", "dir") == "rtl"
    assert "جاكرو" in page.inner_text(".tile.jackaroo h2")
    page.wait_for_function("() => document.querySelector('progress').value > 0.05")
    assert page.evaluate("document.querySelector('progress').value") < 0.3
    page.click(".jerigonza .cover")
    assert page.get_attribute("main", "data-screen") is None
    held[0].continue_()
    screen(page, "setup")
    assert page.locator("[name=deck]").input_value() == "ar"
    assert not page.locator("progress").count()


@pytest.mark.parametrize(
    "missing", [".wasm", "asm.mjs", "files/app-", "/core-", "files/main-", "libraries.pack"]
)
def test_a_failed_download_says_so_and_can_be_tried_again(page, files, errors, missing):
    broken = [missing]
    with serving(lambda name: None if any(b in name for b in broken) else files.get(name)) as url:
        page.goto(url)
        assert "could not be loaded" in page.inner_text("main [role=alert]")
        broken.clear()
        page.click("[data-retry]")
        screen(page, "home")
    errors.clear()


def test_a_browser_that_is_too_old_is_told_so(page, url):
    page.add_init_script("delete WebAssembly.Tag")
    page.goto(url + "#/?lang=en")
    assert "too old" in page.inner_text("main [role=alert]")


def test_the_policy_is_strict(page, url, errors):
    page.goto(url)
    screen(page, "home")
    page.evaluate(
        "document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran "
        "= 1'}))"
    )
    assert (
        page.evaluate("fetch('http://127.0.0.1:9/').then(() => 'sent', () => 'refused')")
        == "refused"
    )
    assert page.evaluate("window.ran") is None
    assert sum("Content Security Policy" in error for error in errors) >= 2
    errors.clear()


def test_it_can_be_installed(playwright, url, tmp_path):
    with chromium.launch_with(playwright, tmp_path) as context:
        page = context.new_page()
        page.goto(url)
        screen(page, "home")
        answer = context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert answer["installabilityErrors"] == []


def test_an_unexpected_error_gives_its_traceback_and_the_game_goes_on(page, url, errors):
    page.goto(url + "#/play/jackaroo?seats=human,easy,easy,easy&seed=11&pace=brisk")
    page.wait_for_selector("[data-act]")
    page.evaluate("() => { SVGElement.prototype.animate = () => { throw new Error('stuck') } }")
    autoplay(page, "main[data-screen=error]")
    assert re.fullmatch(r"Traceback .*in animate\n.*stuck\s*", errors.pop(), re.DOTALL)
    page.evaluate("delete SVGElement.prototype.animate")
    press(page, "reopen")
    screen(page, "table")
    assert plays(page) > 0


@pytest.mark.parametrize("way", WAYS_IN)
def test_a_first_visit_fetches_under_its_limit_with_the_largest_font_and_deck(browser, files, way):
    deck = "" if "Jackaroo" in way else "&deck=es"
    assert 6e6 < transferred(browser, files, f"{WAYS_IN[way]}lang=ar{deck}") < 7.5e6
