"""A walk through every screen, for screenshots and for the checks that each must pass."""

from collections.abc import Iterator
from random import Random

from playwright.sync_api import Page

from algarabia.net.invites import Ticket
from driver import autoplay, press, screen, visit

LONGEST_NAME = "Wenceslao Guillermín"
QUICK = "#/play/jackaroo?seats=human,easy,easy,easy&preset=quick"
LIST = "aglet: tip of a lace\ntittle: dot on an i\npunt: bottle's dent\nferrule: stick's cap\nlost:"
LIE = "A wooden spoon with which a bishop stirs the soup on feast days, and at no other time"
SAME_LUCK = """(seed) => {
  crypto.getRandomValues = (view) => {
    for (let n = 0; n < view.length; n++) view[n] = (seed = (seed * 48271) % 2147483647) >> 8;
    return view;
  };
}"""


def tour(page: Page, language: str, seed: int = 1) -> Iterator[str]:
    """Visit each screen, and yield its name while it is on show. The site must have no relays. The
    seed fixes the deals, so that a fault that is found is found again."""
    luck = Random(seed)
    page.evaluate(SAME_LUCK, luck.randrange(1, 2**30))
    visit(page, f"#/?lang={language}&pace=instant", "home")
    for part in (
        _home,
        _jackaroo,
        _jerigonza,
        _dictionary,
        _daily,
        _teams,
        _decks,
        _friends,
        _rest,
    ):
        for name in part(page):
            yield name
            # Afresh, since whoever looked at the screen may have drawn on the same luck.
            page.evaluate(SAME_LUCK, luck.randrange(1, 2**30))


def _home(page: Page) -> Iterator[str]:
    yield "home"
    yield from _dialog(page, "settings")


def _dialog(page: Page, *intents: str) -> Iterator[str]:
    for intent in intents:
        press(page, intent)
    page.wait_for_selector("dialog[open]")
    yield f"dialog-{intents[-1].split()[0]}"
    press(page, "close")


def _play_until(page: Page, selector: str) -> None:
    """Play until the selector matches, dealing again if the game ends first."""
    autoplay(page, f"{selector}, main[data-screen=result]")
    if not page.locator(selector).count():
        visit(page, QUICK, "table")
        _play_until(page, selector)


def _jackaroo(page: Page) -> Iterator[str]:
    visit(page, "#/setup/jackaroo", "setup")
    yield "jackaroo-question"
    press(page, "variety classic")
    yield "jackaroo-table-plan"
    press(page, "pairs")
    for seat in (0, 1):
        press(page, f"seat {seat}")
        page.check(f"[name='face.{seat}'][value='{seat + 1}']")
        page.fill(f"[name='name.{seat}']", LONGEST_NAME[seat:])
    page.click("summary")
    yield "jackaroo-setup"
    press(page, "start")
    page.wait_for_selector(".passing")
    yield "table-jackaroo-pass"
    visit(page, QUICK, "table")
    for name, until in [("choice", ".ring.capture"), ("steps", ".steps > :nth-child(6)")]:
        _play_until(page, until)
        yield f"table-jackaroo-{name}"
    press(page, "hint")
    page.wait_for_selector(".prompt.advised")
    yield "table-jackaroo-hint"
    for intents in (["guide"], ["menu"], ["menu", "plays"], ["menu", "read_out"], ["menu", "log"]):
        yield from _dialog(page, *intents)
    _play_until(page, ".prompt .button.primary")
    yield "table-jackaroo-burn"
    autoplay(page)
    yield "jackaroo-result"
    page.locator(".chances").scroll_into_view_if_needed()
    yield "jackaroo-story"
    page.locator(".mistake").first.scroll_into_view_if_needed(timeout=120_000)
    yield "jackaroo-review"
    page.click("a[href^='#/replay']")
    press(page, "to 1")
    yield "table-replay"
    visit(page, "#/play/jackaroo?preset=duel", "table")
    yield from _dialog(page, "reactions")
    yield "table-jackaroo-duel"
    autoplay(page)
    page.locator(".room-standings").first.scroll_into_view_if_needed()
    yield "jackaroo-standings"
    visit(page, "#/lesson/jackaroo", "lesson")
    yield "table-jackaroo-lesson"


def _jerigonza(page: Page) -> Iterator[str]:
    visit(page, "#/play/jerigonza?seats=human,normal,easy&seed=3", "table")
    for name, until in [
        ("hand", "button.word-card"),
        ("answer", ".joker-button.chosen"),
        ("reveal", ".revealed"),
    ]:
        autoplay(page, until)
        yield f"table-jerigonza-{name}"
    yield from _dialog(page, "wrong_card")
    autoplay(page)
    yield "jerigonza-result"
    visit(page, "#/play/jerigonza?seats=human,normal,easy&mode=challenge&seed=3", "table")
    autoplay(page, "button.slip")
    yield "table-jerigonza-challenge"
    visit(page, "#/setup/jerigonza", "setup")
    page.check("[name='rule.mode'][value=normal]")
    for _ in range(5):
        press(page, "add")
    for seat in (0, 1, 2):
        page.select_option(f"[name='kind.{seat}']", "human")
        page.fill(f"[name='name.{seat}']", LONGEST_NAME[seat:])
    page.click("summary")
    page.select_option("[name='rule.points_to_win']", "99")
    yield "jerigonza-setup"
    press(page, "start")
    for name, until in [("peek", "[data-do=peek]"), ("eight", ".revealed"), ("pass", ".passing")]:
        autoplay(page, until)
        yield f"table-jerigonza-{name}"
    visit(page, "#/lesson/jerigonza", "lesson")
    yield "table-jerigonza-lesson"
    autoplay(page, "main[data-screen=learnt]")
    yield "learnt"


