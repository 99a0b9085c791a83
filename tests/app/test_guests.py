"""Tables with guests: whole apps, on a network in memory."""

import pytest

from algarabia.net import invites
from algarabia.net.messages import REACTIONS
from tests.app.friends import FOUR, arrive, hand, held, join, table
from tests.app.kit import play
from tests.app.test_decks import paste

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("via", ["direct", "stun", "relay"])
async def test_a_whole_game_and_a_rematch_that_keeps_the_tally(phone, air, via):
    tabs = await table(phone, via)
    for opener in tabs[:2]:
        await play(*tabs)
        assert len({(tab.plays, tab.page.marks["winners"]) for tab in tabs}) == 1
        tallies = {tuple(each.text() for each in tab.all(".panel .ranking strong")) for tab in tabs}
        await opener.press("rematch")
        await tabs[0].settle(1)
    assert [len(tally) for tally in tallies] == [4]
    assert (
        set(air.contacted)
        == {
            "direct": set(),
            "stun": {"stun:stun.invalid"},
            "relay": {"stun:stun.invalid", "wss://relay.invalid"},
        }[via]
    )


async def test_a_guests_save_is_enough_for_the_replay_and_the_coach(phone):
    tabs = _, ana, _ = await table(
        phone,
        "relay",
        "#/host/jackaroo?seats=human,guest,guest,easy&preset=quick&pace=instant&via=",
    )
    await play(*tabs)
    await ana.settle(1)
    plays = ana.plays
    await ana.open("#/games")
    await ana.follow("Jackaroo")
    await ana.settle(60)
    assert len(ana.all(".mistake:not(.best)")) == 3
    await ana.follow("Watch it again")
    await ana.press(f"to {plays}")
    assert ana.plays == plays


async def test_nothing_is_contacted_before_the_host_chooses_or_the_guest_agrees(phone, air):
    host, guest = phone(), phone()
    await host.open("#/setup/jackaroo")
    assert ("no name or card" in host.text(), air.contacted) == (True, [])
    await host.press("friends relay")
    await host.settle(1)
    air.contacted.clear()
    await guest.open(held(host, "invite"))
    assert "no name or card" in guest.text()
    assert air.contacted == []


async def test_the_host_deals_only_when_every_seat_is_taken_and_can_rearrange(phone):
    host = phone()
    await host.open(FOUR + "relay")
    ana = await join(host, phone(), "<i>Ana</i>")
    assert not host.intents("[data-start]")
    await host.press("bot 2")
    assert host.intents("[data-start]")
    await host.press("move 1")
    await host.press("move 3")
    await host.fill("own_name", "Sara")
    await host.settle(1)
    assert [each.text() for each in ana.all(".who .name")] == [
        "Sara",
        "Falcon",
        "Oryx",
        "<i>Ana</i>",
    ]
    assert "Rounds at most: 3 rounds" in ana.text(".in-force")
    for verb in ("ask_remove", "remove"):
        await host.press(next(each for each in host.intents("[data-do]") if each.startswith(verb)))
    await ana.reload()
    await ana.settle(3)
    assert "removed you" in ana.text(".warning")
    assert not host.intents("[data-start]")
    await host.press("readmit")
    await host.settle(5)
    assert (ana.screen, host.intents("[data-start]")) == ("lobby", ["deal"])


async def test_a_device_holds_several_seats_or_none(phone):
    host, pair = phone(), phone()
    await host.open("#/host/jackaroo?seats=guest,guest,easy,easy&via=relay&pace=instant")
    await host.settle(1)
    await pair.open(held(host, "invite"))
    await pair.press("add")
    await pair.press("join new")
    await host.settle(3)
    await host.press("deal")
    await play(pair, until=".passing")
    await play(pair, until=lambda: host.plays > 10)
    assert host.all(".board")
    assert not host.all(".hand .card")


async def test_a_latecomer_is_told_can_watch_and_can_be_given_a_lost_seat(phone):
    host, ana, _ = await table(phone, "relay")
    await host.press("menu")
    await host.press("players")
    late = await join(host, phone(), "Mia")
    assert "full" in late.text(".warning")
    await late.press("watch")
    await late.settle(1)
    assert (late.screen, late.app.display.screen.table.mine) == ("table", ())
    cards = hand(ana)
    ana.close()
    await host.settle(1)
    await host.fill(host.all("select")[0].attributes["name"], "1")
    await host.settle(1)
    assert hand(late) == cards


async def test_a_custom_deck_travels_to_the_guests(phone):
    host = phone()
    await paste(host)
    await host.press("keep play")
    await host.fill("kind.1", "guest")
    await host.press("start")
    await host.press("via direct")
    guest = await join(host, phone())
    await host.press("deal")
    await host.settle(1)
    await play(guest, host, until=".revealed")
    assert guest.text(".headword") in ("aglet", "tittle", "punt", "ferrule")


