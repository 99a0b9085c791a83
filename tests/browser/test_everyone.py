"""Every screen, for every player: by sight, keys, touch and screen reader."""

import json
import re
from random import Random

import pytest

from algarabia.decks.builtin import built_in
from driver import PHONE, autoplay, press, screen, visit
from tests.browser.kit import JACKAROO, JERIGONZA, violations
from tour import LONGEST_NAME, tour

SIZES = [(360, 640), (640, 360), (820, 1180), (1280, 800)]
MISFITS = """(whole) => {
  const root = document.documentElement, found = [];
  const name = (each) => each.outerHTML.slice(0, 90);
  if (root.scrollWidth > innerWidth) {
    const beyond = (box) => box.left < 0 || box.right > innerWidth;
    const all = [...document.querySelectorAll("body *")];
    const culprit = all.findLast((each) => beyond(each.getBoundingClientRect()));
    found.push(`the page scrolls sideways: ${name(culprit ?? root)}`);
  }
  if (whole && root.scrollHeight > innerHeight) found.push("the table scrolls");
  const controls = "button, a, select, textarea, summary, .switch, input:not([type=checkbox])";
  for (const each of document.querySelectorAll(controls)) {
    const box = each.getBoundingClientRect();
    const small = each.checkVisibility() && Math.min(box.width, box.height) < 43.5;
    if (small) found.push(`small: ${name(each)}`);
  }
  const boxes = ".seat, .dock, .word-card, .button, .tally li, .stage, .panel, .dialog-body, .bar";
  for (const each of document.querySelectorAll(boxes)) {
    if (each.scrollWidth > each.clientWidth + 9) found.push(`spills: ${name(each)}`);
  }
  return found;
}"""
STAGE_SCROLLS = (
    "(stage => stage.scrollHeight > stage.clientHeight + 1)(document.querySelector('.stage'))"
)

FOCUS_IS_IN_PLACE = """document.activeElement.matches(
  document.querySelector("[data-act]") ? "[data-act]" : "#prompt, h1")"""


def resized(page):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        yield f"{width}x{height}"
    page.set_viewport_size(PHONE)


@pytest.mark.parametrize("language", ["en", "es", "ar"])
def test_every_screen_is_accessible_in_both_themes_and_fits_every_size(page, url, language):
    page.goto(url)
    screen(page, "home")
    faults = []
    for name in tour(page, language):
        for theme in ("dark", "light"):
            page.emulate_media(color_scheme=theme)
            faults += [f"{name}, {theme}: {each}" for each in violations(page)]
        for size in resized(page):
            faults += [
                f"{name}, {size}: {each}"
                for each in page.evaluate(MISFITS, name.startswith("table"))
            ]
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        faults += [f"{name}, at 200%: {each}" for each in page.evaluate(MISFITS, False)]
        page.evaluate("document.documentElement.style.fontSize = ''")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("language", ["en", "es", "ar"])
def test_the_longest_card_and_name_fit(page, url, language, tmp_path):
    deck = built_in(language)
    cards = sorted(deck.cards, key=lambda card: -len("".join([*card.meanings, card.origin])))[:4]
    word = max((card.word for card in deck.cards), key=len)
    cards = [card.model_dump() | {"word": word + "s" * n} for n, card in enumerate(cards)]
    (tmp_path / "long.json").write_text(json.dumps(deck.model_dump() | {"cards": cards}))
    page.goto(f"{url}#/decks?lang={language}&pace=instant")
    page.set_input_files("[name=file]", tmp_path / "long.json")
    press(page, "keep play")
    page.fill("[name='name.0']", LONGEST_NAME)
    page.click("summary")
    page.select_option("[name='rule.points_to_win']", "99")
    press(page, "start")
    for until in ("button.word-card", "button.meaning", ".revealed"):
        autoplay(page, until)
        for size in resized(page):
            assert page.evaluate(MISFITS, True) == [], (until, size)
            assert not page.evaluate(STAGE_SCROLLS), (until, size)
            assert until != ".revealed" or page.locator(".origin").bounding_box()["height"] > 15


@pytest.mark.parametrize("seats", [3, 8])
def test_the_highest_scores_fit_in_large_text(page, url, seats):
    page.goto(f"{url}#/play/jerigonza?seats={','.join(['human'] * seats)}&pace=instant")
    screen(page, "table")
    page.eval_on_selector_all(".points", "all => all.forEach(each => { each.textContent = 108 })")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate(MISFITS, False) == []


def settled(page):
    """Until there is something to press, or nothing more to play."""
    page.wait_for_selector("[data-act], main[data-screen=result], main[data-screen=learnt]")
    return page.get_attribute("main", "data-screen") not in ("result", "learnt")


