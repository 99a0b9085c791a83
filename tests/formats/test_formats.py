"""What a released version stored must open in every later one. The files here never change:
a new format adds files of its own."""

import json
from pathlib import Path
from random import Random

import pytest

from headless import Tab
from tests.app.kit import play, upload
from tests.app.network import Air
from tests.kit import mangled

HERE = Path(__file__).parent
BACKUPS = sorted(HERE.glob("backup-*.json"))


async def restored(data):
    tab = Tab(network=Air().browser())
    await tab.open("#/games?pace=instant")
    await upload(tab, "backup.json", data)
    return tab


@pytest.mark.slow
@pytest.mark.parametrize("file", BACKUPS, ids=lambda file: file.name)
async def test_everything_in_a_backup_opens_as_it_was(file):
    tab = await restored(file.read_bytes())
    expected = json.loads(file.with_name(file.name.replace("backup", "expected")).read_text())
    assert "set aside" not in tab.text().lower()
    assert "Restored." in tab.text(".toast")
    settings = tab.app.preferences.settings.model_dump(mode="json", include={*expected["settings"]})
    assert settings | {"rule_sets": settings["rule_sets"]["jackaroo"]} == expected["settings"]
    for address, marks in expected["screens"].items():
        await tab.open(address + "?lang=en")
        assert tab.page.marks.items() >= marks["marks"].items(), address
        assert all(text in tab.text() for text in marks["texts"]), address
        if address.startswith("#/game/"):
            await play(tab)
    assert tab.device.errors == []


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
async def test_a_mangled_record_opens_or_is_refused_in_words(seed):
    backup, rng = json.loads(BACKUPS[-1].read_text()), Random(seed)
    addresses = json.loads((HERE / BACKUPS[-1].name.replace("backup", "expected")).read_text())[
        "screens"
    ]
    screens = set()
    for _ in range(60):
        tab = Tab(network=Air().browser())
        kind = rng.choice(["game/", "line/", "line/", "deck/", "spine/", "table/", "word/"])
        key = rng.choice([key for key in backup["records"] if key.startswith(kind)])
        key = key[:-6] + rng.choice([key[-6:], "000000", "000001"]) if kind == "line/" else key
        tab.store.records = backup["records"] | {key: mangled(backup["records"][key], rng)}
        tab.store.settings = mangled(backup["settings"], rng)
        await tab.reload()
        for address in [
            "#/games",
            "#/decks",
            *(each for each in addresses if key.split("/")[1] in each),
        ]:
            await tab.open(address)
            assert tab.device.errors == [], (key, tab.store.records[key])
            screens.add(tab.screen)
        tab.close()
    assert {"error", "games"} <= screens


async def test_a_mangled_backup_restores_or_is_refused_in_words():
    backup, rng = json.loads(BACKUPS[-1].read_text()), Random(0)
    few = {key: text for key, text in backup["records"].items() if not key.startswith("line/")}
    said = set()
    for _ in range(40):
        tab = await restored(mangled(json.dumps(backup | {"records": few}), rng).encode())
        assert tab.device.errors == []
        said.add(tab.text(".toast")[:9])
    assert len(said) > 1


async def test_any_address_opens_or_is_refused_in_words():
    rng, tab = Random(0), Tab(network=Air().browser())
    pages = [
        "play",
        "host",
        "rules",
        "setup",
        "game",
        "again",
        "replay",
        "lesson",
        "join",
        "reply",
        "table",
        "deck",
        "quiz",
        "print",
        "shared",
    ]
    subjects = ["jackaroo", "jerigonza", "", "es", "%00", "%ff", "../..", "1.A", "é" * 99]
    names = ["seats", "seed", "rounds", "mode", "deck", "preset", "via", "lang", "pace"]
    values = ["", "1", "-1", "²", "9" * 99, "human,easy", "guest,,", "es", "direct", "%", "\ud7ff"]
    screens = set()
    for _ in range(300):
        query = "&".join(
            f"{rng.choice(names)}={rng.choice(values)}" for _ in range(rng.randrange(3))
        )
        await tab.open(address := f"#/{rng.choice(pages)}/{rng.choice(subjects)}?{query}")
        assert tab.device.errors == [], address
        screens.add(tab.screen)
    assert {"error", "table"} <= screens
