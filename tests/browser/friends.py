"""What friends do at a table, in the lab's browsers."""

import time

from driver import AUTOPLAY, screen
from tests.browser.kit import plays

RESULT = "main[data-screen=result]"


def answer(guest, invite):
    guest.goto(invite + "?pace=instant")
    guest.click("[data-join]")
    return guest.get_attribute("[data-reply]", "data-reply")


def by_reply(host, guest, delay=0):
    """The reply opens in a new tab of the host's browser, as it would from a chat."""
    invite = host.get_attribute("[data-invite]", "data-invite")
    reply = answer(guest, invite)
    guest.wait_for_timeout(1000 * delay)
    tab = host.context.new_page()
    tab.goto(reply)
    assert "has arrived" in tab.inner_text("main[data-screen=reply]")
    tab.close()
    host.wait_for_selector(f"[data-invite='{invite}']", state="detached")
    guest.wait_for_selector("[data-reply]", state="detached")


def by_one_link(host, guest):
    guest.goto(host.get_attribute("[data-invite]", "data-invite") + "?pace=instant")
    guest.click("[data-join]")
    screen(guest, "lobby")


def deal(host, *guests):
    host.click("[data-start]")
    for page in (host, *guests):
        screen(page, "table")


def play(pages, until=RESULT, beyond=None):
    """Every page presses its own controls, at once."""
    if beyond is not None:
        until = (
            ", ".join(f"main[data-plays='{n}']" for n in range(beyond, beyond + 12)) + f", {RESULT}"
        )
    for seed, page in enumerate(pages, start=1):
        page.evaluate(f"args => {{ window.playing = ({AUTOPLAY})(args) }}", [until, seed])
    for page in pages:
        page.evaluate("window.playing")
        assert page.locator(until).count()


def finish(*pages):
    play(pages)
    assert len({(plays(page), page.get_attribute("main", "data-winners")) for page in pages}) == 1


def together(*pages):
    for page in pages:
        page.wait_for_selector(".table:not(:has(.banner .advice))")
    deadline = time.monotonic() + 120
    while len({plays(page) for page in pages}) > 1:
        assert time.monotonic() < deadline
        pages[0].wait_for_timeout(200)


def hand(page):
    return page.eval_on_selector_all(".hand .rank", "all => all.map(each => each.textContent)")
