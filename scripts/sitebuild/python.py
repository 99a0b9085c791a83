"""The Python that the browser runs: the interpreter, the libraries and the app."""

import subprocess
import sys
import tempfile
from pathlib import Path

import markupsafe

from sitebuild.tools import (
    HERE,
    ROOT,
    Files,
    files_in,
    node,
    node_modules,
    stage,
    succeed,
    unzipped,
    write_files,
    zipped,
)

PLATFORM = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
INTERPRETER = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
PYSCRIPT = (
    *("core.js", "core-*.js", "toml-V4*.js"),
    *("error-*.js", "deprecations-manager-*.js", "donkey-*.js", "py-[egt]*.js"),
)
"""PyScript fetches its plugins' chunks even when they are switched off."""

UNUSED = (
    *("_pyrepl/", "pydoc", "unittest/", "xmlrpc/", "multiprocessing/", "wsgiref/", "doctest"),
    *("pdb", "bdb", "imaplib", "smtplib", "ftplib", "poplib", "mailbox", "dbm/", "sqlite3/"),
    *("ctypes/", "optparse", "pickletools", "_pydecimal", "_pydatetime", "_pyio", "cProfile"),
    *("profile", "pstats", "tabnanny", "socketserver", "plistlib", "_osx", "_aix", "_ios"),
    *("_android", "_apple", "pydantic/v1/", "pydantic/mypy"),
)
LATER = ("openpyxl/", "et_xmlfile/")
"""Libraries that no game needs."""


def compiled(sources: Files) -> Files:
    """Each `.py` becomes a `.pyc`, which saves compiling it at every start."""
    code = {name: data for name, data in sources.items() if name.endswith(".py")}
    with tempfile.TemporaryDirectory() as source, tempfile.TemporaryDirectory() as out:
        write_files(Path(source), code)
        node("compile.mjs", source, out)
        return files_in(Path(out)) | {n: data for n, data in sources.items() if n not in code}


def libraries() -> Files:
    """The files of the pinned wheels."""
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
    """`pyodide/`, `pyscript/`, and two zips: `deps` for the start, `later` for the rest."""
    inputs = files_in(HERE, "*.txt") | files_in(HERE, "package-lock.json")
    inputs |= files_in(HERE, "python.py") | files_in(HERE, "compile.mjs")
    return stage("runtime", inputs, lambda folder: write_files(folder, _runtime()))


def _runtime() -> Files:
    pyodide, pyscript = node_modules() / "pyodide", node_modules() / "@pyscript/core/dist"
    hot = (HERE / "stdlib-hot.txt").read_text().split()
    stdlib = _used(unzipped(pyodide / "python_stdlib.zip"))
    deps = {n: data for n, data in _used(libraries()).items() if n.endswith((".py", ".so"))}
    later = {name: stdlib[name] for name in stdlib if name not in hot}
    later |= compiled({name: deps.pop(name) for name in list(deps) if name.startswith(LATER)})
    return {
        **{f"pyodide/{name}": (pyodide / name).read_bytes() for name in INTERPRETER},
        **{f"pyscript/{n}": d for glob in PYSCRIPT for n, d in files_in(pyscript, glob).items()},
        "pyodide/python_stdlib.zip": zipped(compiled({name: stdlib[name] for name in hot})),
        "deps.zip": zipped(compiled(deps)),
        "later.zip": zipped(later),
    }


def _used(files: Files) -> Files:
    return {name: data for name, data in files.items() if not name.startswith(UNUSED)}


def app() -> bytes:
    files = files_in(ROOT / "py", "algarabia/**/*")
    files = {name: data for name, data in files.items() if "/cli/" not in name}
    inputs = files | files_in(HERE, "package-lock.json") | files_in(HERE, "compile.mjs")
    folder = stage("app", inputs, lambda out: write_files(out, {"zip": zipped(compiled(files))}))
    return (folder / "zip").read_bytes()
