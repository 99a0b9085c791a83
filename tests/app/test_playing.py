"""Games on one device, played through the page."""

import asyncio
import re
from itertools import pairwise

import pytest

from tests.app.kit import JACKAROO, JERIGONZA, play


@pytest.mark.parametrize(
    "link",
    [
        pytest.param(JACKAROO + "&preset=quick", marks=pytest.mark.slow),
        pytest.param(JACKAROO + "&preset=gulf&pace=brisk", marks=pytest.mark.slow),
        pytest.param(
            "#/play/jackaroo?seats=human,human,human,easy&pace=instant", marks=pytest.mark.slow
        ),
        JERIGONZA,
        JERIGONZA + "&mode=challenge&pace=relaxed",
        "#/play/jerigonza?seats=" + ",".join(["human"] * 8) + "&rounds=1&deck=ar",
        "#/play/jerigonza?seats=normal,expert",
    ],
)
async def test_random_presses_reach_the_result_and_a_rematch_starts(tab, link):
    await tab.open(link)
    await play(tab)
    assert re.fullmatch(r"\d( \d)*", tab.page.marks["winners"])
    assert not tab.device.awake
    finished = tab.page.address
    await tab.press("rematch")
    assert (tab.screen, tab.device.awake) == ("table", True)
    assert tab.page.address != finished


@pytest.mark.parametrize("game", ["Jackaroo", "Jerigonza"])
async def test_a_first_game_is_two_taps_from_home_which_then_leads_with_it(tab, game):
    await tab.open("")
    assert not tab.all(".leads .lead")
    await tab.follow(game)
    await tab.press("start")
    assert tab.screen == "table"
    address = tab.page.address
    await tab.open("#/")
    assert [each.text() for each in tab.all(".leads strong")] == ["Continue", "Same table again"]
    await tab.follow("Continue")
    assert tab.page.address == address
    await tab.open("#/")
    await tab.follow("Same table again")
    assert (tab.screen, tab.page.address != address) == ("table", True)


@pytest.mark.parametrize("link", [JACKAROO, JERIGONZA, JERIGONZA + "&mode=challenge"])
async def test_a_reload_continues_the_game_exactly(tab, link):
    await tab.open(link)
    for plays in (2, 5, 9):
        await play(tab, until=lambda: tab.plays >= plays and tab.intents())  # noqa: B023
        await tab.settle(1)
        before = tab.page.html, dict(tab.page.marks)
        await tab.reload()
        await tab.settle(1)
        assert (tab.page.html, dict(tab.page.marks)) == before


async def test_a_reveal_is_shown_again_after_a_reload_only_until_it_is_dismissed(tab):
    await tab.open("#/play/jerigonza?seats=human,human&pace=instant")
    await play(tab, until=".revealed")
    await tab.reload()
    await tab.press("continue")
    await tab.reload()
    assert tab.intents() == ["ready"]


@pytest.mark.parametrize("link", [JACKAROO, JERIGONZA])
async def test_a_seed_gives_the_same_deal_again_whatever_has_been_seen(tab, link):
    pages = []
    for _ in range(2):
        await tab.open(link)
        await play(tab, until=lambda: tab.intents())
        pages.append(tab.page.html)
        await play(tab, until=lambda: tab.plays > 6)
    assert pages[0] == pages[1]


async def test_a_double_tap_starts_one_game(tab):
    await tab.open("#/setup/jerigonza")
    tab.app.press("start")
    await tab.press("start")
    assert sum(key.startswith("game/") for key in tab.store.records) == 1


async def test_a_lesson_has_no_last_round_to_call(tab):
    await tab.open("#/lesson/jerigonza")
    await tab.press("menu")
    assert "last_round" not in tab.intents("[data-do]")


async def test_the_link_to_a_game_is_replaced_so_that_a_reload_does_not_deal_again(tab):
    await tab.open(JACKAROO)
    assert re.fullmatch(r"#/game/\w+", tab.page.address)


