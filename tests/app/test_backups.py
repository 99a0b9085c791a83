"""Saving a backup and restoring it, on this device and on another."""

import gzip
import json

import pytest

from algarabia.shell.backup import file
from algarabia.shell.ports import Upload
from tests.app.kit import JACKAROO, JERIGONZA, play, upload
from tests.app.test_keeping import keys, some_plays


async def backed_up(tab):
    await tab.open("#/games")
    await tab.press("back_up")
    await tab.settle(1)
    return tab.device.downloads.popitem()[1]


async def restore(tab, data):
    await tab.open("#/games")
    await upload(tab, "backup", data)
    return tab.text(".toast")


def contents(tab):
    """The records, with each save's lines joined."""
    found = {}
    for key, text in sorted(tab.store.records.items()):
        found.setdefault(key[:-7] if key.startswith("line/") else key, []).extend(text.split("\n"))
    return found


@pytest.mark.parametrize("piece", [16, file.PIECE])
@pytest.mark.parametrize("unpacked", [False, True], ids=["gzipped", "unpacked"])
async def test_it_restores_everything(tab, new_tab, monkeypatch, piece, unpacked):
    monkeypatch.setattr(file, "PIECE", piece)
    await some_plays(tab, JERIGONZA.replace("=es", "=ar"))
    await tab.open("#/deck/en")
    await tab.press("copy_deck")
    other, data = new_tab(), await backed_up(tab)
    said = await restore(other, gzip.decompress(data) if unpacked else data)
    assert said.startswith("Restored. Games added: 1. Decks added: 1.")
    assert f"Remembered words added: {len(keys(tab, 'word/'))}." in said
    assert said.endswith("Settings taken from it: 1.")
    assert contents(other) == contents(tab)
    assert other.app.preferences.settings == tab.app.preferences.settings
    assert await restore(other, data) == "Restored. Games added: 0. Decks added: 0."


async def test_a_word_games_cards_are_written_once(tab):
    await tab.open(JERIGONZA)
    one = len(await backed_up(tab))
    for _ in range(9):
        await tab.open(JERIGONZA)
    assert len(await backed_up(tab)) < 1.5 * one


async def test_an_old_one_takes_nothing_away_whatever_the_clocks_said(tab, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: 4e9)
        address = await some_plays(tab)
    await tab.open("#/deck/en")
    await tab.press("copy_deck")
    deck = tab.page.address
    old = await backed_up(tab)
    await tab.open(deck)
    await tab.fill("title", "Changed")
    await some_plays(tab, address, 20)
    stored = dict(tab.store.records)
    assert await restore(tab, old) == "Restored. Games added: 0. Decks added: 1."
    assert stored.items() <= tab.store.records.items()


async def test_a_longer_copy_is_taken_and_can_be_undone_and_played_on(tab, new_tab):
    address, other = await some_plays(tab), new_tab()
    await restore(other, await backed_up(tab))
    await some_plays(tab, address, 20)
    plays = tab.plays
    assert "Games brought further on: 1." in await restore(other, await backed_up(tab))
    await other.open(address)
    assert other.plays == plays
    await other.press("undo")
    await other.reload()
    assert other.plays < plays
    await play(other, until=lambda: other.plays > plays and other.intents())
    plays = other.plays
    await other.reload()
    assert other.plays == plays


async def test_a_game_that_went_two_ways_is_kept_twice_and_no_more(tab, new_tab):
    address, other = await some_plays(tab, JERIGONZA, 1), new_tab()
    await restore(other, await backed_up(tab))
    for seed, each in enumerate((tab, other)):
        await each.open(address)
        await play(each, until=lambda each=each: each.plays > 12, seed=seed)
    own = contents(other)
    assert "kept twice: 1" in await restore(other, await backed_up(tab))
    await tab.open(address)
    await play(tab)
    assert "further on: 1" in await restore(other, await backed_up(tab))
    assert "kept twice: 1" in await restore(tab, await backed_up(other))
    assert "twice" not in await restore(other, await backed_up(tab))
    assert len(keys(other, "game/")) == len(keys(tab, "game/")) == 2
    await other.open("#/games")
    assert ["Second copy" in each.text() for each in other.all(".item")].count(True) == 1
    assert all(contents(other)[key] == own[key] for key in own if key.startswith("line/"))


