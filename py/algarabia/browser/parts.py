"""Imports from the parts of the app that have been fetched since it started."""

import sys
import zlib
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter


class Parts:
    """A finder of modules, asked last. The core has every package, and a part has more modules
    for some of them."""

    def __init__(self) -> None:
        self.archives: dict[str, Path] = {}
        sys.meta_path.append(self)

    def add(self, name: str, deflated: bytes) -> None:
        archive = Path(f"/lib/{name}.zip")
        archive.write_bytes(zlib.decompress(deflated))
        self.archives[name] = archive

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package = name.rpartition(".")[0].replace(".", "/")
        for archive in self.archives.values() if name.startswith("algarabia.") else ():
            if spec := zipimporter(f"{archive}/{package}").find_spec(name):
                return spec
        return None