async def test_a_card_that_cannot_be_played_says_why(tab):
    await tab.open("#/lesson/jackaroo?pace=instant")
    await play(tab, until=lambda: "4/6" in tab.text(".teacher"))
    assert "card 1" not in tab.intents()
    await tab.press("card 1")
    assert tab.text("#prompt") == "A protected marble is in the way."


async def test_a_split_goes_leg_by_leg_and_can_be_taken_back(tab):
    await tab.open("#/lesson/jackaroo?pace=instant")
    await play(tab, until=lambda: "6/6" in tab.text(".teacher"))
    await tab.press("card 0")
    assert tab.intents("svg [data-act]") == ["marble 73"]
    marble = tab.all("#marble-no-0")[0].html
    await tab.press("marble 73")
    assert tab.text("#prompt") == "4 steps left: tap another marble."
    assert tab.all("#marble-no-0")[0].html != marble
    await tab.press("back")
    assert tab.all("#marble-no-0")[0].html == marble


async def test_a_marble_travels_hole_by_hole_and_the_log_says_so(tab):
    await tab.open("#/lesson/jackaroo?pace=brisk")
    await play(tab, until=lambda: "2/6" in tab.text(".teacher") and "next" in tab.intents())
    assert len(tab.page.moved[-1].frames) == 1 + 2 * 4
    assert tab.text(".log li") == "You · 4: blue marble 4 steps back"


@pytest.mark.parametrize("game", ["jackaroo", "jerigonza"])
async def test_a_lesson_plays_to_its_end_and_saves_no_game(tab, game):
    await tab.open(f"#/lesson/{game}")
    await play(tab, until=lambda: tab.screen == "learnt")
    assert not [key for key in tab.store.records if key.startswith("game/")]


class TestOneDevice:
    async def test_no_hand_is_drawn_until_its_owner_takes_the_device(self, tab):
        await tab.open("#/setup/jackaroo?pace=brisk")
        await tab.press("pairs")
        await tab.fill("name.0", "Ana")
        await tab.press("seat 1")
        await tab.fill("name.1", "Leo")
        await tab.press("start")
        drawn = []
        tab.page.watch = lambda: drawn.append(
            (tab.text(".passing p"), bool(tab.all(".hand .card")))
        )
        await play(tab, until=lambda: tab.plays > 20)
        assert {passing for passing, _ in drawn} == {"", "Pass to Ana", "Pass to Leo"}
        assert not any(passing and hand for passing, hand in drawn)
        for (passing, had_hand), (_, hand) in pairwise(drawn):
            assert had_hand or passing or not hand

    async def test_the_board_turns_to_whoever_holds_the_device(self, tab):
        await tab.open("#/play/jackaroo?seats=human,human,human,human&pace=instant")
        for _ in range(4):
            await play(tab, until=".passing")
            name = tab.text(".passing bdi")
            await tab.press("ready")
            assert tab.text(".corner-0 .name") == name

    async def test_one_person_with_both_seats_of_a_team_never_passes(self, tab):
        await tab.open("#/setup/jackaroo?pace=instant")
        for seat, kind in [(1, "easy"), (2, "same"), (3, "easy")]:
            await tab.press(f"seat {seat}")
            await tab.fill(f"kind.{seat}", kind)
        await tab.press("start")
        tab.page.watch = lambda: tab.all(".passing") and pytest.fail("it asked to pass")
        await play(tab, until=lambda: tab.plays > 20)

    async def test_an_answer_needs_no_passing_and_jokers_only_a_peek(self, tab):
        await tab.open("#/play/jerigonza?seats=human,human,human&pace=instant&seed=3")
        assert (tab.intents(), tab.all(".word-card")) == (["ready"], [])
        await play(tab, until="button.meaning")
        assert re.search(r"Player \d", tab.text(".actor"))
        assert tab.intents() == [f"meaning {n}" for n in range(4)]
        assert not tab.all(".joker-button")
        await tab.press("peek")
        assert "joker" in tab.text(".jokers")
        await tab.press("meaning 2")
        assert tab.plays == 1
        await tab.press("confirm")
        assert (tab.plays, tab.intents(".jokers [data-do]")) == (2, ["peek"])

    async def test_the_picture_for_the_next_start_has_no_hand_and_no_control(self, tab):
        await tab.open(JACKAROO)
        await tab.settle(2)
        assert 'class="board"' in tab.page.picture
        assert 'class="face' in tab.page.html
        assert 'class="face' not in tab.page.picture
        assert "data-act" not in tab.page.picture