async def test_both_ways_of_a_game_reach_a_device_that_has_only_its_start(tab, new_tab):
    address, other, third = await some_plays(tab, JERIGONZA, 1), new_tab(), new_tab()
    for each in (other, third):
        await restore(each, await backed_up(tab))
    for seed, each in enumerate((tab, other)):
        await each.open(address)
        await play(each, until=lambda each=each: each.plays > 12, seed=seed)
    await restore(other, await backed_up(tab))
    said = await restore(third, await backed_up(other))
    assert "further on: 1. Games that went two ways, now kept twice: 1." in said
    assert third.text(".restored li") == said
    saves = [{k: v for k, v in contents(each).items() if "line/" in k} for each in (third, other)]
    assert saves[0] == saves[1]


async def test_a_day_that_was_only_opened_is_not_counted(tab, new_tab):
    await tab.open("#/daily")
    assert "Days" not in await restore(new_tab(), await backed_up(tab))
    await tab.open("#/daily")
    await tab.press("answer 0")
    assert "daily five taken from it: 1." in await restore(new_tab(), await backed_up(tab))


async def test_other_rules_of_the_same_name_are_kept_beside(tab, new_tab):
    other = new_tab()
    for each, preset in ((tab, "basic"), (other, "gulf")):
        await each.open("#/setup/jackaroo")
        await each.fill("preset", preset)
        await each.fill("set_name", "Ours")
        await each.press("keep_rules")
    data, own = await backed_up(tab), other.app.preferences.rule_sets("jackaroo")["Ours"]
    assert "Sets of rules added: 1." in await restore(other, data)
    await restore(other, data)
    theirs = tab.app.preferences.rule_sets("jackaroo")["Ours"]
    assert other.app.preferences.rule_sets("jackaroo") == {"Ours": own, "Ours (2)": theirs}


async def test_it_mends_a_damaged_save(tab):
    address = await some_plays(tab)
    backup = await backed_up(tab)
    tab.store.records[keys(tab, "line/")[2]] = "?"
    await tab.open(address)
    await restore(tab, backup)
    await tab.open(address)
    assert tab.screen == "table"


async def test_of_a_file_that_is_cut_short_only_whole_games_are_added(tab, new_tab):
    for _ in range(3):
        await some_plays(tab, JACKAROO)
    other, text = new_tab(), gzip.decompress(await backed_up(tab))
    said = await restore(other, text[:-20])
    assert "cut short" in said
    assert f"Games added: {len(keys(other, 'game/'))}." in said
    assert keys(other, "game/")
    assert all(contents(tab)[key] == lines for key, lines in contents(other).items())


async def test_a_restore_shows_progress_and_goes_on_when_the_page_is_left(tab, new_tab):
    await some_plays(tab)
    other, data = new_tab(), await backed_up(tab)

    async def read_slowly(start, end):
        await other.settle(5)
        return data[start:end]

    await other.open("#/games")
    other.app.receive(Upload("backup", len(data), read_slowly))
    await other.settle()
    await other.open("#/about")
    assert "Restoring" in other.text(".loading")
    await other.settle(30)
    assert "Games added: 1." in other.page.said[-1]
    assert not other.all(".loading")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        *[(each, "is not an Algarabía backup.") for each in (b"", b"a,b", b"\x1f\x8b?!", b"\xff")],
        (json.dumps({"format": 1, "records": {"game/a": ""}}).encode(), "is not an Algarabía"),
        (b'{"format": 3}', "newer"),
    ],
)
async def test_another_file_is_refused(tab, data, cause):
    assert cause in await restore(tab, data)
    assert tab.store.records == {}


async def test_a_game_that_storage_has_refused_is_in_the_backup(tab, new_tab):
    tab.store.full = True
    address, other = await some_plays(tab), new_tab()
    plays = tab.plays
    await restore(other, await backed_up(tab))
    await other.open(address)
    assert other.plays == plays


async def test_the_devices_own_choices_stay_and_a_finished_day_is_taken(tab, new_tab):
    other = new_tab()
    for each, until in ((tab, "[data-do=share]"), (other, "[data-do=continue]")):
        await each.open("#/daily")
        await play(each, until=until)
    tab.app.preferences.change(theme="dark")
    other.app.preferences.change(text_size="largest")
    await restore(other, await backed_up(tab))
    settings, (day,) = other.app.preferences.settings, keys(tab, "daily/")
    assert (settings.theme, settings.text_size) == ("dark", "largest")
    assert other.store.records[day] == tab.store.records[day]
