"""Shipped as `sitecustomize`, so it runs before Pyodide's own imports, and shortens them too."""

import gc
import sys

import packs

gc.disable()  # Imports make no garbage worth looking for. The app switches it on again.


def _read_each_module_once() -> None:
    """Cache zipimport's last module, which it unpacks for its file's name and again to run it.

    The function is private. Where it is gone, imports work as ever, a little more slowly.
    """
    import zipimport
    from functools import lru_cache

    names = vars(zipimport)
    if callable(names.get("_get_module_code")):
        names["_get_module_code"] = lru_cache(maxsize=1)(names["_get_module_code"])


def _defer(name: str) -> None:
    """Put off importing a module until one of its names is first used."""
    stand_in = type(sys)(name)

    def find(attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]
        return getattr(__import__(name), attribute)

    vars(stand_in)["__getattr__"] = find
    sys.modules[name] = stand_in


packs.install(__loader__.get_data("stdlib.pack"))  # type: ignore[name-defined]
_read_each_module_once()
_defer("_colorize")  # It is slow to import, and only a traceback uses it.