async def test_a_reveal_says_who_gained_or_lost_what_and_why(tab):
    await tab.open(JERIGONZA)
    await play(tab, until=".tally .wrong")
    assert "Read the word +" in tab.text(".tally .reader").replace("word+", "word +")
    assert "Wrong" in tab.text(".tally .wrong")
    assert len(tab.all(".meaning.true")) == 1


async def test_the_host_can_call_a_last_round(tab):
    await tab.open(JERIGONZA)
    await tab.press("menu")
    await tab.press("last_round")
    await play(tab)
    assert len(tab.all(".entries .entry")) == 3


async def test_a_large_table_is_offered_a_limit_on_rounds(tab):
    await tab.open("#/setup/jerigonza")
    for _ in range(2):
        assert "limit" not in tab.intents("[data-do]")
        await tab.press("add")
    await tab.press("limit")
    await tab.press("start")
    assert "Round 1 of 3" in tab.text()


async def test_house_rules_can_be_saved_and_change_the_cards(tab):
    await tab.open("#/setup/jackaroo")
    await tab.fill("rule.queen", "attacks")
    await tab.fill("set_name", "Ours")
    await tab.press("keep_rules")
    await tab.reload()
    await tab.fill("preset", "saved:Ours")
    assert "The Queen: Or the next player burns a card at random" in tab.text(".in-force")
    await tab.press("start")
    await tab.press("guide")
    assert "burn a random card" in tab.text()
    assert "attack" in tab.text(".caption")


class TestHelps:
    async def test_a_play_can_be_undone_until_new_cards_are_dealt(self, tab):
        await tab.open(JACKAROO)
        await play(tab, until=lambda: tab.intents())
        plays, page = tab.plays, tab.all(".arena")[0].html
        assert "undo" not in tab.intents("[data-do]")
        await play(tab, until=lambda: tab.plays == plays + 4 and tab.intents())
        await tab.press("undo")
        await tab.reload()
        assert (tab.plays, tab.all(".arena")[0].html) == (plays, page)
        await play(tab, until=lambda: tab.plays >= 16 and tab.intents())
        assert "undo" not in tab.intents("[data-do]")

    async def test_an_undo_while_a_play_is_being_stored_holds(self, tab):
        await tab.open(JACKAROO)
        await play(tab, until=lambda: tab.intents())
        plays, write = tab.plays, tab.store.write

        async def write_and_undo(*args, **options):
            if tab.app.display.screen.table.journal.plays == plays + 2:
                asyncio.get_running_loop().call_soon(tab.app.press, "undo")
            await write(*args, **options)

        tab.store.write = write_and_undo
        await play(tab, until=lambda: tab.plays > plays or "undo" in tab.app.display.presses)
        await tab.settle(1)
        await tab.reload()
        assert (tab.plays, tab.all(".toast")) == (plays, [])

    async def test_a_hint_shows_a_play_and_its_reason(self, tab):
        await tab.open(JACKAROO + "&preset=quick")
        await play(tab, until=lambda: tab.intents())
        await tab.press("hint")
        await tab.settle(5)
        assert re.fullmatch(r".+: .+\. (It|Your) .+\.", tab.text("#prompt"))
        assert tab.all(".card.chosen")
        assert tab.all("svg .advised")

    @pytest.mark.slow
    async def test_the_review_shows_three_plays_each_beside_the_better(self, tab):
        await tab.open(JACKAROO)
        await play(tab)
        await tab.settle(60)
        assert [len(each.css(".board")) for each in tab.all(".mistake")] == [1, 2, 2, 2]

    async def test_a_forced_play_can_make_itself(self, tab):
        await tab.open(JACKAROO)
        await tab.press("menu")
        await tab.press("settings")
        await tab.fill("setting.forced_plays", "on")
        await tab.press("close")
        await play(tab, until=lambda: tab.plays > 8)
        for _ in range(10):
            await tab.settle(1)
            await tab.press("menu")
            await tab.press("plays")
            assert len(tab.intents()) > 1
            await tab.press("play 0")

    async def test_each_legal_play_is_a_named_control_and_the_board_can_be_read(self, tab):
        await tab.open("#/lesson/jackaroo?pace=instant")
        await play(tab, until=lambda: "6/6" in tab.text(".teacher"))
        await tab.press("menu")
        await tab.press("read_out")
        assert "on hole 73, 2 steps from safety" in tab.text()
        await tab.press("close")
        await tab.press("menu")
        await tab.press("plays")
        assert tab.text(".menu") == (
            "7: your marble (on hole 73) 3 steps into safety, "
            "then your marble (on hole 71) 4 steps into safety"
        )

    async def test_a_tap_skips_what_is_moving(self, tab):
        await tab.open("#/lesson/jackaroo?pace=relaxed")
        await play(tab, until=".ring.movable")
        await tab.press("marble 92")
        assert not tab.intents()
        tab.app.press("skip")
        await asyncio.sleep(0.01)
        assert tab.intents() == ["next"]


