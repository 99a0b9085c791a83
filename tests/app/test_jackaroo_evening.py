"""Jackaroo's set-up, table, series and story, through the page."""

import pytest

from algarabia.games.jackaroo.rules.game import Jackaroo
from algarabia.ui.i18n import listed, plain
from tests.app.friends import join
from tests.app.kit import play
from tests.jackaroo.kit import Table

DUEL = "#/play/jackaroo?preset=duel&seats=human,easy&pace=instant&seed=2"


@pytest.fixture
def deal(tab, monkeypatch):
    async def open_at(board, hands, seats="human,easy,easy,easy", pace="instant"):
        state = Table(board, hands).state
        monkeypatch.setattr(Jackaroo, "start", lambda game, chance: state)
        await tab.open(f"#/play/jackaroo?seats={seats}&pace={pace}&seed=1")

    return open_at


def board(tab):
    return str(tab.app.display.screen.table.latest().views[-1].board)


async def press(tab, *intents):
    for intent in intents:
        await tab.press(intent)


async def test_the_first_game_asks_once_and_after_that_bots_are_one_tap_from_home(tab):
    await tab.open("#/")
    assert not tab.all(".at-once")
    await tab.open("#/setup/jackaroo")
    await tab.press("variety basic")
    await tab.reload()
    assert "Which Jackaroo" not in tab.text()
    await tab.open("#/")
    await tab.follow("Play bots")
    await tab.press("menu")
    assert tab.text(".in-force strong") == "Basic"


async def test_the_length_of_game_changes_the_seats_and_a_reload_keeps_the_choices(tab):
    await tab.open("#/setup/jackaroo")
    for name, value in [("preset", "gulf"), ("form", "duel"), ("face.0", "3")]:
        await tab.fill(name, value)
    await tab.reload()
    assert len(tab.all(".chair")) == 2
    await tab.press("start")
    assert tab.all("#seat-0 [href='#face-3']")
    await tab.press("menu")
    assert tab.text(".in-force strong") == "Gulf table · Duel"


async def test_saved_rules_go_by_name_and_are_replaced_or_forgotten_only_after_asking(tab):
    await tab.open("#/setup/jackaroo")
    for name in ("Uncle", "Cousins"):
        await tab.fill("set_name", name)
        await tab.press("keep_rules")
    await tab.fill("rule.five", "own")
    await tab.fill("set_name", "Uncle")
    await tab.press("keep_rules")
    assert "Uncle" in tab.text("h2")
    await tab.press("close")
    await tab.fill("preset", "saved:Cousins")
    await press(tab, "ask_forget_rules", "forget_rules")
    assert {n: r["five"] for n, r in tab.app.preferences.rule_sets("jackaroo").items()} == {
        "Uncle": "any"
    }
    await tab.fill("preset", "saved:Uncle")
    await press(tab, "start", "menu")
    assert tab.text(".in-force strong") == "Uncle"


async def test_a_tap_on_a_blocked_marble_says_why_and_plays_no_other(tab, deal):
    await deal("5 10 / 12 13 / - / -", "3 / 2 / 2 / 2")
    await press(tab, "card 0", "touch 1")
    assert (tab.plays, tab.text("#prompt")) == (0, "A protected marble is in the way.")
    await tab.press("touch 4")
    assert tab.text("#prompt") == "This card moves only your own marbles."


async def test_with_a_jack_the_other_marble_can_be_tapped_first(tab, deal):
    await deal("5 10 / 30 50 / - / -", "J / 6 / 6 / 6", "human,human,human,human")
    await press(tab, "ready", "card 0", "touch 5")
    assert tab.text("#prompt") == "With which of your marbles?"
    await tab.press("marble 10")
    assert board(tab) == "5 50 / 30 10 / - / -"


async def test_a_hint_is_played_by_tapping_its_marbles_and_is_not_left_for_the_next_player(
    tab, deal
):
    await deal("72 70 S3 S4 / 30 / 40 / -", "7 / 6 / 6 / 6", "human,human,human,human")
    await press(tab, "ready", "hint")
    await tab.settle(2)
    assert "marked 1 goes first" in tab.text("#prompt")
    assert ", then " in tab.page.private[-1]
    assert (tab.text(".ring.order"), len(tab.all(".steps .advised"))) == ("1 2", 1)
    advised, _words = tab.app.display.screen.gameplay.scene.advice
    await press(tab, "advised", f"marble {advised.moves[1][0]}")
    assert (tab.app.display.screen.table.journal.story()[0].play, tab.page.private) == (advised, [])


async def test_one_tap_burns_a_dead_hand_through_the_round_and_no_further(tab, deal):
    await deal("- / - / - / -", "2 3 6 8 / 2 3 6 8 / 2 3 6 8 / 2 3 6 8")
    await tab.press("burn_all")
    await tab.settle(5)
    assert (tab.plays, len(tab.all(".hand button"))) == (16, 4)
    assert "burnt · New cards are dealt." in tab.all(".log li")[0].text()


async def test_burning_stops_when_a_card_becomes_playable(tab, deal):
    await deal("- / - / - / -", "2 3 5 / A 9 9 / 2 3 6 / 2 3 6")
    await tab.press("burn_all")
    await tab.settle(5)
    assert (tab.plays, tab.intents()) == (8, ["card 0"])


