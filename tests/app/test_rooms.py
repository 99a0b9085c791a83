"""A room over several evenings, and on a network that goes wrong."""

import json

import pytest

from tests.app.friends import FOUR, arrive, held, join, table
from tests.app.kit import play
from tests.app.network import true_time

pytestmark = pytest.mark.slow
TWO = "#/host/jerigonza?seats=human,guest&rounds=2&pace=instant&via="


async def with_friends(host, game="jerigonza", name="Sara"):
    await host.open(f"#/setup/{game}?pace=instant")
    await host.press("friends relay")
    if host.screen == "where":
        await host.press("via relay")
    if name and not host.app.preferences.settings.name:
        await host.fill("own_name", name)
    await host.settle(2)
    return host


async def pair(phone, via="relay"):
    host = phone()
    await host.open(TWO + via)
    guest = await join(host, phone(), "Ana")
    await host.press("deal")
    await host.settle(1)
    return host, guest


async def another_day(*tabs):
    for tab in tabs:
        tab.close()
    await tabs[0].settle(200)
    for tab in tabs:
        tab.page.address = "#/?pace=instant"
        await tab.reload()


def names(tab):
    return [each.text() for each in tab.all(".who .name")]


async def test_people_join_first_and_bots_make_up_the_table(phone):
    host = await with_friends(phone(), "jackaroo")
    await host.fill("room_name", "Thursdays")
    await host.settle(2)
    guest = phone()
    await guest.open(held(host, "invite"))
    assert guest.text(".invitation") == "Sara invites youThursdaysJackaroo"
    await join(host, guest, "Ana")
    await host.press("deal")
    await host.settle(1)
    assert [seat.bot for seat in guest.app.display.screen.table.config.seats].count(None) == 2


async def test_any_number_join_a_word_game_and_nobody_waits_for_a_seat_to_be_made(phone):
    host = await with_friends(phone())
    guests = [await join(host, phone(), f"G{n}") for n in range(6)]
    assert names(host) == ["Sara", *(f"G{n}" for n in range(6))]
    await host.press("deal")
    await host.settle(1)
    assert {each.screen for each in guests} == {"table"}


async def test_on_another_day_a_guest_opens_another_game_and_the_rest_follow(phone):
    tabs = host, ana, leo = await table(phone, "relay")
    await play(*tabs)
    await host.settle(1)
    standings = host.text(".room-standings")
    await another_day(*tabs)
    await ana.follow("With Leo")
    await ana.press("next_game")
    await ana.follow("Jackaroo")
    await ana.press("friends")
    await leo.follow("With Ana")
    await leo.settle(5)
    assert (leo.screen, leo.text("h1")) == ("lobby", "Jackaroo")
    await host.follow("With ")
    await host.settle(5)
    await ana.press("deal")
    await ana.settle(1)
    assert all(tab.all(".board") for tab in tabs)
    assert "Ana" in standings


async def test_a_host_with_two_groups_is_asked_which_and_gets_that_groups_link(phone):
    host, links = phone(), []
    for friend in ("Ana", "Leo"):
        await with_friends(host)
        links.append(held(host, "invite"))
        (await join(host, phone(), friend)).close()
        await another_day(host)
    assert links[0] != links[1]
    await host.open("#/setup/jerigonza")
    await host.press("friends relay")
    (option,) = (each for each in host.all(".option") if "Ana" in each.text())
    await host.press(option.attributes["data-do"])
    await host.settle(1)
    assert held(host, "invite") == links[0]


async def test_an_old_games_entry_leads_to_what_is_going_on_in_its_room_now(phone):
    host, ana = await pair(phone)
    await play(host, ana, until=lambda: host.plays > 2)
    save = host.app.display.screen.table.save.summary.id
    host.close()
    await ana.settle(31)
    await ana.press("take_over")
    await ana.press("stand_in on 0")
    await play(ana)
    await ana.press("adjourn")
    host.page.address = f"#/game/{save}"
    await host.reload()
    await host.settle(10)
    assert (host.screen, names(host)) == ("lobby", ["You", "Ana"])
    assert host.text(".room-standings") == ana.text(".room-standings") != ""