@pytest.mark.parametrize("link", [JERIGONZA, pytest.param(JACKAROO, marks=pytest.mark.slow)])
async def test_a_finished_game_replays_step_by_step(tab, link):
    await tab.open(link)
    await play(tab)
    plays = tab.plays
    await tab.follow("Watch it again")
    assert (tab.screen, tab.plays) == ("replay", 0)
    await tab.press("to 1")
    await tab.press(f"to {plays}")
    await tab.press(f"to {plays - 1}")
    assert tab.plays == plays - 1
    await tab.press("to 0")
    await tab.press("run")
    await tab.settle(4 * plays)
    assert tab.plays == plays
    await tab.open("#/games")
    assert "Played1" in tab.text(".figures")


async def test_a_name_stays_text(tab):
    await tab.open("#/setup/jerigonza?pace=instant")
    await tab.fill("name.0", "<img src=x>{name}")
    await tab.fill("kind.1", "human")
    await tab.press("start")
    tab.page.watch = lambda: tab.all("img") and pytest.fail("a name became markup")
    await play(tab)
    assert "<img src=x>{name}" in tab.text(".ranking")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("#/nowhere", "no page called “nowhere”"),
        ("#/play/chess", "game is “chess”"),
        ("#/play/jackaroo?seats=human,easy", "wrong number of seats (2)"),
        ("#/play/jackaroo?seats=human,guest,easy,easy", "seats is “guest”"),
        ("#/play/jackaroo?preset=wild", "preset is “wild”"),
        ("#/play/jackaroo?seed=x", "seed is “x”"),
        ("#/play/jerigonza?rounds=31", "from 1 to 30"),
        ("#/play/jerigonza?deck=xx", "deck is not on this device"),
        ("#/?pace=slow", "pace is “slow”"),
        ("#/?lang=xx", "lang is “xx”"),
        ("#/game/0", "not on this device"),
        ("#/host/jackaroo?via=post", "via is “post”"),
        ("#/join/AQJ", "cut short"),
        ("#/shared/1.AAAA", "cut short"),
    ],
)
async def test_a_bad_link_says_what_is_wrong(tab, link, cause):
    await tab.open(link)
    assert tab.screen == "error"
    assert cause in tab.text(".warning")


async def test_a_table_asks_for_the_speaker(tab):
    await tab.open("#/")
    assert not tab.device.speaker_open
    await tab.open(JACKAROO)
    assert tab.device.speaker_open


async def test_a_lesson_never_plays_itself_though_forced_plays_are_on(tab):
    tab.app.preferences.change(forced_plays=True)
    await tab.open("#/lesson/jackaroo")
    await tab.settle(10)
    assert tab.intents() == ["card 0"]
