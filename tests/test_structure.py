"""The shape of the source. import-linter holds the layers and the absence of circles."""

import ast
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from algarabia.games.registry import GAMES
from algarabia.shell.router import PAGES, opener_for
from environment import variables
from sitebuild.tools import ROOT
from tests.kit import deck

PACKAGE = ROOT / "py/algarabia"
SOURCES = {
    file.relative_to(PACKAGE).as_posix(): ast.parse(file.read_text(encoding="utf-8"))
    for file in PACKAGE.rglob("*.py")
}

NAMES = {"dictionary": r'[./"]dictionary\b'}
"""How a game whose name is an everyday word is named in code."""


def game_of(name):
    parts = Path(name).parts
    return parts[1] if parts[0] == "games" and len(parts) > 2 else None


def classes():
    for name, tree in SOURCES.items():
        yield from ((name, node) for node in ast.walk(tree) if isinstance(node, ast.ClassDef))


def test_only_three_files_name_a_game_from_outside_its_folder():
    code = [
        file
        for folder in ("py", "web", "scripts/sitebuild")
        for file in (ROOT / folder).rglob("*")
        if file.suffix in (".py", ".js", ".mjs", ".css")
    ]
    naming = {
        file.relative_to(ROOT).as_posix()
        for file in code
        for game in GAMES
        if PACKAGE / "games" / game not in file.parents
        and re.search(NAMES.get(game, game), file.read_text(), re.I)
    }
    assert naming == {
        "py/algarabia/games/registry.py",
        "py/algarabia/core/migrations.py",
        "py/algarabia/decks/xlsx.py",  # The name of an exported sheet, which programs may rely on.
    }


def test_every_folder_of_games_is_in_the_list_under_its_own_name():
    assert {game_of(name) for name in SOURCES} - {None} == set(GAMES)
    assert [(game.name, game.game_class().name) for game in GAMES.values()] == [
        (name, name) for name in GAMES
    ]


def test_no_class_is_handed_the_whole_app_or_all_its_services():
    whole = {
        node.name
        for name, node in classes()
        for method in node.body
        if getattr(method, "name", "") == "__init__" and not name.startswith("browser/")
        for argument in method.args.args[1:]
        if re.search(r"\b(App|Services|GameServices)\b", ast.unparse(argument.annotation))
    }
    assert whole == set()


@pytest.mark.parametrize("game", GAMES)
def test_a_class_name_means_one_thing(game):
    """Two games may each have their own `State`, `View` and `Rules`."""
    names = Counter(node.name for name, node in classes() if game_of(name) in (None, game))
    assert [name for name, count in names.items() if count > 1] == []


def test_every_page_has_an_opener_and_no_game_takes_anothers():
    paths = dict(PAGES)
    for game in GAMES.values():
        for page, path in game.pages.items():
            assert paths.setdefault(page, path) == path
    assert all(callable(opener_for(page, GAMES)) for page in paths)


IMPORTED = """
import asyncio, sys
from algarabia.games.registry import GAMES
from algarabia.net.servers import Servers
from algarabia.shell.app import App
from algarabia.shell.ports import Ports
from unittest.mock import AsyncMock, Mock

async def main():
    store = AsyncMock(read_settings=lambda: None, scan=AsyncMock(return_value={}))
    deck = open(sys.argv[2], "rb").read()
    site = AsyncMock(languages=[], update_waits=False, fetch=AsyncMock(return_value=deck))
    page = Mock(draft=lambda key: None)
    app = App(Ports(page, store, site, Mock(languages=[], install=""), None), GAMES)
    app.open(sys.argv[1])
    while not app.display.screen:
        await asyncio.sleep(0)
    print(app.display.screen.marks()["screen"], *sys.modules)

asyncio.run(main())
"""
NEVER_AT_FIRST = ("net.node", "shell.room", "shell.backup", "decks.reading", "cli", "words.editor")


@pytest.mark.parametrize(
    ("address", "screen", "unwanted"),
    [
        ("#/", "home", ("shell.play", "games.jackaroo.rules.game", "games.jerigonza.rules.game")),
        (
            "#/play/jackaroo?seed=11",
            "table",
            ("games.jerigonza", "decks", "words", "games.jackaroo.coach", "games.jackaroo.lesson"),
        ),
        ("#/play/jerigonza?seed=11", "table", ("games.jackaroo", "shell.screens", "shell.ui")),
    ],
)
def test_a_start_imports_only_what_its_first_screen_needs(address, screen, unwanted, tmp_path):
    (tmp_path / "deck.json").write_text(deck().model_dump_json())
    command = [sys.executable, "-c", IMPORTED, address, tmp_path / "deck.json"]
    ran = subprocess.run(command, env=variables(), capture_output=True, text=True, check=True)
    shown, *modules = ran.stdout.split()
    prefixes = tuple(f"algarabia.{name}" for name in (*unwanted, *NEVER_AT_FIRST))
    assert (shown, [name for name in modules if name.startswith(prefixes)]) == (screen, [])
