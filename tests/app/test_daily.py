"""The daily five."""

from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from algarabia.decks.builtin import SOURCES, TITLES, built_in
from algarabia.decks.daily import FIRST_DAY, read_batches, words_of_day
from algarabia.decks.model import POINTS
from tests.app.kit import play

NOON = datetime(2026, 12, 20, 12, tzinfo=UTC)
DAY = timedelta(1)


def batches(name):
    return read_batches((SOURCES / name / "daily.txt").read_text(encoding="utf-8"))


def word(tab):
    return tab.all("[data-word]")[0].attributes["data-word"]


def streak(tab):
    return int(tab.all(".figures dd")[0].text())


async def play_day(tab, time, address="#/daily"):
    tab.device.time = time
    await tab.open(address)
    await play(tab)
    return streak(tab)


@pytest.mark.parametrize("name", TITLES)
def test_every_card_is_listed_once_and_none_returns_before_its_value_is_used_up(name):
    cards, listed = built_in(name).cards, batches(name)
    assert sorted(w for *_, words in listed for w in words) == sorted(c.word for c in cards)
    days = [words_of_day(listed, FIRST_DAY + n * DAY) for n in range(37, 37 + len(cards) // 5)]
    assert len({word for words in days for word in words}) == len(cards)


def test_released_days_keep_their_words():
    day = date(2026, 12, 25)
    assert {name: words_of_day(batches(name), day) for name in TITLES} == {
        "es": ["tiquismiquis", "diatriba", "batiscafo", "oropéndola", "asurar"],
        "en": ["fiasco", "gloaming", "antimacassar", "oubliette", "xebec"],
        "ar": ["خَلْخَال", "مَشْرَبِيَّة", "شَاقُول", "نُسْغ", "غَيْلَم"],
    }


def test_new_cards_change_no_earlier_day_and_come_before_any_word_returns():
    old = [(FIRST_DAY, points, ["a", "b", "c"]) for points in POINTS]
    new = [*old, (FIRST_DAY + 4 * DAY, 1, ["d"])]
    told = ["".join(words_of_day(b, FIRST_DAY + n * DAY)[0] for n in range(11)) for b in (old, new)]
    assert told == ["abcabcabcab", "abcabcdabcd"]


async def test_everyone_has_the_same_five_and_a_reload_gives_no_second_try(tab, new_tab):
    other = new_tab()
    for each in (tab, other):
        await each.open("#/daily?deck=es")
    assert tab.text("[data-word]") == other.text("[data-word]")
    first = word(tab)
    await tab.press("answer 0")
    await tab.reload()
    assert word(tab) != first
    await play(tab)
    shared = tab.all("[data-share]")[0].attributes["data-share"]
    assert not any(each.text() in shared for each in tab.all(".headword"))
    await tab.open("#/daily?deck=es")
    assert tab.all("[data-share]")[0].attributes["data-share"] == shared


async def test_a_second_tab_cannot_answer_the_same_word_again(tab, new_tab):
    other = new_tab(tab.store)
    for each in (tab, other):
        await each.open("#/daily")
    await tab.press("answer 0")
    await other.press("answer 1")
    await tab.press("continue")
    assert word(other) == word(tab)


async def test_a_streak_grows_by_days_and_an_earlier_day_neither_mends_nor_breaks_it(tab):
    assert [await play_day(tab, NOON + n * DAY) for n in (0, 1, 3)] == [1, 2, 1]
    assert await play_day(tab, NOON + 3 * DAY, "#/daily?date=2026-12-22") == 1
    assert tab.all(".figures dd")[1].text() == "2"


async def test_a_day_that_is_begun_before_midnight_counts_even_after_a_reload(tab):
    await play_day(tab, NOON)
    tab.device.time = NOON + DAY + timedelta(hours=11, minutes=59)
    await tab.open("#/daily")
    await tab.press("answer 0")
    tab.device.time += timedelta(minutes=2)
    await tab.reload()
    await play(tab)
    assert (streak(tab), await play_day(tab, NOON + 2 * DAY)) == (2, 3)


async def test_a_journey_across_the_date_line_either_way_loses_no_streak(tab):
    west, east = (timezone(timedelta(hours=hours)) for hours in (-10, 13))
    evening = datetime(2026, 12, 20, 22, tzinfo=west)
    await play_day(tab, evening)
    assert await play_day(tab, (evening + timedelta(hours=12)).astimezone(east)) == 2
    assert await play_day(tab, evening + timedelta(hours=14)) == 3


@pytest.mark.parametrize("wrong", [400, -200])
async def test_a_day_that_was_played_under_a_wrong_date_loses_no_streak(tab, wrong):
    for days in (0, 1, wrong):
        await play_day(tab, NOON + days * DAY)
    assert await play_day(tab, NOON + 3 * DAY) == 4


@pytest.mark.parametrize(("really", "days"), [(2, 3), (3, 1), (None, 1)])
async def test_the_sites_clock_tells_a_clock_that_is_a_day_ahead_from_a_day_missed(
    tab, really, days
):
    for day in (0, 1):
        await play_day(tab, NOON + day * DAY)
    tab.site.time = lambda: really and (NOON + really * DAY).timestamp()
    assert await play_day(tab, NOON + 3 * DAY) == days
    tab.site.time = lambda: None
    assert await play_day(tab, NOON + 3 * DAY, "#/daily?deck=es") == days
    assert await play_day(tab, NOON + 4 * DAY) == days + 1


async def test_the_home_page_shows_a_streak_while_it_lasts(tab):
    def said_on(day):
        tab.device.time = NOON + day * DAY
        tab.app.press("refresh")
        return tab.text(".daily small")

    for day in (0, 1):
        await play_day(tab, NOON + day * DAY)
    await tab.open("#/")
    assert [said_on(day) for day in (1, 2, 3)] == [
        "2 days in a row · Done for today",
        "2 days in a row · Play today’s to keep it going",
        "Five rare words, the same for everyone",
    ]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("date=2026-12-26", "has not come yet"),
        ("date=2025-12-31", "began on 2026-01-01"),
        ("date=soon", "Write it like"),
        ("deck=fr", "one of: es, en, ar"),
    ],
)
async def test_a_link_to_no_day_says_why(tab, options, words):
    await tab.open(f"#/daily?{options}")
    assert words in tab.text()


async def test_a_day_that_was_only_opened_before_midnight_is_finished_first(tab):
    await play_day(tab, NOON)
    tab.device.time = NOON + DAY + timedelta(hours=11, minutes=59)
    await tab.open("#/daily")
    assert await play_day(tab, tab.device.time + timedelta(minutes=2)) == 2
    await tab.press("today")
    await play(tab)
    assert streak(tab) == 3
