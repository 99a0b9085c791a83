"""The dictionary game, through the page."""

import pytest

from tests.app.friends import held, join, table
from tests.app.kit import play

ALONE = "#/play/dictionary?seats=human,normal,normal&deck=en&rounds=2&seed=1&pace="
ROOM = "#/host/dictionary?seats=human,guest,guest,easy&deck=en&rounds=2&pace=instant&via="


def card(tab):
    return tab.app.display.screen.gameplay.scene.card


def box(tab):
    return tab.all("[data-write]")[0].text()


async def hand_in(tab, text):
    await tab.fill("draft", text)
    await tab.press("send")


async def vote(tab, text):
    button = next(each for each in tab.all("button.meaning") if text in each.text())
    await tab.press(button.attributes["data-do"])
    await tab.press("confirm")


async def test_what_is_typed_survives_the_bots_turns_and_a_reload_but_not_the_word(tab):
    await tab.open(ALONE + "relaxed")
    await tab.fill("draft", "A <b>small</b> bo")
    tab.page.watch = lambda: tab.all("[data-write]") or pytest.fail("the box went away")
    await tab.settle(10)
    tab.page.watch = lambda: None
    await tab.reload()
    assert (tab.plays, box(tab)) == (2, "A <b>small</b> bo")
    await tab.press("send")
    await tab.settle(2)
    assert (tab.text(".own .text"), tab.all(".ballot b")) == ("A <b>small</b> bo", [])
    await play(tab, until="[data-write]")
    assert box(tab) == ""


async def test_the_truth_and_blank_text_are_handed_back_with_the_reason(tab):
    await tab.open(ALONE + "instant")
    for text, words in [(card(tab).meaning.upper(), "the real meaning"), ("  ", "Write a meaning")]:
        await hand_in(tab, text)
        assert words in tab.text(".warning")
        assert box(tab) == text
    await tab.fill("draft", "A hat")
    assert not tab.all(".warning")


async def test_the_reveal_goes_lie_by_lie_and_a_tap_hurries_only_one_step(tab):
    await tab.open("#/play/dictionary?seats=human,human,human&rounds=1&pace=relaxed")
    for text in ("Alpha", "Beta", "Gamma"):
        assert not tab.all("[data-write]")
        await tab.press("ready")
        assert box(tab) == ""
        await hand_in(tab, text)
    await tab.settle(2)
    for text in ("Beta", "Alpha", "Alpha"):
        assert not tab.all(".ballot")
        await tab.press("ready")
        await vote(tab, text)
    shown = []
    while tab.all("#spotlight"):
        shown.append((tab.text("#spotlight .quoted"), tab.text("#stamp b")))
        tab.app.press("skip")
        await tab.settle()
    assert shown == [("Beta", ""), ("Beta", "+2"), ("Alpha", ""), ("Alpha", "+4")]
    await tab.press("continue")
    await tab.settle(2)
    assert tab.text(".best-lie .quoted") == "Alpha"
    await tab.press("share")
    assert "“Alpha”" in tab.device.clipboard == tab.all("[data-share]")[0].attributes["data-share"]


async def test_a_game_is_replayed_and_its_lesson_ends(tab):
    await tab.open(ALONE + "instant")
    await play(tab)
    await tab.follow("Watch it again")
    await tab.press("run")
    await tab.settle(60)
    assert tab.all(".truth")
    await tab.open("#/lesson/dictionary")
    await play(tab, until=lambda: tab.screen == "learnt")


async def test_a_word_is_read_aloud_only_where_there_is_a_voice(tab):
    await tab.open(ALONE + "instant")
    assert "aloud" not in tab.intents("[data-do]")
    tab.device.voices = {"en"}
    await hand_in(tab, "A hat")
    await tab.press("aloud")
    assert tab.device.spoken[0] == card(tab).word
    assert [line[:2] for line in tab.device.spoken[1:]] == ["A:", "B:", "C:", "D:", "E:"]


@pytest.mark.slow
@pytest.mark.parametrize("via", ["direct", "relay"])
async def test_friends_write_at_once_and_nobody_sees_anothers_text_before_the_vote(phone, via):
    host, ana, leo = await table(phone, via, ROOM)
    await leo.fill("draft", "Half a tho")
    await hand_in(ana, "قبعة صغيرة")
    await host.settle(3)
    assert "قبعة" not in host.page.html + leo.page.html
    assert box(leo) == "Half a tho"
    await play(host, ana, leo)
    assert host.text(".ranking strong") == leo.text(".ranking strong")


@pytest.mark.slow
async def test_a_new_host_begins_the_round_again_with_a_new_word(phone):
    host, ana, leo = await table(phone, "relay", ROOM)
    word = card(ana).word
    await hand_in(ana, "A hat")
    host.close()
    await ana.settle(60)
    await ana.press("take_over")
    await ana.settle(10)
    assert word != card(ana).word == card(leo).word
    assert box(ana) == box(leo) == ""


@pytest.mark.slow
async def test_when_time_is_up_a_meaning_is_lent_and_the_vote_is_lost(phone):
    host = phone()
    await host.open("#/setup/dictionary?pace=instant")
    await host.fill("kind.1", "guest")
    await host.fill("timer", "20")
    await host.press("start")
    await host.press("via relay")
    await join(host, phone())
    await host.press("deal")
    await host.settle(45)
    told = host.app.display.screen.table.journal.story()
    told = next(event for event in told if event.kind == "revealed")
    assert sorted(seat for lie in told.lies for seat in lie.borrowers) == [0, 1]
    assert told.gains[:2] == (0, 0)
    assert not {0, 1} & {*told.knew, *(seat for lie in told.lies for seat in lie.voters)}


@pytest.mark.slow
@pytest.mark.parametrize("game", ["dictionary", "jerigonza"])
async def test_a_device_with_no_seat_is_a_television_with_the_rooms_code(phone, game):
    host, television = phone(), phone()
    await host.open(f"#/host/{game}?seats=human,easy&via=relay&pace=instant")
    await host.settle(2)
    await television.open(held(host, "invite"))
    await television.press("join watch")
    await host.settle(3)
    await host.press("deal")
    await host.settle(3)
    assert television.all(".tv .join-code .qr")
    assert not host.all(".tv")