class TestReplies:
    async def test_a_reply_is_pasted_scanned_or_handed_over_by_another_tab(self, phone):
        host = phone()
        await host.open("#/host/jackaroo?via=direct")
        for way in ("paste", "scan", "tab"):
            guest = phone()
            await host.settle(1)
            await arrive(guest, held(host, "invite"))
            link = host.site.url + held(guest, "reply")
            if way == "paste":
                await host.fill("pasted", f"Here you are: {link}. See you!")
            elif way == "scan":
                host.network().camera = link
                await host.press("scan")
            else:
                assert "has arrived" in await host.network().hand_over(held(guest, "reply"))
            await host.settle(3)
            assert guest.screen == "lobby"

    async def test_a_used_invite_is_explained_to_both(self, phone):
        host, second = phone(), phone()
        await host.open(FOUR + "direct")
        await host.settle(1)
        invite = held(host, "invite")
        await join(host, phone())
        await arrive(second, invite)
        await host.open(held(second, "reply"))
        assert "already used" in host.text(".toast")
        assert not second.all(".warning")
        await second.settle(20)
        assert "If someone else used this invite" in second.text(".warning")

    async def test_a_cut_off_reply_and_a_missing_camera_are_explained(self, phone):
        host, guest = phone(), phone()
        await host.open(FOUR + "direct")
        await host.settle(1)
        await arrive(guest, held(host, "invite"))
        await host.fill("pasted", held(guest, "reply")[:-3])
        assert "cut short" in host.text(".warning")
        await host.press("scan")
        await host.settle(1)
        assert "camera can’t be used" in host.text(".toast")

    async def test_with_no_relay_the_host_is_offered_reply_links(self, phone, air):
        air.relays_answer, host = False, phone()
        await host.open(FOUR + "relay")
        await host.settle(9)
        await host.press("reply_links")
        assert (await join(host, phone())).screen == "lobby"

    async def test_an_invite_from_a_newer_version_offers_the_update_and_is_kept(
        self, phone, monkeypatch
    ):
        with monkeypatch.context() as patch:
            patch.setattr(invites, "PROTOCOL", 200)
            address = "#/join/" + invites.Ticket("relay", "0" * 32).code()
        guest = phone()
        await guest.open(address)
        await guest.press("newer_version")
        assert (guest.site.updated, guest.page.address) == (True, address)


