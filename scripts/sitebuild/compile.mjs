// node compile.mjs MODULES SOURCE OUT: compiles Python with the very interpreter that ships.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, source, out] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(modules, "pyodide/pyodide.mjs")));
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/source", source);
python.mountNodeFS("/out", out);
python.runPython(`
import _imp, ast, marshal, pathlib
from importlib.util import MAGIC_NUMBER, source_hash

def without_signatures(tree):
    # Each annotated function compiles to a second function, which the app never calls.
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None

def classes_in(tree):
    return [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]

def name_dataclasses(tree):
    # A dataclass with no docstring works one out from its signature, which is slow.
    for node in classes_in(tree):
        if any("dataclass" in ast.unparse(each) for each in node.decorator_list):
            node.body += ast.increment_lineno(ast.parse(f"__doc__ = {node.name!r}"), node.lineno - 1).body

def without_keys(tree):
    # pydantic's schemas are plain dicts. Python would compile the type of each of their keys.
    for node in classes_in(tree):
        if any(ast.unparse(each) == "TypedDict" for each in node.bases):
            node.body = [ast.copy_location(ast.Pass(), node)]

def with_fewer_positions(code, keeps_lines):
    # Columns are a third of compiled code. The app keeps its lines, for reports. In a library
    # each instruction gets its function's first line. CPython's InternalDocs/code_objects.md
    # has the table's format.
    table, last = bytearray(), code.co_firstlineno
    for start, end, line in code.co_lines() if keeps_lines else [(0, len(code.co_code), last)]:
        for at in range(start, end, 16):
            table.append(0x80 | (15 if line is None else 13) << 3 | min(16, end - at) // 2 - 1)
            if line is not None:
                step, last = abs(line - last) << 1 | (line < last), line
                while step >= 64:
                    table.append(64 | step & 63)
                    step >>= 6
                table.append(step)
    inner = [with_fewer_positions(c, keeps_lines) if type(c) is type(code) else c for c in code.co_consts]
    return code.replace(co_linetable=bytes(table), co_consts=tuple(inner))

for file in sorted(pathlib.Path("/source").rglob("*.py")):
    name = file.relative_to("/source")
    source = file.read_bytes()
    is_ours = name.parts[0] == "algarabia"
    if _imp.is_frozen(".".join(name.with_suffix("").parts)):
        continue  # The interpreter has it built in.
    tree = ast.parse(source)
    name_dataclasses(tree)
    if is_ours:
        without_signatures(tree)
    if name.as_posix() == "pydantic_core/core_schema.py":
        without_keys(tree)
    code = with_fewer_positions(compile(tree, str(name), "exec", dont_inherit=True, optimize=2), is_ours)
    out = pathlib.Path(f"/out/{name}c")
    out.parent.mkdir(parents=True, exist_ok=True)
    # The flag 1 is PEP 552's for a hash of the source that is never checked.
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + source_hash(source)
    out.write_bytes(header + marshal.dumps(code))
`);
