"""Puts the site together. Every file in `files/` has its content's hash in its name, so that
no cache can mix two versions and an update fetches only what changed."""

import base64
import hashlib
import json
import shutil
import tomllib
import zlib
from html import escape
from itertools import product
from pathlib import Path

from algarabia.cli.publish import fill
from algarabia.decks.builtin import SOURCES, TITLES, built_in
from algarabia.shell.router import GAME_PAGES, PAGES
from sitebuild import catalogues, page, python
from sitebuild.licences import licences
from sitebuild.parts import CORE
from sitebuild.tools import HERE, ROOT, Files, digest, files_in, node, stage, write_files

WEB = ROOT / "web"
PIECE = 256 * 1024
PLAIN = ("icon-180.png", "icon-192.png", "icon-512.png", "preview.png")
"""The files with no hash in their names. Others link to these, so their names never change."""


class Site:
    """The site's files, as the build gathers them."""

    def __init__(self) -> None:
        self.files: Files = {}
        self.urls: dict[str, str] = {}
        self.needs: dict[str, list[str]] = {}

    def add(self, name: str, data: bytes) -> None:
        stem, _, suffix = name.rpartition(".")
        self.urls[name] = f"files/{stem}-{digest({name: data})}.{suffix}"
        self.files[self.urls[name]] = data

    def add_folder(self, name: str, files: Files) -> None:
        self.urls[name] = f"files/{name}-{digest(files)}"
        self.files |= {f"{self.urls[name]}/{inner}": data for inner, data in files.items()}

    def filled(self, file: Path, **more: str) -> bytes:
        return fill(file.read_text(encoding="utf-8"), self.urls | more).encode()


def build(out: Path) -> None:
    """Build the site with no servers or address of its own: `algarabia build` fills those in."""
    site = Site()
    translations = {code: catalogues.compiled(c) for code, c in catalogues.catalogues().items()}
    _add_python(site)
    _add_web(site)
    for code, data in translations.items():
        site.add(f"words-{code}.mo", data)
    for name in TITLES:
        site.add(
            f"deck-{name}.json", built_in(name).model_dump_json(exclude_defaults=True).encode()
        )
        site.add(f"daily-{name}.txt", (SOURCES / name / "daily.txt").read_bytes())
    site.files["licences.txt"] = licences()
    _add_page_and_worker(site, translations)
    shutil.rmtree(out, ignore_errors=True)
    write_files(out, site.files)


def _add_python(site: Site) -> None:
    runtime = python.runtime()
    for name in ("pyodide", "pyscript", "libraries"):
        site.add_folder(name, files_in(runtime / name))
    for name, data in files_in(runtime, "*.zip").items():
        site.add(name, data)
    for name, data in files_in(python.app(), "*.zz").items():
        if name == f"{CORE}.zz":
            site.add_folder("app", {"app.pack.zz": data})
        else:
            site.add(f"part-{name}", data)
    site.needs = json.loads((python.app() / "needs.json").read_bytes())
    site.add("main.py", (ROOT / "py/main.py").read_bytes())


def _add_web(site: Site) -> None:
    inputs = files_in(WEB, "[acl]*/*") | files_in(WEB, "*.js")
    inputs |= files_in(HERE, "bundle.mjs") | files_in(HERE, "*.json")
    games = page.game_folders()
    for game, pattern in product(games, ("**/*.css", "**/*.svg")):
        inputs |= {f"{game.name}/{name}": data for name, data in files_in(game, pattern).items()}
    bundled = stage("web", inputs, lambda out: node("bundle.mjs", WEB, out, *games))
    for name, data in files_in(bundled).items():
        if name in PLAIN:
            site.files[name] = data
        elif name.endswith((".js", ".css")):
            site.add(name, data)
        else:
            site.files[f"files/{name}"] = data  # esbuild has put a hash in its name.
    site.add("opening.js", (WEB / "opening.js").read_bytes())
    site.add("icon.svg", (WEB / "art/icon.svg").read_bytes())
    site.files["manifest.webmanifest"] = (WEB / "manifest.webmanifest").read_bytes()


def _add_page_and_worker(site: Site, translations: Files) -> None:
    home, templates = page.openings(translations)
    first = tuple(
        site.urls[name]
        for name in ("pyodide", "pyscript", "libraries", "app", "main.py", "morph.js")
    )
    config = tomllib.loads(site.filled(ROOT / "pyscript.toml").decode())
    about = {
        "files": site.urls,
        "languages": page.languages(translations),
        "first": {url: len(data) for url, data in site.files.items() if url.startswith(first)},
        "needs": site.needs,
        "gamePages": GAME_PAGES,
        "shellPages": list(PAGES),
        "megabytes": _megabytes(site, first),
        "piece": PIECE,
    }
    site.files["index.html"] = site.filled(
        ROOT / "index.html",
        about=escape(json.dumps(about)),
        config=escape(json.dumps(config)),
        # PyScript would fetch the plugins for MicroPython, though no script here asks for that.
        plugins=escape(json.dumps({"plugins": config["plugins"]})),
        home=home,
        templates=templates,
        symbols=page.symbols(),
    )
    version = digest(site.files | files_in(WEB, "sw.js"))
    hashes = {
        url: "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
        for url, data in site.files.items()
        if url not in ("index.html", "preview.png")
    }
    site.files["index.html"] = fill(site.files["index.html"].decode(), {"build": version}).encode()
    site.files["sw.js"] = site.filled(WEB / "sw.js", build=version, hashes=json.dumps(hashes))
    site.files |= _pieces({url: data for url, data in site.files.items() if url.startswith(first)})


def _megabytes(site: Site, first: tuple[str, ...]) -> dict[str, int]:
    """Estimate a first visit to the largest game, with and without the host's compression."""
    games = [[site.urls[f"part-{part}.zz"] for part in each] for each in site.needs.values()]
    game = max(games, key=lambda urls: sum(len(site.files[url]) for url in urls))
    wanted = (*first, *game, site.urls["style.css"])
    files = [data for url, data in site.files.items() if url.startswith(wanted)]
    packed = sum(len(zlib.compress(data)) for data in files)
    return {"packed": round(packed / 1e6), "plain": round(sum(map(len, files)) / 1e6)}


def _pieces(files: Files) -> Files:
    """Cut the large files into deflated pieces, from which a download that was cut goes on.
    A host's own compression makes ranges of the whole file useless for that."""
    return {
        f"{url}.{start // PIECE}.zz": zlib.compress(data[start : start + PIECE])
        for url, data in files.items()
        if len(data) > PIECE and not url.endswith("js")
        for start in range(0, len(data), PIECE)
    }
