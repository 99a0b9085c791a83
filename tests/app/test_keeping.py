"""Nothing that a device stores is lost, whatever happens to the tab or the storage."""

import json
import re

import pytest

import replay_report
from algarabia.games.jackaroo.ui import scene
from headless import Tab
from tests.app.kit import JACKAROO, JERIGONZA, play


def keys(tab, prefix):
    return sorted(key for key in tab.store.records if key.startswith(prefix))


async def some_plays(tab, link=JACKAROO, count=8):
    await tab.open(link)
    await play(tab, until=lambda: tab.plays >= count and tab.intents())
    return tab.page.address


async def test_every_play_is_stored_before_it_is_shown(tab):
    await tab.open(JACKAROO)
    stored = []
    tab.page.watch = lambda: stored.append(len(keys(tab, "line/")) - 2 - tab.plays)
    await play(tab, until=lambda: tab.plays > 30)
    assert min(stored) == 0
    assert tab.device.keeps_storage


async def test_full_storage_warns_once_play_goes_on_and_the_save_catches_up(tab):
    await some_plays(tab)
    tab.store.full = True
    await play(tab, until=lambda: tab.plays > 20)
    assert sum("isn’t being saved" in line for line in tab.page.said) == 1
    tab.store.full = False
    await play(tab, until=lambda: tab.plays > 30 and tab.intents())
    plays = tab.plays
    await tab.reload()
    assert tab.plays == plays


async def test_with_storage_blocked_a_whole_game_is_played(tab):
    tab.store.blocked = True
    await tab.open("#/?pace=instant")
    await tab.follow("Jerigonza")
    await tab.press("start")
    assert "isn’t being saved" in tab.text(".toast")
    await play(tab)


async def test_two_tabs_cannot_overwrite_each_others_game(tab, new_tab):
    other = new_tab(tab.store)
    await other.open(await some_plays(tab))
    await play(tab, until=lambda: tab.plays > 20 and tab.intents())
    stored = dict(tab.store.records)
    await play(other, until=lambda: other.plays == tab.plays)
    assert tab.store.records == stored
    assert "another tab" in other.text(".toast")


@pytest.mark.parametrize(
    "damage",
    [
        lambda records, lines: records.update({lines[3]: records[lines[3]][:-5]}),
        lambda records, lines: records.pop(lines[4]),
        lambda records, lines: records.pop(lines[-1]),
        lambda records, lines: records.update(
            {lines[1]: records[lines[1]].replace("[", "[13,", 3)}
        ),
    ],
)
async def test_a_damaged_save_is_set_aside_and_the_rest_still_open(tab, damage):
    broken = await some_plays(tab)
    lines = keys(tab, "line/")
    whole = await some_plays(tab, JERIGONZA)
    damage(tab.store.records, lines)
    stored = dict(tab.store.records)
    await tab.open(broken)
    assert "damaged, and has been set aside" in tab.text(".warning")
    assert stored.items() <= tab.store.records.items()
    await tab.open("#/")
    assert "1 saved game can’t be opened" in tab.text()
    await tab.follow("Continue")
    assert (tab.screen, tab.page.address) == ("table", whole)


async def test_a_save_that_was_set_aside_is_put_back_if_it_opens_after_all(tab):
    address, line = await some_plays(tab), keys(tab, "line/")[3]
    whole, tab.store.records[line] = tab.store.records[line], "?"
    await tab.open(address)
    tab.store.records[line] = whole
    await tab.open("#/games")
    await tab.follow("Try again")
    assert tab.screen == "table"
    await tab.open("#/")
    assert [each.attributes["href"] for each in tab.all(".lead.primary")] == [address]


async def test_a_damaged_save_is_reported_as_such_though_storage_is_full(tab):
    address = await some_plays(tab)
    tab.store.records[keys(tab, "line/")[3]], tab.store.full = "?", True
    await tab.open(address)
    assert "damaged" in tab.text(".warning")


@pytest.mark.parametrize("end", [', "pace": "slow"}', ', "pace": "bri', ', "more": 1}'])
async def test_damaged_settings_keep_what_is_sound(tab, end):
    tab.store.settings = '{"format": 1, "rule_sets": {"Ours": {"five": "own"}}' + end
    await tab.reload()
    await tab.open("#/?lang=es")
    stored = json.loads(tab.store.settings)
    assert (stored["rule_sets"]["jackaroo"]["Ours"]["five"], stored["pace"]) == ("own", "relaxed")


