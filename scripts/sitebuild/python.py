"""The Python that the browser runs: the interpreter, the libraries and the app."""

import json
import re
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import markupsafe

from sitebuild.parts import divided
from sitebuild.tools import (
    HERE,
    ROOT,
    Files,
    deflated,
    files_in,
    node,
    node_modules,
    packed,
    stage,
    succeed,
    unzipped,
    write_files,
    zipped,
)

PLATFORM = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
INTERPRETER = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
PYSCRIPT = ("core.js", "core-*.js", "error-*.js")
"""The patterns of PyScript's files that the site ships. It fetches the plugin for errors even when
that is switched off."""

UNUSED = (
    *("_pyrepl/", "pydoc", "unittest/", "xmlrpc/", "multiprocessing/", "wsgiref/", "doctest"),
    *("pdb", "bdb", "imaplib", "smtplib", "ftplib", "poplib", "mailbox", "dbm/", "sqlite3/"),
    *("ctypes/", "optparse", "pickletools", "_pydecimal", "_pydatetime", "_pyio", "cProfile"),
    *("profile", "pstats", "tabnanny", "socketserver", "plistlib", "_osx", "_aix", "_ios"),
    *("_android", "_apple", "pydantic/v1/", "pydantic/mypy"),
    *("pydantic/color", "pydantic/networks", "pydantic/experimental/", "pydantic/deprecated/"),
    *("htpy/html2htpy", "htpy/django", "htpy/starlette", "annotated_types/test_cases"),
    *("pyscript/web.", "pyscript/media.", "pyscript/fs."),
)
LATER = ("openpyxl/", "et_xmlfile/")
"""Libraries that no game needs."""
BEFORE_PACKS = ("encodings/", "packs.", "sitecustomize.")
"""What Python imports before it can read a pack."""


def compiled(sources: Files) -> Files:
    """Compile each `.py` to a `.pyc`, which saves compiling it at every start."""
    code = {name: data for name, data in sources.items() if name.endswith(".py")}
    with tempfile.TemporaryDirectory() as source, tempfile.TemporaryDirectory() as out:
        write_files(Path(source), code)
        node("compile.mjs", source, out)
        return files_in(Path(out)) | {n: data for n, data in sources.items() if n not in code}


def libraries() -> Files:
    """Gather the files of the pinned wheels."""
    requirements = HERE / "browser-requirements.txt"

    def download(folder: Path) -> None:
        command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        command += [*PLATFORM, "--require-hashes", "-r", str(requirements), "-d", str(folder)]
        succeed("pip", subprocess.run(command, capture_output=True, text=True))

    wheels = stage("wheels", {"requirements": requirements.read_bytes()}, download)
    files = {n: data for wheel in sorted(wheels.iterdir()) for n, data in unzipped(wheel).items()}
    # markupsafe has no wheel for this platform, and works without its compiled part.
    return files | files_in(Path(markupsafe.__file__).parents[1], "markupsafe/*.py")


def runtime() -> Path:
    """Build the folder of `pyodide/`, `pyscript/`, `libraries/`, and `later.zip`."""
    inputs = files_in(HERE, "*.txt") | _customisation() | _recipe()
    return stage("runtime", inputs, lambda folder: write_files(folder, _runtime()))


def _runtime() -> Files:
    """Make the runtime's files. The libraries come apart from the standard library, so that the
    interpreter can start while they arrive."""
    pyodide, pyscript = node_modules() / "pyodide", node_modules() / "@pyscript/core"
    check_for_iphones({name: (pyodide / name).read_bytes() for name in INTERPRETER[:2]})
    stdlib = _used(unzipped(pyodide / "python_stdlib.zip"))
    early = {name: stdlib.pop(name) for name in (HERE / "stdlib-hot.txt").read_text().split()}
    early |= _used(files_in(pyscript / "src/stdlib", "pyscript/*.py")) | _customisation()
    early = compiled(early)
    boot = _taken(early, BEFORE_PACKS) | {"stdlib.pack": packed(early)}
    wheels = _used(libraries())
    (extension,) = (data for name, data in wheels.items() if name.endswith(".so"))
    ready = compiled({name: data for name, data in wheels.items() if name.endswith(".py")})
    later = _taken(ready, LATER)
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return {
        **{f"pyodide/{name}": (pyodide / name).read_bytes() for name in INTERPRETER},
        **{f"pyscript/{name}": data for name, data in _pyscript(pyscript / "dist").items()},
        "pyodide/pyodide-lock.json": json.dumps(lock).encode(),
        "pyodide/python_stdlib.zip.zz": deflated(zipped(boot, zipfile.ZIP_STORED)),
        "libraries/libraries.pack.zz": deflated(packed(ready)),
        "libraries/pydantic_core.wasm": extension,  # Hosts compress a file of this name.
        "later.zip": zipped(stdlib | later),
    }


def check_for_iphones(scripts: Files) -> None:
    """Stop the build unless Pyodide tells an iPhone from other devices. Without that it uses a
    feature of WebAssembly that crashes their Safari."""
    for name, script in scripts.items():
        if b"iPhone" not in script:
            sys.exit(f"Pyodide's {name} has lost its check for iPhones. Pin a version that has it.")


def _customisation() -> Files:
    return files_in(ROOT / "py", "packs.py") | {
        "sitecustomize.py": (ROOT / "py/early.py").read_bytes()
    }


def _pyscript(dist: Path) -> Files:
    """Gather PyScript's files, and patch out its cache. PyScript opens a database to cache
    packages, of which we have none, and never starts where storage is blocked. It has no option for
    that, so it is given a Map instead."""
    files = {name: data for glob in PYSCRIPT for name, data in files_in(dist, glob).items()}
    (core,) = (name for name in files if name.startswith("core-"))
    files[core], count = re.subn(
        rb"new \w+\(`\$\{\w+\}@\$\{\w+\}`\)",
        b"Object.assign(new Map,{sync(){},close(){}})",
        files[core],
    )
    if not count:
        sys.exit("The patch to PyScript's cache of packages no longer applies.")
    return files


def _taken(files: Files, prefixes: tuple[str, ...]) -> Files:
    return {name: files.pop(name) for name in list(files) if name.startswith(prefixes)}


def _used(files: Files) -> Files:
    return {name: data for name, data in files.items() if not name.startswith(UNUSED)}


def _recipe() -> Files:
    """Gather what decides a stage's result, besides its own inputs."""
    names = ("python.py", "tools.py", "parts.py", "compile.mjs", "package-lock.json")
    return {name: (HERE / name).read_bytes() for name in names}


def app() -> Path:
    """Build the folder of the app's parts, with `needs.json` for those that each game needs."""
    files = files_in(ROOT / "py", "algarabia/**/*")
    files = {
        name: data
        for name, data in files.items()
        if "/cli/" not in name and not name.endswith((".css", ".svg"))
    }

    def make(folder: Path) -> None:
        ready, (parts, needs) = compiled(files), divided(files)
        for part, names in parts.items():
            held = {n: ready[n] for name in names for n in (name, name + "c") if n in ready}
            write_files(folder, {f"{part}.zz": deflated(packed(held))})
        write_files(folder, {"needs.json": json.dumps(needs).encode()})

    return stage("app", files | _recipe(), make)
