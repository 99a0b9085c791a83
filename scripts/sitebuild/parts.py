"""Divides the app's files into the parts that a page fetches, by what imports what."""

import ast
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from algarabia.games.registry import GAMES
from sitebuild.tools import Files

CORE, SHARED, REST, PAGES = "core", "words", "rest", "pages"
"""The parts besides the games' own. `REST` is what the core imports later, such as rooms. `PAGES`
is what only the pages that games add can reach, such as the editor of decks."""
DATA = "-data"
"""The end of the name of a part that holds a game's files other than code, such as its weights."""
IN_CORE = tuple(f"algarabia/{name}/" for name in ("browser", "core", "match", "shell", "ui"))
ON_DEMAND = (
    *("algarabia/shell/room/", "algarabia/shell/backup/"),
    *(f"algarabia/browser/{name}.py" for name in ("network", "webrtc", "sockets", "crypto")),
)
"""What the core imports only after `Site.load_code`."""


def divided(files: Files) -> tuple[dict[str, set[str]], dict[str, list[str]]]:
    """Give each part's files, and the parts that each game needs besides the core. The core has
    what the home page needs of every game."""
    folders = {name: package.replace(".", "/") + "/" for name, package in GAMES.packages.items()}
    roots = [n for n in files if n.startswith(IN_CORE) and not n.startswith(ON_DEMAND)]
    roots += [n for n in files if n.endswith("__init__.py")]
    modules = [f"{each}module.py" for each in folders.values()]
    core = _reached(files, [*roots, *modules], lambda name: False)
    parts: dict[str, set[str]] = {CORE: core, SHARED: set()}
    needs = {}
    for game, folder in folders.items():
        own = {name for name in files if name.startswith(folder)}
        shared = _reached(files, own, lambda name: not name.startswith(IN_CORE)) - own - core
        data = {name for name in own if not name.endswith(".py")}
        parts[game], needs[game] = own - core - data, [game, *[SHARED] * bool(shared)]
        parts[SHARED] |= shared
        if data:
            parts[game + DATA] = data
            needs[game].append(game + DATA)
    shell = [name for name in files if name.startswith(IN_CORE)]
    parts[REST] = _reached(files, shell, lambda name: True).difference(*parts.values())
    return parts | {PAGES: set(files).difference(*parts.values())}, needs


def importers_of(modules: Iterable[str], files: Files) -> set[str]:
    """Find the files that import any of these, in a function or not. Each is given by its file."""
    names = {
        each.rpartition(".")[0].removesuffix("/__init__").replace("/", ".") for each in modules
    }
    code = (name for name in files if name.endswith(".py"))
    return {name for name in code if not names.isdisjoint(_imported(files[name], True))}


def _reached(files: Files, roots: Iterable[str], in_functions: Callable[[str], bool]) -> set[str]:
    """Follow imports from the roots. `in_functions` tells the files whose functions' count too."""
    found, waiting = set(roots), list(roots)
    while waiting:
        name = waiting.pop()
        for module in _imported(files[name], in_functions(name)) if name.endswith(".py") else ():
            if (path := module.replace(".", "/") + ".py") in files and path not in found:
                found.add(path)
                waiting.append(path)
    return found


@cache
def _imported(source: bytes, in_functions: bool) -> list[str]:
    return list(_imports_in(ast.parse(source), in_functions))


def _imports_in(node: ast.AST, in_functions: bool) -> Iterator[str]:
    match node:
        case ast.ImportFrom(module=str(module), names=names):
            yield from (module, *(f"{module}.{each.name}" for each in names))
        case ast.Import(names=names):
            yield from (each.name for each in names)
        case ast.If(test=ast.Name(id="TYPE_CHECKING")):
            return
        case ast.FunctionDef() | ast.AsyncFunctionDef() if not in_functions:
            return
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _imports_in(child, in_functions)