class TestStayingTogether:
    @pytest.mark.parametrize("via", ["direct", "relay"])
    async def test_a_guest_who_reloads_returns_to_the_same_seat_and_hand(self, phone, via):
        tabs = host, ana, _ = await table(phone, via)
        await play(*tabs, until=lambda: host.plays > 5)
        await host.settle(1)
        cards = hand(ana)
        await ana.reload()
        if via == "direct":
            assert "fresh invite" in ana.text(".banner")
            await host.press("players")
            await join(host, ana)
        await host.settle(1)
        assert host.page.dialog is None
        assert (hand(ana), ana.app.display.screen.table.mine) == (cards, (1,))
        assert not host.all(".banner .advice")
        await play(*tabs)

    async def test_an_absence_shows_within_ten_seconds_and_a_bot_can_stand_in(self, phone):
        tabs = host, ana, leo = await table(phone, "relay")
        ana.network().cut = True
        await host.settle(10)
        assert "Away: Ana" in host.text(".banner")
        assert "Away: Ana" in leo.text(".banner")
        await host.press("stand_in on 1")
        await play(host, leo, until=lambda: host.plays > 12)
        ana.network().cut = False
        await host.settle(5)
        assert not host.all(".banner .advice")
        assert ana.plays == host.plays
        await play(*tabs)

    async def test_when_the_time_for_a_turn_runs_out_a_bot_takes_it(self, phone):
        host = phone()
        await host.open("#/setup/jackaroo?pace=instant")
        await host.press("seat 1")
        await host.fill("kind.1", "guest")
        await host.fill("timer", "20")
        await host.fill("hints", "")
        await host.press("start")
        await host.press("via relay")
        guest = await join(host, phone())
        await host.press("deal")
        await host.settle(15)
        plays = host.plays
        assert 1 <= int(guest.text(".clock")) <= 7
        assert "hint" not in guest.page.html
        await host.settle(7)
        assert host.plays > plays

    @pytest.mark.parametrize("via", ["direct", "relay"])
    async def test_a_host_who_reloads_resumes(self, phone, via):
        tabs = host, ana, leo = await table(phone, via)
        await play(*tabs, until=lambda: host.plays > 5)
        await host.reload()
        if via == "direct":
            await join(host, ana)  # Who introduces Leo.
        await host.settle(10)
        assert not leo.all(".banner .advice")
        await play(*tabs)

    @pytest.mark.parametrize("via", ["direct", "relay"])
    async def test_after_thirty_seconds_the_lowest_seat_may_carry_on_as_host(self, phone, via):
        tabs = host, ana, leo = await table(phone, via)
        await play(*tabs, until=lambda: host.plays > 5)
        await host.settle(5)
        before = [
            (tab.plays, hand(tab), tab.app.display.screen.table.latest().views[-1])
            for tab in (ana, leo)
        ]
        host.network().cut = True
        host.close()
        host.network().cut = False
        await ana.settle(25)
        assert not ana.all("[data-take-over]")
        await ana.settle(6)
        assert not leo.all("[data-take-over]")
        await ana.press("take_over")
        await ana.settle(3)
        assert before == [
            (t.plays, hand(t), t.app.display.screen.table.latest().views[-1]) for t in (ana, leo)
        ]
        assert leo.text(".toast") == "Ana is the host now."
        await ana.press("stand_in on 0")
        await play(ana, leo, until=lambda: ana.plays > 15)
        await host.reload()
        if via == "direct":
            await join(ana, host)
        await host.settle(10)
        assert "Ana is the host now." in " ".join(host.page.said)
        await play(*tabs)

    async def test_continue_holds_up_nobody_else(self, phone):
        tabs = host, ana, leo = await table(phone, "relay")
        turn = lambda: host.app.display.screen.table.latest().views[-1].turn  # noqa: E731
        await play(*tabs, until=lambda: host.all(".revealed") and turn() == 1)
        plays = host.plays
        await play(ana, leo, until=lambda: ana.plays == plays + 3)
        assert host.intents() == ["continue"]

    async def test_a_fresh_invite_opened_in_a_new_tab_keeps_the_old_tabs_links(
        self, phone, new_tab
    ):
        tabs = host, ana, _ = await table(phone, "direct")
        await host.settle(5)
        await host.reload()
        await host.settle(1)
        beside = new_tab(ana.store, ana.network)
        await arrive(beside, held(host, "invite"))
        assert "Send your reply from there" in beside.text()
        await host.open(held(ana, "reply"))
        await play(*tabs)

    async def test_a_reaction_reaches_everyone(self, phone):
        host, ana, leo = await table(phone, "relay")
        await ana.press("reactions")
        assert len(ana.intents(".reactions [data-do]")) == REACTIONS
        await ana.press("react 1")
        for tab in (host, leo):
            assert tab.text("#seat-1 .reaction") == "Well played"
            assert "Ana · Well played" in tab.page.said
        await host.settle(4)
        assert not host.all(".reaction")

    async def test_the_groups_link_works_on_a_later_day(self, phone):
        host = phone()
        await host.open(FOUR + "relay")
        await host.settle(1)
        invite, ana = held(host, "invite"), await join(host, phone(), "Ana")
        for tab in (host, ana):
            await tab.open("#/")
            await tab.reload()
        await host.settle(100)
        await host.open("#/host/jackaroo?seats=human,guest,easy,easy&via=relay")
        await ana.open(invite)
        await host.settle(3)
        await host.press("deal")
        await host.settle(1)
        assert ana.all(".board")

    @pytest.mark.parametrize("attempt", range(4))
    async def test_a_guest_who_once_took_over_reaches_the_groups_next_table(self, phone, attempt):
        """Several times, since which of two devices has the lower id is chance."""
        host, ana, leo = await table(phone, "relay")
        for tab in (host, leo):
            tab.close()
        await ana.settle(31)
        await ana.press("take_over")
        await host.open("#/host/jackaroo?seats=human,guest,easy,easy&via=relay")
        await host.settle(10)
        assert (ana.screen, host.intents("[data-start]")) == ("lobby", ["deal"])

    async def test_an_old_invite_opened_while_connected_changes_nothing(self, phone):
        host, ana = phone(), phone()
        await host.open(FOUR + "direct")
        await host.settle(1)
        invite = held(host, "invite")
        await join(host, ana)
        await ana.open(invite)
        assert (ana.screen, ana.all("[data-join], [data-reply]")) == ("lobby", [])

    async def test_only_one_tab_speaks_for_a_device(self, phone, new_tab):
        host, ana, leo = await table(phone, "relay")
        again = new_tab(ana.store, ana.network)
        await again.open(ana.page.address)
        await host.settle(3)
        assert ana.screen == "elsewhere"
        await play(host, again, leo)
