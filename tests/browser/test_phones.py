"""What a small screen, and an iPhone's rules, ask of the page."""

import json

import pytest

from driver import autoplay, press, screen
from tests.browser.kit import JACKAROO

SAFARI = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) Version/18.5 Mobile Safari/604.1"
LIKE_AN_IPHONE = """
window.granted = [];
let isTap = false;
addEventListener("click", () => { isTap = true; setTimeout(() => (isTap = false)) }, true);
navigator.wakeLock.request = async () => {
  if (!isTap) throw new DOMException("", "NotAllowedError");
  granted.push("lock");
  return { released: false, release: async () => {} };
};
window.AudioContext = class {
  state = "suspended";
  async resume() { if (isTap && !granted.includes("sound")) granted.push("sound") }
};"""
WORD_IS_IN_VIEW = """() => {
  const [word, stage] = [".big .title", ".stage"].map((each) => document.querySelector(each));
  return word.getBoundingClientRect().top >= Math.max(0, stage.getBoundingClientRect().top);
}"""


def test_the_wake_lock_and_the_speaker_are_asked_for_again_on_a_tap(page, url):
    page.add_init_script(LIKE_AN_IPHONE)
    page.goto(url + JACKAROO.replace("instant", "brisk"))
    page.wait_for_selector(".hand [data-act]")
    assert page.evaluate("granted") == []
    page.click(".hand [data-act]")
    assert sorted(page.evaluate("granted")) == ["lock", "sound"]


def test_each_long_card_opens_at_its_word(page, url, tmp_path):
    texts = [f"{kind} " + "and so on at length " * 20 for kind in "abcd"]
    cards = [
        {"word": f"word{n}", "points": 3, "meaning": f"{n}{texts[0]}", "decoys": texts[1:]}
        for n in range(8)
    ]
    deck = {"title": "Long", "language": "en", "cards": cards}
    (tmp_path / "long.json").write_text(json.dumps(deck))
    page.goto(url + "#/decks?pace=instant")
    page.set_input_files("[name=file]", tmp_path / "long.json")
    press(page, "keep edit")
    screen(page, "deck")
    page.evaluate("location.hash = location.hash.replace('deck', 'quiz')")
    for _ in range(2):
        press(page, "answer 3")
        assert not page.evaluate(WORD_IS_IN_VIEW)
        press(page, "continue")
        page.wait_for_selector("[data-do='answer 3']")
        assert page.evaluate(WORD_IS_IN_VIEW)


def test_eight_wide_names_leave_every_score_whole(page, url):
    page.goto(url + "#/setup/jerigonza?pace=instant")
    page.fill("[name='name.0']", "W" * 20)
    for _ in range(5):
        press(page, "add")
    press(page, "start")
    screen(page, "table")
    autoplay(page, "button.meaning")
    spare = page.evaluate(
        """[...document.querySelectorAll(".seat")].map((seat) =>
          seat.getBoundingClientRect().right
            - seat.querySelector(".points").getBoundingClientRect().right)"""
    )
    assert len(spare) == 8
    assert min(spare) >= 0


@pytest.mark.parametrize(
    ("name", "script"),
    [(SAFARI + " [WAiOS/2.25]", ""), (SAFARI, "window.TelegramWebviewProxy = { postEvent() {} }")],
    ids=["WhatsApp", "Telegram"],
)
def test_a_chat_apps_browser_says_how_to_save_a_backup(device, browser, url, name, script):
    page = device(browser, user_agent=name).new_page()
    page.add_init_script(script)
    page.goto(url + "#/games")
    press(page, "back_up")
    assert "Open in browser" in page.inner_text(".toast")
