"""A room the second time: another day, a correction, a deletion, a backup, a new phone."""

import pytest

from tests.app.friends import FOUR, arrive, held, join
from tests.app.kit import play, upload
from tests.app.test_rooms import another_day, names, pair, with_friends

pytestmark = pytest.mark.slow


def status(tab):
    return tab.app.services.session.current.session.status


async def enter(tab):
    await tab.open("#/?pace=instant")
    await tab.open(tab.all(".rooms a")[0].attributes["href"])


async def backup(tab):
    await tab.open("#/games")
    await tab.press("back_up")
    await tab.settle(1)
    return [*tab.device.downloads.values()][-1]


async def restore(tab, data):
    await tab.open("#/games")
    await upload(tab, "backup.json", data)


async def delete_game(tab):
    await tab.open("#/games")
    (ask,) = (each for each in tab.intents("[data-do]") if each.startswith("ask_delete"))
    await tab.press(ask)
    await tab.press(ask.removeprefix("ask_"))
    await tab.settle(2)


async def test_rematch_on_the_second_day_by_each_in_turn_makes_one_game(phone):
    tabs = host, ana = await pair(phone)
    await play(*tabs)
    await another_day(*tabs)
    await enter(host)
    await host.settle(10)
    await host.press("rematch")
    await host.settle(5)
    host.network().cut = True  # In the chat app, calling the others.
    await host.settle(60)
    await enter(ana)
    await ana.settle(10)
    await ana.press("rematch")
    await ana.settle(5)
    assert host.screen == ana.screen == "lobby"
    host.network().cut = False
    host.network().changed()
    await host.settle(120)
    assert status(host).roster.match == status(ana).roster.match


async def test_changing_the_rules_starts_from_the_tables_and_keeps_its_seats(phone):
    host = phone()
    await host.open(FOUR + "relay")
    await join(host, phone(), "Ana")
    leo = status(await join(host, phone(), "Leo")).device
    await host.press(f"ask_remove {leo}")
    await host.press(f"remove {leo}")
    before = status(host).roster.rules, names(host)
    await host.follow("Change the rules")
    await host.press("friends")
    await host.settle(10)
    assert (status(host).roster.rules, names(host)) == before


async def test_a_move_left_half_done_does_not_crash_the_next_lobby(phone):
    host = await with_friends(phone())
    for _ in range(3):
        await host.press("add_bot")
    await host.press("move 5")
    await host.press("next_game")
    await host.follow("Jackaroo")
    await host.press("friends")
    await host.press("move 0")
    errors, host.device.errors = host.device.errors, []
    assert not errors


async def test_the_newest_link_leads_back_after_an_older_one_was_opened(phone):
    host = await with_friends(phone())
    ana, links = await join(host, phone(), "Ana"), []
    for _ in range(2):
        await host.press("ask_new_link")
        await host.press("new_link")
        await host.settle(2)
        links.append(held(host, "invite"))
    for link in (links[1], links[0], links[1]):
        await ana.open(link)
        for intent in ana.intents("[data-join]"):
            await ana.press(intent)
        await ana.settle(30)
    assert "The host is away" not in ana.text()


async def test_a_newcomer_gets_a_seat_at_change_seats_of_an_open_table(phone):
    host = await with_friends(phone())
    ana, link, mia = await join(host, phone(), "Ana"), held(host, "invite"), phone()
    await host.press("deal")
    await host.settle(1)
    await play(host, ana)
    await arrive(mia, link, "Mia")
    await host.press("adjourn")
    await host.settle(10)
    assert "Mia" in names(host)


async def test_two_on_one_phone_can_be_one_on_another_day(phone):
    host, two = await with_friends(phone()), phone()
    link = held(host, "invite")
    await two.open(link)
    await two.press("add")
    await two.fill("name.1", "Leo")
    await two.press("join new")
    await two.settle(3)
    await another_day(host, two)
    await enter(host)
    await two.open(link)
    await two.settle(5)
    assert "Leo" in names(host)
    await two.press("drop_sitter 1")
    await host.press("add_sitter")
    await host.fill("sitter.1", "Abu")
    await two.settle(2)
    assert ("Leo" in names(host), "Abu" in names(two)) == (False, True)


