"""Random Jackaroo games against python-chess's, and how often the expert answers."""

import argparse
import tempfile
from pathlib import Path

import chess

from bench.engine_race import report
from sitebuild.python import libraries
from sitebuild.tools import ROOT, files_in, node, write_files

HERE = Path(__file__).resolve().parent


def report_from_pyodide() -> str:
    """Run the race under node, with the interpreter and the libraries that the site ships."""
    files = libraries() | files_in(ROOT / "py", "algarabia/**/*") | files_in(HERE, "engine_race.py")
    files |= files_in(Path(chess.__file__).parents[1], "chess/__init__.py")
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder), files)
        node(str(HERE / "engine.mjs"), folder)
        return (Path(folder) / "report.txt").read_text()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pyodide", action="store_true", help="measure in Pyodide, under node")
    print(report_from_pyodide() if parser.parse_args().pyodide else report())