async def test_two_rematches_tapped_at_once_make_one_game(phone):
    tabs = host, ana = await pair(phone)
    await play(*tabs)
    for tab in tabs:
        tab.app.press("rematch")
    await host.settle(8)
    await play(*tabs)
    await host.settle(1)
    assert [each.text() for each in ana.all(".room-standings td:last-child")] == ["2", "2"]


async def test_the_rules_and_the_home_page_keep_the_connection(phone):
    tabs = host, ana, leo = await table(phone, "direct")
    await host.open("#/rules/jerigonza")
    await ana.open("#/")
    await host.settle(60)
    assert not leo.all(".banner .advice")
    for tab in (host, ana):
        await tab.open(tab.all(".ribbon")[0].attributes["href"])
    await play(*tabs)


async def test_leaving_asks_first_and_keeps_the_seat(phone):
    host, ana = await pair(phone)
    for intent in ("menu", "ask_leave"):
        await ana.press(intent)
    await host.settle(10)
    assert not host.all(".banner .advice")
    await ana.press("leave_room")
    await host.settle(1)
    assert "Away: Ana" in host.text(".banner")
    await ana.open(ana.all(".rooms a")[0].attributes["href"])
    await play(host, ana)


async def test_a_name_is_asked_once_and_can_be_changed(phone):
    ana = await join(await with_friends(phone()), phone(), "Ana")
    host = await with_friends(phone())
    await ana.open(held(host, "invite"))
    assert ana.all("[name='name.0']")[0].attributes["value"] == "Ana"
    await ana.press("join new")
    await ana.settle(3)
    await ana.fill("own_name", "Anita")
    await ana.settle(2)
    assert (names(host)[1], ana.app.preferences.settings.name) == ("Anita", "Anita")


@pytest.mark.parametrize("way", ["same tab", "new tab", "after closing"])
async def test_opening_the_link_again_in_the_lobby_seats_nobody_twice(phone, new_tab, way):
    host = await with_friends(phone())
    ana = await join(host, phone(), "Ana")
    if way == "after closing":
        ana.close()
    tab = ana if way == "same tab" else new_tab(ana.store, ana.network)
    await tab.open(held(host, "invite"))
    for intent in tab.intents("[data-join]"):
        await tab.press(intent)
    await host.settle(5)
    assert (tab.screen, names(host).count("Ana"), "Away" in host.text()) == ("lobby", 1, False)


async def test_reply_links_can_be_undone(phone, air):
    air.relays_answer, host = False, phone()
    await host.open(FOUR + "relay")
    await host.settle(9)
    link = held(host, "invite")
    await host.press("reply_links")
    air.relays_answer = True
    await host.press("one_link")
    await host.settle(16)
    assert held(host, "invite") == link
    assert (await join(host, phone())).screen == "lobby"


async def test_a_new_link_keeps_the_results_and_leaves_out_whoever_lacks_it(phone):
    tabs = host, ana, leo = await table(phone, "relay")
    await play(*tabs)
    await host.press("adjourn")
    await host.settle(2)
    for intent in ("ask_new_link", "new_link"):
        await host.press(intent)
    await join(host, ana)
    await host.settle(30)
    assert [each.text() for each in host.all(".health")][1:] == ["Connected", "Away"]
    assert ana.text(".room-standings") == host.text(".room-standings") != ""
    assert "The host is away" in leo.text()


async def test_a_watcher_asks_for_a_free_seat(phone):
    host, watcher = await with_friends(phone()), phone()
    await watcher.open(held(host, "invite"))
    await watcher.fill("name.0", "Mia")
    await watcher.press("join watch")
    await watcher.settle(3)
    await watcher.press("want_seat")
    await watcher.settle(1)
    assert names(host)[:2] == ["Sara", "Mia"]


async def test_two_on_one_phone_with_one_seat_free_can_join_as_one(phone):
    host, two = phone(), phone()
    await host.open(TWO + "relay")
    await host.settle(1)
    await two.open(held(host, "invite"))
    await two.press("add")
    await two.fill("name.1", "Leo")
    await two.press("join new")
    await two.settle(3)
    assert two.text(".warning") == "Only 1 seat is free."
    await two.press("join_as 1")
    await two.settle(1)
    assert (two.screen, names(host)[1]) == ("lobby", "Leo")


