"""The scripts' own virtual environment, made on first use. It needs only the standard library."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")


def prepare(*requirements: str) -> None:
    """Install each of these files in scripts/, unless it was installed as it now stands."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Algarabía needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    if not (PYTHON.exists() and any(BIN.glob("pip*"))):
        made = subprocess.run([sys.executable, "-m", "venv", "--clear", VENV])
        if made.returncode:
            sys.exit("Could not make .venv. On Debian and Ubuntu, install python3-venv.")
    for name in requirements:
        file, stamp = ROOT / "scripts" / name, VENV / f"{name.replace('/', '-')}.installed"
        digest = hashlib.sha256(file.read_bytes()).hexdigest()
        if not stamp.exists() or stamp.read_text() != digest:
            print(f"Installing scripts/{name} in .venv", file=sys.stderr)
            if run("-m", "pip", "install", "--quiet", "--requirement", str(file)):
                sys.exit(f"Could not install scripts/{name}.")
            stamp.write_text(digest)


def variables() -> dict[str, str]:
    paths = os.pathsep.join(str(ROOT / folder) for folder in ("py", "scripts", "."))
    return os.environ | {"PYTHONPATH": paths, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}


def run(*args: str) -> int:
    """Run the environment's Python, on this checkout's code."""
    return subprocess.run([PYTHON, *args], env=variables()).returncode


def become(*args: str) -> int:
    """Run as `run` does, but in this process where the system allows, so that signals reach it."""
    if os.name != "nt":
        os.execve(PYTHON, [str(PYTHON), *args], variables())
    return run(*args)
