import os
import shutil
from pathlib import Path

import pytest

from sitebuild.tools import CACHE, ROOT, node_modules

JACKAROO = "#/play/jackaroo?seats=human,easy,easy,easy&preset=quick&pace=instant&seed=5"
JERIGONZA = "#/play/jerigonza?seats=human,normal,expert&pace=instant&seed=3"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def lacking(what):
    """CI installs everything, so there a test may not excuse itself."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(what)


def need(*programs):
    for program in programs:
        if not shutil.which(program):
            lacking(f"{program} is not installed")


def plays(page):
    return int(page.get_attribute("main", "data-plays"))


def offline_ready(page):
    page.wait_for_selector("html[data-offline=ready]", state="attached")


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((node_modules() / "axe-core/axe.min.js").read_text())
    options = {"runOnly": WCAG, "resultTypes": ["violations"], "preload": False}
    found = page.evaluate("async options => (await axe.run(options)).violations", options)
    return [f"{each['id']}: {each['nodes'][0]['html'][:160]}" for each in found]


def copy_of_the_checkout(folder: Path):
    """To edit and build. It shares the downloads that this one has made."""
    for name in ("py", "web", "decks", "scripts"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("index.html", "pyscript.toml", "pyproject.toml", "LICENSE", "README.md"):
        shutil.copy(ROOT / name, folder)
    (folder / "build/cache").mkdir(parents=True)
    for stage in ("npm", "wheels", "runtime"):
        for done in CACHE.glob(f"{stage}-*"):
            (folder / "build/cache" / done.name).symlink_to(done)
    return folder


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")