async def test_a_guest_whose_messages_do_not_arrive_is_told(phone):
    _, ana = await pair(phone)
    ana.network().is_heard = False
    await ana.settle(45)
    assert "not getting through" in ana.text(".banner")
    assert not ana.all("[data-take-over]")


@pytest.mark.parametrize("same_tab", [True, False])
async def test_a_host_whose_storage_was_full_goes_on_or_tells_how_far_it_went_back(phone, same_tab):
    tabs = host, _ = await pair(phone)
    await play(*tabs, until=lambda: host.plays >= 1)
    await host.settle(1)
    stored, host.store.full = host.plays, True
    await play(*tabs, until=lambda: host.plays >= stored + 3)
    await host.settle(1)
    lost = host.plays - stored
    if not same_tab:
        host.page.drafts.clear()
    await host.reload()
    await host.settle(3)
    for tab in tabs:
        assert (f"has gone back {lost} plays" in " ".join(tab.page.said)) != same_tab
    await play(*tabs)


async def test_bots_do_not_wait_for_a_hidden_hosts_screen_and_guests_are_told(phone):
    host = phone()
    await host.open("#/host/jackaroo?seats=easy,easy,easy,guest&via=relay&pace=relaxed")
    guest = await join(host, phone())
    await host.press("deal")
    host.network().hidden = True
    host.network().changed(reconnect=False)
    await host.settle(0.5)
    assert guest.intents()
    assert "in another app" in guest.text(".banner")


async def test_an_invite_for_one_friend_says_so_and_once_used_is_not_called_fresh(phone):
    host, ana = phone(), phone()
    await host.open(FOUR + "direct")
    await host.settle(1)
    assert "serves one friend only" in host.text()
    invite = held(host, "invite")
    await join(host, ana)
    await ana.reload()
    await ana.open(invite)
    assert "already used this invite" in ana.text(".toast")


@pytest.mark.parametrize("site_tells_time", [True, False])
@pytest.mark.parametrize("error", [600, -600, 86_400, -86_400])
async def test_a_wrong_clock_still_joins_with_no_udp(phone, air, error, site_tells_time):
    air.udp = False
    host, guest = await with_friends(phone()), phone()
    guest.network().clock_error = error
    guest.site.time = true_time if site_tells_time else lambda: None
    await arrive(guest, held(host, "invite"))
    await guest.settle(3 if site_tells_time else 25)
    assert (guest.screen, len(air.events(guest.network())) <= 12) == ("lobby", True)


async def test_a_table_at_rest_with_no_udp_costs_each_device_four_events_a_minute(phone, air):
    air.udp = False
    tabs = await table(phone, "relay")
    assert max(len(air.events(tab.network())) for tab in tabs[1:]) <= 12
    await tabs[0].settle(30)
    before = [len(air.events(tab.network())) for tab in tabs]
    await tabs[0].settle(1200)
    for tab, had in zip(tabs, before, strict=True):
        times = [each.when for each in air.events(tab.network())[had:]]
        assert min(later - first for first, later in zip(times, times[4:], strict=False)) >= 60
    assert {tab.page.marks["path"] for tab in tabs[1:]} == {"relay"}


async def test_a_direct_link_is_made_soon_after_a_change_of_network(phone):
    host, ana = phone(), phone()
    ana.network().udp = False
    await host.open(TWO + "relay")
    await join(host, ana)
    await host.press("deal")
    await host.settle(700)
    assert ana.page.marks["path"] == "relay"
    ana.network().udp = True
    ana.network().changed()
    await ana.settle(10)
    assert ana.page.marks["path"] == "direct"


async def test_the_check_names_each_path_and_its_report_names_nobody(phone, air):
    air.udp = False
    host, _ = await pair(phone)
    for intent in ("menu", "check"):
        await host.press(intent)
    await host.settle(1)
    assert "Ana Through the relays" in host.text(".checks")
    assert "relay.invalid Working" in host.text(".checks")
    await host.press("copy_check")
    assert json.loads(host.device.clipboard)["friends"] == [{"path": "relay", "deaf": False}]
    assert "Ana" not in host.device.clipboard
