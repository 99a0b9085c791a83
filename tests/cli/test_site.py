"""`algarabia serve` and `algarabia build`, from a checkout and installed."""

import os
import re
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from fnmatch import fnmatchcase
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from algarabia.cli.server import headers_for
from sitebuild.python import check_for_iphones
from sitebuild.tools import ROOT, files_in
from tests.browser.kit import copy_of_the_checkout, edit

fetch = build_opener(ProxyHandler({})).open


@contextmanager
def served(*command, **options):
    with subprocess.Popen(
        [*command, "--port", "0"], stdout=subprocess.PIPE, text=True, **options
    ) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def policy(html):
    return re.search(r'Content-Security-Policy" content="([^"]+)', html)[1]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["serve", "--port", "70000"], "--port"),
        (["serve", "--relay", "https://example.org"], "is not a relay"),
        (["build", "out", "--ice", "turn:example.org"], "turn:user:password@host:port"),
        *[
            (["build", "out", "--url", url], "--url")
            for url in ("example.org", "http://[", "http://a:b", "http://a..b", 'http://a"b')
        ],
        (["build", ROOT / "docs"], "holds other files"),
        (["build", ROOT / "LICENSE"], "LICENSE"),
    ],
)
def test_bad_input_is_refused_in_one_line(algarabia, args, cause):
    ran = algarabia(*args)
    assert (ran.status, ran.err.count("\n")) == (2, 1)
    assert cause in ran.err


@pytest.mark.slow
def test_an_installed_copy_builds_and_serves_with_no_checkout_or_node(tmp_path):
    source = copy_of_the_checkout(tmp_path / "source")
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    bare = {"cwd": tmp_path, "env": {k: v for k, v in os.environ.items() if k != "PYTHONPATH"}}
    subprocess.run([tmp_path / "env/bin/pip", "install", "--quiet", source], check=True, **bare)
    source.rename(tmp_path / "gone")
    command, bare["env"]["PATH"] = tmp_path / "env/bin/algarabia", ""

    def run(*args):
        return subprocess.run([command, *args], capture_output=True, text=True, **bare)

    assert '"language": "ar"' in run("deck", "convert", "ar").stdout
    run("build", "plain").check_returncode()
    servers = ["--relay", "wss://relay.invalid/path", "--url", "https://games.invalid/here"]
    run("build", "own", *servers).check_returncode()
    run("build", "own", *servers).check_returncode()
    plain, own = files_in(tmp_path / "plain"), files_in(tmp_path / "own")
    assert {name for name in plain if plain[name] != own[name]} == {"index.html", "sw.js"}
    html = own["index.html"].decode()
    assert "connect-src 'self' wss://relay.invalid;" in policy(html)
    assert not re.search(r"'unsafe-|stun:|\{\{[\w.]+\}\}", html)
    assert 'og:image" content="https://games.invalid/here/preview.png"' in html
    for name in (
        "pyodide",
        "pydantic_core",
        "@pyscript/core",
        "@noble/curves",
        "CPython",
        "rubik",
        "openpyxl",
    ):
        assert name in own["licences.txt"].decode()

    rules = tomllib.loads((ROOT / "netlify.toml").read_text())["headers"]
    with served(command, "serve", **bare) as url:
        for name, data in plain.items():
            response, wanted = fetch(url + name), {}
            assert response.read() == data
            for rule in (rule for rule in rules if fnmatchcase(f"/{name}", rule["for"])):
                assert not wanted.keys() & rule["values"].keys(), (
                    "Netlify would join the two values"
                )
                wanted |= rule["values"]
            assert wanted == headers_for(name) == {key: response.headers[key] for key in wanted}, (
                name
            )
        with pytest.raises(HTTPError, match="404"):
            fetch(url + "../cli/site.py")
        taken = run("serve", "--port", url.split(":")[2][:-1])
        assert (taken.returncode, "in use" in taken.stderr) == (2, True)


@pytest.mark.slow
def test_in_a_checkout_an_edit_shows_on_reload(tmp_path):
    root = copy_of_the_checkout(tmp_path)
    (root / ".venv").symlink_to(sys.prefix)
    with served(root / "scripts/serve") as url:
        before = fetch(url).read().decode()
        edit(root / "py/algarabia/shell/ui/home.py", "Table games", "Edited games")
        after = fetch(url).read().decode()
        assert "Edited games" in after
        apps = [re.search(r"files/app-\w+/app\.pack\.zz", html)[0] for html in (before, after)]
        assert apps[0] != apps[1]
        assert fetch(url + apps[1]).status == 200


def test_an_error_quotes_only_the_ends_of_a_long_input(algarabia):
    assert len(algarabia("build", "out", "--url", "x" * 100_000).err) < 700


def test_a_pyodide_without_its_check_for_iphones_stops_the_build():
    with pytest.raises(SystemExit, match="iPhones"):
        check_for_iphones({"pyodide.mjs": b"/iPad|iPhone/", "pyodide.asm.mjs": b"/Safari/"})