async def test_deleting_the_last_finished_game_keeps_the_host_in_the_room(phone):
    host, ana = await pair(phone)
    await play(host, ana)
    await delete_game(host)
    await ana.press("rematch")
    await ana.settle(10)
    assert host.all(".ribbon")


async def test_a_deleted_finished_game_is_not_taken_for_one_under_way(phone):
    tabs = host, _ = await pair(phone)
    await play(*tabs)
    await another_day(*tabs)
    await delete_game(host)
    await enter(host)
    await host.settle(10)
    assert "That game ended while you were away." not in host.page.said


async def test_a_host_who_deleted_the_game_under_way_is_not_told_to_wait_for_the_host(phone):
    tabs = host, _ = await pair(phone)
    await play(*tabs, until=lambda: host.plays > 2)
    await another_day(*tabs)
    await delete_game(host)
    await enter(host)
    await host.settle(60)
    assert "Looking for the host" not in host.text()


async def test_a_later_backup_brings_the_rooms_results_and_its_game(phone):
    tabs = host, _ = await pair(phone)
    await play(*tabs, until=lambda: host.plays > 2)
    await host.settle(1)
    tablet = phone()
    await restore(tablet, await backup(host))
    await enter(host)
    await play(*tabs)
    await host.press("rematch")
    await host.settle(5)
    await play(*tabs, until=lambda: host.plays > 2)
    await host.settle(1)
    later = await backup(host)
    host.close()
    await restore(tablet, later)
    await tablet.open("#/")
    await tablet.follow("Continue")
    await tablet.settle(60)
    assert tablet.screen == "table"


async def test_set_up_warns_that_a_new_game_ends_the_one_under_way(phone):
    host, _ = await pair(phone)
    await host.open(f"#/setup/jerigonza?room={status(host).id}")
    assert "ends the one that is under way" in host.text(".warning")


@pytest.mark.parametrize("through", ["set-up", "the list of rooms"])
async def test_a_new_table_asks_before_it_ends_a_game(phone, through):
    host, guest = await pair(phone)
    if through == "set-up":
        await host.open(f"#/setup/jerigonza?room={status(host).id}")
        intent = "friends"
    else:
        await host.open("#/setup/jerigonza")
        await host.press("friends relay")
        intent = f"room {status(host).id}"
    await host.press(intent)
    assert "ends the one that is under way" in host.page.dialog
    await host.press("close")
    await host.settle(3)
    assert guest.screen == "table"
    await host.press(intent)
    await host.press(host.intents(".danger")[0])
    await host.settle(3)
    assert (host.screen, guest.screen) == ("lobby", "lobby")


@pytest.mark.parametrize("lacking", [0, 1], ids=["host", "guest"])
async def test_a_table_waits_for_its_games_weights_and_asks_for_them_again(phone, lacking):
    tabs = host, guest = phone(), phone()
    tabs[lacking].site.lacks = {"jackaroo"}
    await host.open("#/host/jackaroo?seats=easy,human,guest,easy&pace=instant&via=relay")
    await join(host, guest, "Ana")
    await host.press("deal")
    await host.settle(5)
    assert [tab.screen for tab in (tabs[lacking], tabs[1 - lacking])] == ["join", "table"]
    assert "Fetching the game" in tabs[lacking].text(".note")
    tabs[lacking].site.lacks = set()
    await host.settle(5)
    await play(*tabs, until=lambda: host.plays > 8)
    assert guest.screen == "table"


async def test_friends_can_talk_at_the_result(phone):
    host, guest = await pair(phone)
    await play(host, guest)
    await guest.press("reactions")
    await guest.press("react 11")
    await host.settle(2)
    assert {tab.text(".toast") for tab in (host, guest)} == {
        f"{status(guest).name} · One more game?"
    }
    await guest.open("#/")
    await host.press("reactions")
    await host.press("react 1")
    await host.settle(2)
    assert guest.text(".toast").endswith("· Well played")


