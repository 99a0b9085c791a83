"""Old records are brought up to date, and a later version's are left alone."""

import json
import re
from pathlib import Path
from typing import Literal

import pytest

from algarabia.core.formats import Damaged, Format, TooNew
from algarabia.core.model import Model
from algarabia.match import saves
from algarabia.match.saves import SAVE, Header
from algarabia.match.summary import SUMMARY
from algarabia.shell.settings import SETTINGS, salvaged
from headless import Tab
from tests.app.kit import JACKAROO, play, upload
from tests.app.network import Air

FRIENDS = json.loads(Path(__file__).with_name("friends-1.json").read_text(encoding="utf-8"))
"""What a host and a guest had stored with format 1, after three tables together."""


class Pet(Model):
    format: Literal[3] = 3
    names: tuple[str, ...]
    legs: int


PET = Format(
    Pet,
    lambda pet: {"names": [pet["name"]]},
    lambda pet: pet | {"legs": 4},
)


@pytest.mark.parametrize(
    "text",
    [
        '{"format": 1, "name": "Rex"}',
        '{"format": 2, "names": ["Rex"]}',
        '{"format": 3, "names": ["Rex"], "legs": 4}',
    ],
)
def test_a_record_goes_through_each_migration_after_its_own_format(text):
    assert PET.read(text) == Pet(names=("Rex",), legs=4)


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ('{"format": 4, "wings": 2}', TooNew, "format 4"),
        ('{"format": 1}', Damaged, "format 1"),
        ('{"format": 1, "name": 7}', Damaged, "names.0"),
        ('{"format": 3, "names": []}', Damaged, "legs"),
        ('{"format": 0}', Damaged, "format"),
        ('{"format": "1", "name": "Rex"}', Damaged, "format"),
        ('{"format": 1, "na', Damaged, "JSON"),
        ("[]", Damaged, "object"),
    ],
)
def test_any_other_record_is_damaged_or_too_new_and_says_why(text, error, cause):
    with pytest.raises(error, match=cause):
        PET.read(text)


def test_an_old_summary_keeps_its_own_games_rules_and_no_others():
    records = FRIENDS["host"]["records"]
    read = [SUMMARY.read(text).config for key, text in records.items() if key.startswith("game/")]
    jackaroo, jerigonza = (next(c for c in read if c.game == g) for g in ("jackaroo", "jerigonza"))
    house = jackaroo.rules["house"]
    assert jackaroo.rules == {"house": house, "hints": False}
    assert (house["deal"], house["start"]) == ("4-4-5", "base")
    assert jerigonza.rules.keys() == {"house", "deck"}
    assert f"deck/{jerigonza.rules['deck']}" in records
    assert (jerigonza.rules["house"]["juniors"], jerigonza.timer) == ([1], 90)


@pytest.fixture
def friends():
    tabs = {}

    def make():
        air = Air()
        for who in ("host", "guest"):
            tabs[who] = tab = Tab(network=air.browser())
            tab.store.records = dict(FRIENDS[who]["records"])
            tab.store.settings = FRIENDS[who]["settings"]
        return tabs.values()

    yield make
    assert [error for tab in tabs.values() for error in tab.device.errors] == []


@pytest.mark.parametrize("name", ["words", pytest.param("marbles", marks=pytest.mark.slow)])
@pytest.mark.parametrize("way", ["link", "guest"], ids=["by the old link", "by its own address"])
async def test_a_host_and_a_guest_who_have_updated_play_on(friends, name, way):
    (host, guest), table = friends(), FRIENDS["tables"][name]
    host.page.address, guest.page.address = table["host"], table[way]
    for tab in (host, guest):
        await tab.reload()
    await host.settle(5)
    assert (host.page.marks, guest.plays) == (table["marks"], host.plays)
    assert not host.all(".advice") + guest.all(".advice")
    await play(host, guest)
    assert host.page.marks.items() <= guest.page.marks.items()


async def test_an_old_lobby_keeps_its_guest_and_its_rules(friends):
    (host, guest), table = friends(), FRIENDS["tables"]["lobby"]
    host.page.address, guest.page.address = table["host"], table["link"]
    for tab in (host, guest):
        await tab.reload()
    await host.settle(5)
    assert "Mode: Challenge" in guest.text(".in-force")
    await host.press("bot 2")
    await host.press("deal")
    await guest.settle(1)
    assert guest.all("[lang=ar].headword")


async def test_old_games_are_listed_as_they_were_and_each_replays(friends):
    for tab, stored in zip(friends(), (FRIENDS["host"], FRIENDS["guest"]), strict=True):
        await tab.reload()
        await tab.open("#/games")
        listed = re.sub(r"\d{4}-\d\d-\d\d \d\d:\d\d", "2026-12-25", tab.text(".list"))
        assert listed == stored["list"]
        for key in (key for key in stored["records"] if key.startswith("game/")):
            await tab.open(f"#/replay/{key.removeprefix('game/')}")
            assert tab.screen == "replay"
        assert tab.store.records == stored["records"]


async def test_old_saved_rules_are_offered_again(friends):
    host, _ = friends()
    await host.reload()
    await host.open("#/setup/jackaroo")
    await host.fill("preset", "saved:Ours")
    assert "One marble each on its base" in host.text(".in-force")


async def test_a_game_that_only_a_later_version_has_is_not_called_damaged():
    tab = Tab()
    await tab.open(JACKAROO)
    tab.close()
    stored = {key: text.replace("jackaroo", "chess") for key, text in tab.store.records.items()}
    tab.store.records = dict(stored)
    await tab.reload()
    assert "A newer version" in tab.text(".warning")
    assert tab.store.records == stored


async def test_a_migration_is_given_a_saves_every_line_and_the_next_write_stores_them(monkeypatch):
    tab = Tab()
    await tab.open(JACKAROO)
    await play(tab, until=lambda: tab.plays > 5)
    tab.close()
    plays, records = tab.plays, tab.store.records
    for key in (key for key in records if key.startswith("line/")):
        records[key] = records[key].replace('"seat":', '"chair":')

    def rename(save):
        return json.loads(json.dumps(save).replace('"chair":', '"seat":'))

    class Later(Format):
        def migrate(self, record):
            return rename(record)

    later = Later(Header, *SAVE.migrations, rename)
    with monkeypatch.context() as patch:
        patch.setattr(saves, "SAVE", later)
        await tab.reload()
    await play(tab, until=lambda: tab.plays > plays + 4)
    assert not any('"chair"' in text for text in records.values())


async def test_a_backup_mends_a_summary_whose_games_name_was_damaged():
    tab = Tab()
    await tab.open(JACKAROO)
    await tab.open("#/games")
    await tab.press("back_up")
    records = tab.store.records
    (key,) = (key for key in records if key.startswith("game/"))
    whole, records[key] = records[key], records[key].replace("jackaroo", "jackarou")
    await upload(tab, "backup.json", tab.device.downloads.popitem()[1])
    assert records[key] == whole


@pytest.mark.parametrize("number", [0, "1", None])
def test_saved_rules_outlive_a_damaged_format_number(number):
    whole = SETTINGS.read(FRIENDS["host"]["settings"])
    for text in (FRIENDS["host"]["settings"], whole.model_dump_json()):
        assert salvaged(json.dumps(json.loads(text) | {"format": number})) == whole