@pytest.mark.parametrize("game", ["jackaroo", "jerigonza"])
def test_a_whole_game_by_keyboard_alone_never_loses_the_focus(page, url, game):
    def tab_to(selector):
        for _ in range(40):
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        return pytest.fail(f"Tab never reached {selector}")

    page.goto(url + "#/?pace=instant")
    screen(page, "home")
    tab_to(f".{game} .cover")
    screen(page, "setup")
    tab_to("[data-do=start]")
    screen(page, "table")
    while settled(page):
        assert page.evaluate(FOCUS_IS_IN_PLACE)
        page.keyboard.press("Enter")
    assert page.evaluate("document.activeElement.matches('.verdict h2')")
    assert "win" in page.text_content("#announcer")


@pytest.mark.parametrize(
    "link", [JACKAROO, JERIGONZA, "#/lesson/jackaroo?pace=brisk", "#/lesson/jerigonza?pace=brisk"]
)
def test_by_touch_on_a_small_phone(device, browser, url, link):
    page, rng = device(browser, has_touch=True, is_mobile=True).new_page(), Random(0)
    page.goto(url + link)
    while settled(page):
        boxes = page.eval_on_selector_all(
            "[data-act]", "all => all.map(each => each.getBoundingClientRect().toJSON())"
        )
        box = (
            rng.choice(boxes[:2] + boxes[-1:])
            if boxes
            else {"x": 0, "y": 300, "width": 0, "height": 0}
        )
        assert 0 <= box["y"] <= PHONE["height"] - box["height"]
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_tap_beside_a_hole_goes_to_the_nearest_target(device, browser, url):
    page = device(browser, has_touch=True, is_mobile=True).new_page()
    page.goto(url + "#/lesson/jackaroo?pace=instant")
    page.tap("[data-act]")
    box = page.locator(".ring.movable").bounding_box()
    page.touchscreen.tap(20, box["y"] - 150)
    assert page.locator(".ring.movable").count() == 1
    page.touchscreen.tap(box["x"] - 30, box["y"] - 15)
    page.wait_for_selector("[data-do=next]")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_marbles_move_unless_motion_is_reduced(device, browser, url, motion, moves):
    page = device(browser, reduced_motion=motion).new_page()
    page.add_init_script(
        """const animate = Element.prototype.animate;
        Element.prototype.animate = function (...args) {
          window.moved ||= this.matches(".marble");
          return animate.apply(this, args);
        }"""
    )
    page.goto(url + "#/lesson/jackaroo?pace=brisk")
    page.click("[data-act]")
    page.click(".ring.movable")
    page.wait_for_selector("[data-do=next]")
    assert page.evaluate("Boolean(window.moved)") == moves


@pytest.mark.parametrize("sound", [True, False])
def test_the_speaker_opens_with_the_table_and_sounds_unless_muted(page, url, sound):
    page.add_init_script(
        """Object.assign(window, { speakers: [], notes: 0 });
        window.AudioContext = class extends AudioContext {
          constructor() { speakers.push(super()) }
          createOscillator() { notes++; return super.createOscillator() }
        }"""
    )
    page.goto(url + "#/?pace=brisk")
    screen(page, "home")
    press(page, "settings")
    page.set_checked("[name='setting.sound']", sound)
    page.keyboard.press("Escape")
    visit(page, "#/lesson/jackaroo", "lesson")
    assert page.evaluate("[speakers.length, notes]") == [int(sound), 0]
    page.wait_for_function("() => speakers.every((each) => each.state === 'running')")
    page.click("[data-act]")
    page.click(".ring.movable")
    page.wait_for_selector("[data-do=next]")
    assert page.evaluate("[speakers.length, notes > 0]") == [int(sound), sound]


def test_the_language_changes_mid_game_and_the_board_does_not_mirror(page, url):
    def places():
        return [
            round(page.locator(each).bounding_box()["x"] / 40)
            for each in ("#marble-no-0", "#marble-no-5")
        ]

    page.goto(url + JACKAROO)
    page.wait_for_selector("[data-act]")
    before = places()
    press(page, "menu")
    press(page, "settings")
    page.check("[name='setting.language'][value=ar]")
    page.wait_for_selector("html[dir=rtl] h1:has-text('جاكرو')")
    page.keyboard.press("Escape")
    assert places() == before
    autoplay(page, ".ring")


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_a_deck_prints_on_whole_pages(page, url, paper, width):
    page.goto(url + "#/print/es")
    page.check(f"[name=paper][value={paper}]")
    assert page.evaluate(
        "[...document.querySelectorAll('.cut')].every(each => each.scrollHeight "
        "<= each.clientHeight)"
    )
    pdf = page.pdf(prefer_css_page_size=True)
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+)", pdf)
    assert [round(float(each)) for each in boxes] == [width] * 24
