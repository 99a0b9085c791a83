"""The importer that the browser's Python starts with, tried in a Python of its own."""

import subprocess
import sys
from importlib.util import MAGIC_NUMBER
from marshal import dumps

import pytest

from sitebuild.parts import importers_of
from sitebuild.python import runtime
from sitebuild.tools import ROOT, files_in, packed, unzipped, zipped


def pyc(source):
    return MAGIC_NUMBER + bytes(12) + dumps(compile(source, "made", "exec"))


@pytest.fixture
def run(tmp_path):
    """Runs a script with `early` in a zip beside a pack, as it is shipped."""
    pack = {"tin/__init__.pyc": pyc(""), "tin/lid.pyc": pyc("size = 3"), "tin/label.bin": b"figs"}
    files = {name: (ROOT / "py" / name).read_bytes() for name in ("early.py", "packs.py")}
    (tmp_path / "boot.zip").write_bytes(zipped(files | {"stdlib.pack": packed(pack)}))
    (tmp_path / "later.zip").write_bytes(zipped({"tin/key.py": b"turns = 5"}))

    def output(script):
        command = [sys.executable, "-c", f"import sys; sys.path.insert(0, 'boot.zip'); {script}"]
        ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        return (ran.stderr or ran.stdout).splitlines()[-1]

    return output


def test_modules_and_their_data_come_from_a_pack(run):
    script = "import early, pkgutil, tin.lid; print(tin.lid.size, pkgutil.get_data('tin', %r))"
    assert run(script % "label.bin") == "3 b'figs'"
    assert run(script % "none.bin") == "FileNotFoundError: /lib/tin/none.bin"


def test_a_zip_adds_modules_to_a_packs_package(run):
    assert run("import early, tin.key") == "ModuleNotFoundError: No module named 'tin.key'"
    added = "import early, packs; sys.meta_path.append(packs.Zip('later.zip'))"
    assert run(f"{added}; import tin.key; print(tin.key.turns)") == "5"


@pytest.mark.parametrize("gone", [False, True])
def test_the_early_patch_is_left_out_if_zipimports_private_function_is_gone(run, gone):
    script = f"""import zipimport as z, gc
source = z.zipimporter("boot.zip")
code = compile(source.get_source("early"), "early", "exec")
import packs
if {gone}: del z._get_module_code
exec(code, {{"__loader__": source}})
print(gc.isenabled(), hasattr(getattr(z, "_get_module_code", None), "cache_info"))"""
    assert run(script) == f"False {not gone}"


@pytest.mark.slow
def test_only_deck_files_and_commands_import_what_a_first_visit_does_not_fetch():
    app = {n: data for n, data in files_in(ROOT / "py", "**/*.py").items() if "/cli/" not in n}
    assert importers_of(unzipped(runtime() / "later.zip"), app) == {
        "algarabia/decks/readers/tables.py",
        "algarabia/decks/xlsx.py",
        "algarabia/core/commands.py",
        "algarabia/core/thinking.py",
    }
