"""A game that the app has never heard of works everywhere, once it is in the list."""

import json

import pytest

from algarabia.cli import arena, series
from tests.app.kit import play, upload
from tests.app.network import Air
from tests.pebbles import WITH_PEBBLES


@pytest.fixture
def tab(new_tab):
    return new_tab(games=WITH_PEBBLES)


async def test_it_is_set_up_played_saved_backed_up_and_replayed(tab, new_tab):
    await tab.open("#/?pace=instant")
    await tab.follow("Pebbles")
    await tab.press("add")
    await tab.fill("hand", "9")
    await tab.press("start")
    await play(tab, until=lambda: tab.plays >= 6 and tab.intents())
    table = tab.text(".table")
    await tab.reload()
    assert tab.text(".table") == table
    await tab.press("menu")
    assert tab.text(".in-force") == "9 each"
    await tab.press("close")
    await play(tab)
    assert tab.plays == 27
    await tab.open("#/games")
    await tab.press("back_up")
    other = new_tab(games=WITH_PEBBLES)
    await other.open("#/games")
    await upload(other, "backup.json", tab.device.downloads.popitem()[1])
    await other.follow("Pebbles")
    await other.follow("Watch it again")
    await other.press("to 27")
    assert len(other.text(".laid").split()) == 27


async def test_it_has_rules_and_a_lesson(tab):
    await tab.open("#/rules/pebbles")
    assert "Lay a pebble a turn." in tab.text()
    await tab.follow("Learn by playing")
    await play(tab, until=lambda: tab.screen == "learnt")
    await tab.follow("Play")
    assert tab.screen == "setup"


async def joined(new_tab, **guests_games):
    air = Air()
    host = new_tab(network=air.browser(), games=WITH_PEBBLES)
    guest = new_tab(network=air.browser(), **guests_games)
    await host.open("#/host/pebbles?preset=long&via=relay&pace=instant")
    await host.settle(1)
    await guest.open("#" + host.all("[data-invite]")[0].attributes["data-invite"].split("#")[1])
    await guest.press("join new")
    await guest.settle(5)
    return host, guest


async def test_a_guest_plays_it(new_tab):
    host, guest = await joined(new_tab, games=WITH_PEBBLES)
    assert guest.text(".in-force") == "9 each"
    await host.press("deal")
    await play(host, guest)
    assert host.page.marks.items() <= guest.page.marks.items()
    assert guest.plays == 18


async def test_a_guest_who_lacks_it_is_offered_the_update_and_knows_why(new_tab):
    _, guest = await joined(new_tab)
    assert "needs a newer version" in guest.text()
    refusals = guest.app.services.session.current.refusals()
    assert "sync: this version has no game called 'pebbles'" in refusals


def test_the_arena_plays_it(algarabia, monkeypatch):
    for module in (arena, series):
        monkeypatch.setattr(module, "GAMES", WITH_PEBBLES)
    ran = algarabia("arena", "pebbles", "easy", "random", "--games", 4, "--jobs", 1, "--json")
    assert json.loads(ran.out)["plays"] == 4 * 12
