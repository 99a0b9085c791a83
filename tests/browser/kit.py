import os
import shutil
import subprocess
import sys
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
    return _with_our_downloads(folder)


def checkout_of(commit, folder: Path):
    """An earlier commit, to build. A shallow clone may not have it, and then the test skips."""
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip(f"this clone has no commit {commit}; tests/formats has what it stored")
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
    return _with_our_downloads(folder)


def _with_our_downloads(folder: Path):
    (folder / "build/cache").mkdir(parents=True)
    for stage in ("npm", "wheels", "runtime"):
        for done in CACHE.glob(f"{stage}-*"):
            (folder / "build/cache" / done.name).symlink_to(done)
    return folder


def build_in(root: Path):
    """The site of another checkout, built by its own code."""
    start = "import sys; sys.path[:0] = ['py', 'scripts']; import sitebuild.__main__"
    subprocess.run([sys.executable, "-c", start], cwd=root, check=True)
    return root / "build/site"


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def look_for_update(page):
    page.evaluate(
        """async () => {
          const registration = await (await navigator.serviceWorker.getRegistration()).update();
          while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 50));
        }"""
    )