async def test_a_room_that_is_left_while_it_opens_can_be_opened_again(phone):
    host, guest = await pair(phone)
    address = guest.page.address
    await guest.open("#/")
    await guest.reload()
    hold = guest.store.hold

    async def slowly(*args):
        await guest.settle(1)
        return await hold(*args)

    guest.store.hold = slowly
    await guest.open(address)
    await guest.open("#/")
    await guest.open(address)
    await guest.settle(10)
    assert (guest.screen, status(host).away) == ("table", ())


async def test_a_guest_is_not_asked_to_end_a_game_that_only_its_host_can(phone):
    host, guest = await pair(phone)
    await guest.open(f"#/setup/jerigonza?room={status(guest).id}")
    await guest.press("friends")
    assert "Its host can end it" in guest.text(".warning")
    host.close()
    await guest.settle(120)
    await guest.press("friends")
    assert "ends the one that is under way" in guest.page.dialog


async def test_set_up_asks_about_a_game_that_began_after_it_was_opened(phone):
    host, guest = await pair(phone)
    await play(host, guest)
    await guest.open(f"#/setup/jerigonza?room={status(guest).id}")
    await host.press("rematch")
    await host.settle(5)
    host.close()
    await guest.settle(120)
    await guest.press("friends")
    assert "ends the one that is under way" in guest.page.dialog


async def test_set_up_warns_before_it_clears_a_series(phone):
    host = phone()
    await host.open("#/setup/jackaroo?pace=instant")
    for name, value in [("form", "duel"), ("best_of", "3")]:
        await host.fill(name, value)
    await host.press("friends relay")
    ana = await join(host, phone(), "Ana")
    await host.press("deal")
    await play(host, ana)
    await host.settle(1)
    set_up = f"#/setup/jackaroo?room={status(host).id}"
    await host.open(set_up)
    await host.fill("best_of", "5")
    assert "clears its score" in host.text(".warning")
    await host.open("#/setup/jerigonza")
    await host.press("friends relay")
    assert "clears its score" in host.text("[data-do^=room]")
    await enter(host)
    ana.close()
    await host.settle(200)
    await host.press("rematch")
    await host.settle(5)
    assert host.screen == "lobby"
    await host.open(set_up)
    assert not host.all(".warning")
    await host.fill("best_of", "5")
    assert "clears its score" in host.text(".warning")


async def test_going_to_another_room_during_a_game_asks_first(phone):
    host = await with_friends(phone())
    first = host.page.address
    await with_friends(host)
    ana = await join(host, phone(), "Ana")
    await host.press("deal")
    await host.open(first)
    await host.settle(10)
    assert not ana.all(".banner .advice")
    await host.press("switch")
    assert (host.screen, host.page.address) == ("lobby", first)


async def test_a_second_evening_on_the_same_wifi_offers_the_same_room(phone):
    host, ana = phone(), phone()
    await host.open("#/setup/jerigonza")
    await host.press("friends direct")
    await join(host, ana, "Ana")
    await another_day(host, ana)
    await host.open("#/setup/jerigonza")
    await host.press("friends direct")
    assert host.screen == "where"


async def test_a_new_phone_given_a_members_seat_keeps_her_standing(phone):
    tabs = host, ana = await pair(phone)
    await play(*tabs)
    await host.press("adjourn")
    await host.settle(2)
    ana.close()
    new = phone()
    await arrive(new, held(host, "invite"), "Ana")
    await new.settle(3)
    for verb in ("ask_remove", "remove"):
        await host.press(f"{verb} {status(host).roster.owners[1]}")
    await host.press("deal")
    await host.settle(1)
    await play(host, new)
    await host.settle(1)
    assert host.text(".room-standings").count("Ana") == 1


async def test_same_table_again_is_not_a_dead_end_after_forgetting_the_room(phone):
    tabs = _, ana = await pair(phone)
    await play(*tabs)
    for intent in ("players", "ask_forget", "forget_room"):
        await ana.press(intent)
    await ana.settle(1)
    assert (ana.screen, ana.all(".lead:not(.daily)")) == ("home", [])