@pytest.mark.parametrize("prefix", ["game/", "line/"])
async def test_a_save_from_a_newer_version_is_left_untouched(tab, prefix):
    address, key = await some_plays(tab), keys(tab, prefix)[0]
    tab.store.records[key] = re.sub(r'"format":\d+', '"format":99,"more":0', tab.store.records[key])
    stored = dict(tab.store.records)
    await tab.open(address)
    assert "A newer version" in tab.text(".warning")
    assert tab.store.records == stored


async def test_settings_are_remembered_and_a_newer_versions_are_left_untouched(tab):
    await tab.open("#/?pace=brisk&lang=es")
    tab.page.address = "#/"
    await tab.reload()
    assert (tab.page.dressed[0].code, tab.page.dressed[2]) == ("es", "brisk")
    tab.store.settings = '{"format": 99}'
    await tab.reload()
    await tab.open("#/?pace=instant")
    assert (tab.page.dressed[2], tab.store.settings) == ("instant", '{"format": 99}')


async def test_a_game_is_deleted_only_when_that_is_confirmed(tab):
    save = (await some_plays(tab)).split("/")[-1]
    await tab.open("#/games")
    await tab.press(f"ask_delete {save}")
    assert keys(tab, "game/")
    await tab.press(f"delete {save}")
    assert tab.store.records == {}


async def test_several_games_are_deleted_at_once_and_the_question_names_them(tab):
    saves = [(await some_plays(tab, link, 2)).split("/")[-1] for link in (JACKAROO, JERIGONZA) * 2]
    await tab.open("#/games")
    assert re.search(r"\d\d:\d\d", tab.text(".list"))
    await tab.press("choose")
    for save in saves[:3]:
        await tab.fill(f"chosen.{save}", "on")
    await tab.press("ask_delete")
    assert "Delete 3 games?" in tab.text()
    assert tab.text().count("Jackaroo") == 2
    await tab.press("delete")
    assert keys(tab, "game/") == [f"game/{saves[3]}"]


async def test_a_game_is_written_again_if_storage_is_erased_under_it(tab):
    await some_plays(tab)
    tab.store.records.clear()
    await play(tab, until=lambda: tab.plays > 20 and tab.intents())
    plays = tab.plays
    await tab.reload()
    assert tab.plays == plays
    assert not any("another tab" in line for line in tab.page.said)


@pytest.mark.parametrize("reloads", [False, True])
async def test_a_game_that_ended_while_storage_was_full_is_finished(tab, new_tab, reloads):
    address = await some_plays(tab, JERIGONZA, 2)
    tab.store.full = True
    await play(tab)
    if reloads:
        await tab.reload()
        assert tab.screen == "result"
    await tab.open("#/games")
    assert "Unfinished" not in tab.text()
    tab.store.full = False
    await tab.settle(60)
    other = new_tab(tab.store)
    await other.open(address)
    assert other.screen == "result"


@pytest.mark.parametrize("broken", ["press", "cues"])
async def test_an_unexpected_error_offers_a_way_on_and_a_report_that_replays_it(
    monkeypatch, broken
):
    tab = Tab()
    await some_plays(tab)
    with monkeypatch.context() as patch:
        patch.setattr(scene.JackarooScene, broken, lambda *args: 1 / 0)
        for _ in range(4):
            if tab.screen != "error":
                await tab.press(tab.intents()[0])
        await tab.press("copy_report")
        errors = await replay_report.replay(json.loads(tab.device.clipboard))
        assert "ZeroDivisionError" in errors[0]
    assert await replay_report.replay(json.loads(tab.device.clipboard)) == []
    await tab.press("reopen")
    assert (tab.screen, tab.plays >= 8) == ("table", True)


async def test_an_update_is_offered_between_games_and_never_at_the_table(tab):
    tab.site.update_waits = True
    await some_plays(tab)
    assert "update" not in tab.intents("[data-do]")
    await tab.open("#/")
    await tab.press("update")
    assert tab.site.updated


async def test_an_iphone_is_shown_the_steps_and_offered_the_backup(tab):
    tab.device.install = "iphone"
    await tab.open("#/")
    await tab.press("install")
    assert "once while online" in tab.text()
    assert "starts empty" in tab.text()
    await tab.press("back_up")
    assert len(tab.device.downloads) == 1