def _dictionary(page: Page) -> Iterator[str]:
    visit(page, "#/setup/dictionary", "setup")
    yield "dictionary-setup"
    visit(page, "#/play/dictionary?seats=human,normal,easy,easy&rounds=2&seed=3", "table")
    page.fill("[data-write]", LIE)
    yield "table-dictionary-write"
    page.press("[data-write]", "Enter")
    for name, until in [("vote", ".ballot .chosen"), ("reveal", ".revealed")]:
        autoplay(page, until)
        yield f"table-dictionary-{name}"
    autoplay(page)
    yield "dictionary-result"
    visit(page, "#/play/dictionary?seats=human,human" + ",easy" * 6 + "&seed=3", "table")
    for name, until in [("pass", ".passing"), ("nine", "button.meaning"), ("eight", ".revealed")]:
        autoplay(page, until)
        yield f"table-dictionary-{name}"
    visit(page, "#/lesson/dictionary", "lesson")
    yield "table-dictionary-lesson"


def _daily(page: Page) -> Iterator[str]:
    visit(page, "#/daily", "daily")
    yield "table-daily"
    autoplay(page)
    yield "daily-result"


def _teams(page: Page) -> Iterator[str]:
    visit(page, "#/class?teams=3&words=2", "setup")
    page.fill("[name='team.0']", LONGEST_NAME)
    yield "teams-setup"
    press(page, "cards")
    screen(page, "print")
    yield "teams-cards"
    press(page, "set_up")
    for intent in ("start", "enter 0 1", "enter 1 2"):
        press(page, intent)
    yield "teams-word"
    press(page, "reveal")
    yield "teams-standings"
    autoplay(page)
    yield "teams-result"


def _decks(page: Page) -> Iterator[str]:
    visit(page, "#/decks", "decks")
    yield "decks"
    page.fill("[name=pasted]", LIST)
    page.locator("#preview").scroll_into_view_if_needed()
    yield "decks-preview"
    press(page, "keep edit")
    screen(page, "deck")
    yield "deck"
    yield from _dialog(page, "edit 0")
    press(page, "edit 0")
    page.fill("[name='card.word']", LONGEST_NAME)
    page.keyboard.press("Escape")
    page.wait_for_selector("[data-do=discard]")
    yield "dialog-discard"
    press(page, "discard")
    press(page, "share")
    link = page.get_attribute("[data-deck-link]", "data-deck-link") or ""
    yield "dialog-share"
    press(page, "close")
    page.click("a[href^='#/print']")
    screen(page, "print")
    yield "print"
    visit(page, link[link.index("#") :], "shared")
    yield "shared"
    press(page, "quiz")
    yield "table-quiz"
    press(page, "answer 0")
    yield "table-quiz-answer"
    press(page, "end")
    yield "quiz-score"


def _friends(page: Page) -> Iterator[str]:
    visit(page, "#/host/jackaroo?seats=human,guest,easy,easy", "where")
    yield "where"
    press(page, "via relay")
    page.wait_for_selector("[data-invite]")
    yield "lobby"
    press(page, "bot 1")
    page.evaluate("scrollTo(0, document.body.scrollHeight)")  # The sticky bar then covers nothing.
    yield "lobby-full"
    press(page, "deal")
    screen(page, "table")
    yield from _dialog(page, "reactions")
    for intent in ("players", "ask_leave"):
        yield from _dialog(page, "menu", intent)
    visit(page, "#/join", "join")
    yield "join"
    visit(
        page, "#/join/" + Ticket("relay", "0" * 32, "", LONGEST_NAME, "", "jackaroo").code(), "join"
    )
    yield "invited"
    page.click("[data-join]")
    page.wait_for_selector(".warning")
    yield "joining"
    visit(page, "#/setup/jerigonza", "setup")
    press(page, "friends relay")
    page.wait_for_selector("[data-invite]")
    yield "lobby-open"


def _rest(page: Page) -> Iterator[str]:
    for address, name in [
        ("rules/jackaroo", "rules"),
        ("rules/jerigonza", "rules"),
        ("rules/dictionary", "rules"),
        ("games", "games"),
        ("about", "about"),
        ("nowhere", "error"),
    ]:
        visit(page, f"#/{address}", name)
        yield address.replace("/", "-")
    visit(page, "#/games", "games")
    if page.locator("[data-do=choose]").count():
        press(page, "choose")
        press(page, "choose_finished")
        yield "games-choosing"
    visit(page, "#/", "home")
    yield "home-returning"
