"""A real update: what each release stored opens in this build, at the same address."""

import re

import pytest

from driver import autoplay, press, screen, visit
from tests.browser.friends import by_one_link, deal, finish, hand, play, together
from tests.browser.kit import (
    JACKAROO,
    build_in,
    checkout_of,
    look_for_update,
    offline_ready,
    plays,
)
from tests.browser.lab import URL

RELEASES = ["810edf1"]
WORDS = "aglet: tip of a lace\ntittle: dot on an i\npunt: bottle's dent\nferrule: stick's cap"
WITH_A_GUEST = "seats=human,guest,easy,easy&via=relay&pace=instant"


def fragment(page):
    return page.url[page.url.index("#") :]


def listed(page, address, name):
    """The entries, without the time of day that format 1's list lacked."""
    visit(page, address, name)
    entries = page.locator(".list > li").all_inner_texts()
    assert entries
    return [re.sub(r" \d\d:\d\d", "", each) for each in entries]


def keep_things_alone(page):
    """Gives the addresses of an unfinished game and a finished one."""
    visit(page, "#/setup/jackaroo?pace=instant", "setup")
    page.check("[name=preset][value=gulf]")
    page.click("summary")
    page.fill("[name=set_name]", "Ours")
    press(page, "keep_rules")
    press(page, "settings")
    page.check("[name='setting.theme'][value=dark]")
    press(page, "close")
    visit(page, JACKAROO, "table")
    autoplay(page, "main[data-plays='20'] [data-act], main[data-plays^='3'][data-plays$='5']")
    unfinished = fragment(page)
    visit(page, "#/decks", "decks")
    page.fill("[name=pasted]", WORDS)
    press(page, "keep play")
    press(page, "start")
    autoplay(page, ".revealed")
    press(page, "wrong_card")
    press(page, "close")
    autoplay(page)
    return unfinished, fragment(page)


def update(page):
    before = page.get_attribute("meta[name=build]", "content")
    visit(page, "#/", "home")
    look_for_update(page)
    press(page, "update")
    page.wait_for_selector(f"meta[name=build]:not([content='{before}'])", state="attached")
    screen(page, "home")


@pytest.mark.parametrize("release", RELEASES)
def test_everything_that_a_release_stored_opens_and_plays_on(
    release, new_lab, phone, built, tmp_path_factory
):
    lab = new_lab(build_in(checkout_of(release, tmp_path_factory.mktemp(release))))
    pages = host, guest = phone(lab.browser("a"), "#/"), phone(lab.browser("b"))
    screen(host, "home")
    unfinished, finished = keep_things_alone(host)

    visit(host, f"#/host/jerigonza?rounds=1&{WITH_A_GUEST}", "lobby")
    by_one_link(host, guest)
    deal(host, guest)
    finish(host, guest)
    visit(guest, "#/", "home")
    visit(host, "#/host/jackaroo?preset=quick&seats=human,guest,easy,easy", "where")
    host.uncheck("[name=same_link]")
    press(host, "via relay")
    link = host.get_attribute("[data-invite]", "data-invite")
    by_one_link(host, guest)
    deal(host, guest)
    play(pages, beyond=17)
    together(*pages)
    for page in pages:
        offline_ready(page)
    table, hands, played = fragment(host), [hand(page) for page in pages], plays(host)

    lists = [("#/games", "games"), ("#/decks", "decks")]
    before = [[listed(page, *each) for each in lists] for page in pages]
    lab.publish(built)
    for page in pages:
        update(page)
    assert [[listed(page, *each) for each in lists] for page in pages] == before
    assert host.get_attribute("html", "data-theme") == "dark"
    visit(host, "#/setup/jackaroo", "setup")
    assert host.locator("[name=preset][value='saved:Ours']").count()

    visit(host, table, "table")
    visit(guest, link.removeprefix(URL), "table")
    together(*pages)
    assert ([hand(page) for page in pages], plays(host)) == (hands, played)
    finish(*pages)
    for page in pages:
        visit(page, "#/games", "games")
        page.locator(".item", has_text="Jerigonza").first.click()
        screen(page, "result")
    visit(host, finished, "result")
    visit(host, unfinished, "table")
    autoplay(host)
