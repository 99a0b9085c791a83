"""Imports modules from packs, with no search of any folder. A pack is a marshalled dict of files'
contents by their paths. This module is shipped beside the standard library, which comes in one."""

import marshal
import sys

TYPE_CHECKING = False  # `typing` and `importlib` are themselves in a pack.
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import ModuleType
else:
    ModuleSpec = type(sys.__spec__)

ROOT = "/lib"
"""Where the packs' files seem to be. A package's compiled extension really is there."""
HEADER = 16
"""The bytes of a `.pyc` that come before its code."""


class Packs:
    """The finder and the loader of the modules in every pack that has been added."""

    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}

    def add(self, pack: bytes) -> None:
        self._files |= marshal.loads(pack)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = f"{stem}/__init__.pyc" in self._files
        file = f"{stem}/__init__.pyc" if is_package else f"{stem}.pyc"
        if file not in self._files:
            return None
        spec = ModuleSpec(name, self, origin=f"{ROOT}/{file}")  # type: ignore[arg-type]
        spec.has_location = True
        spec.submodule_search_locations = [f"{ROOT}/{stem}"] if is_package else None
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """Leave it to Python."""

    def exec_module(self, module: "ModuleType") -> None:
        compiled = memoryview(self.get_data(str(module.__file__)))
        exec(marshal.loads(compiled[HEADER:]), vars(module))

    def get_data(self, path: str) -> bytes:
        """Give a file's content, as `pkgutil.get_data` asks."""
        try:
            return self._files[path.removeprefix(f"{ROOT}/")]
        except KeyError:
            raise FileNotFoundError(path) from None


class Zip:
    """The finder of a zip's modules, those of a package that is in a pack included."""

    def __init__(self, path: str) -> None:
        self._path = path

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        from zipimport import zipimporter

        package = name.rpartition(".")[0].replace(".", "/")
        return zipimporter(f"{self._path}/{package}").find_spec(name)


PACKS = Packs()


def install(pack: bytes) -> None:
    """Look in the packs after the interpreter's own modules, and before the import path."""
    PACKS.add(pack)
    sys.meta_path.insert(-1, PACKS)