@pytest.mark.parametrize("talk", ["on", ""])
async def test_bots_remark_on_captures_unless_talk_is_muted(tab, talk):
    said = set()
    await tab.open("#/play/jackaroo?seats=easy,easy,easy,easy&preset=quick&pace=brisk&seed=1")
    tab.app.change("setting.talk", talk)
    tab.page.watch = lambda: said.update(each.text() for each in tab.all(".reaction"))
    await tab.settle(120)
    assert "capture" in tab.device.sounds
    assert bool(said) == bool(talk)


@pytest.mark.slow
async def test_a_series_ends_at_two_wins_and_standings_last_by_person_and_pair(tab):
    await tab.open("#/setup/jackaroo?pace=instant")
    await tab.fill("form", "short")
    await tab.fill("best_of", "3")
    await tab.fill("name.0", "Ana")
    await tab.press("seat 2")
    await tab.fill("kind.2", "human")
    await tab.fill("name.2", "Leo")
    await tab.press("start")
    await play(tab)
    games = 1
    while tab.text("[data-rematch]") == "Next game":
        await tab.press("rematch")
        await play(tab)
        games += 1
    assert "The match goes to" in tab.text(".series")
    assert sorted(int(each.text()[0]) for each in tab.all(".ranking strong")) == [games - 2, 2]
    await tab.press("rematch")
    assert tab.text(".sides b") == "0 0"
    await tab.open("#/games")
    rows = [(row.css("th")[0].text(), row.css("td")[1].text()) for row in tab.all("tbody tr")]
    assert rows == [(name, str(games)) for name in ("Ana", "Leo", "Ana and Leo")]


@pytest.mark.slow
async def test_the_result_tells_the_story_and_each_moment_leads_to_the_replay(tab):
    await tab.open(DUEL)
    await play(tab)
    await tab.settle(60)
    assert all(
        words in tab.text() for words in ("The turning point", "The best play", "cost about")
    )
    await tab.press("share")
    assert b"Won by" in tab.device.downloads["algarabia.png"]
    moment, told = tab.intents(".moment")[0], tab.all(".moment > span > span")[0].text()
    await tab.press(moment)
    assert (tab.screen, tab.plays) == ("replay", int(moment.split()[1]))
    assert told in tab.all(".log li")[0].text() + tab.all(".log li")[1].text()


@pytest.mark.slow
async def test_a_duel_in_a_room_seats_two_and_shows_their_faces_and_talk(phone):
    host, guest, third = phone(), phone(), phone()
    await host.open("#/setup/jackaroo?pace=instant")
    await host.fill("form", "duel")
    await host.press("friends relay")
    await join(host, guest, "Ana")
    await guest.fill("own_face", "6")
    await join(host, third)
    await host.press("deal")
    await guest.open(guest.page.address + "?lang=es")
    await host.settle(2)
    assert (len(host.all(".seat")), len(host.all("[href='#face-6']"))) == (2, 1)
    await press(host, "reactions", "react 11")
    await host.settle(1)
    assert guest.text(".reaction") == "¿Echamos otra?"
    await play(host, guest)
    assert host.page.marks["winners"] in ("0", "1")


async def test_spanish_says_e_before_the_sound_i(tab):
    await tab.open("#/?lang=es")
    told = [plain(listed(["Ana", name])) for name in ("Iñaki", "Hilda", "Hierro", "Leo")]
    assert told == ["Ana e Iñaki", "Ana e Hilda", "Ana y Hierro", "Ana y Leo"]


async def test_arabic_says_and_before_every_name(tab):
    await tab.open("#/?lang=ar")
    assert plain(listed(["سعد", "نورة", "علي"])) == "سعد ونورة وعلي"


async def test_a_tap_on_ones_own_blocked_marble_never_captures_it(tab, deal):
    await deal("5 8 / 10 11 / - / -", "3 / 2 / 2 / 2")
    before = board(tab)
    await tab.press("card 0")
    assert "target 8" not in tab.intents()
    await tab.press("touch 1")
    assert board(tab) == before
    await tab.press("marble 5")
    assert tab.plays


async def test_looking_at_the_duel_keeps_the_other_two_players(tab):
    await tab.open("#/setup/jackaroo")
    await tab.press("seat 3")
    for name, value in [
        ("kind.3", "human"),
        ("name.3", "Omar"),
        ("form", "duel"),
        ("form", "short"),
    ]:
        await tab.fill(name, value)
    assert "Omar" in tab.text(".chair")


async def test_a_series_has_one_next_game_which_home_offers(tab):
    await tab.open("#/setup/jackaroo?pace=instant")
    for name, value in [("form", "duel"), ("kind.1", "easy"), ("best_of", "3")]:
        await tab.press("seat 1")
        await tab.fill(name, value)
    await tab.press("start")
    await play(tab)
    first = tab.page.address
    await tab.open("#/")
    await tab.follow("Next game")
    second = tab.page.address
    await tab.open(first)
    await tab.press("rematch")
    assert tab.page.address == second != first
