// node compile.mjs MODULES SOURCE OUT: compiles Python with the very interpreter that ships.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, source, out] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(modules, "pyodide/pyodide.mjs")));
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/source", source);
python.mountNodeFS("/out", out);
python.runPython(`
import ast, marshal, pathlib
from importlib.util import MAGIC_NUMBER, source_hash

def without_signatures(text):
    # Each annotated function compiles to a second function, which the app never calls.
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree

for file in sorted(pathlib.Path("/source").rglob("*.py")):
    name = file.relative_to("/source")
    source = file.read_bytes()
    code = without_signatures(source) if name.parts[0] == "algarabia" else source
    code = compile(code, str(name), "exec", dont_inherit=True, optimize=2)
    out = pathlib.Path(f"/out/{name}c")
    out.parent.mkdir(parents=True, exist_ok=True)
    # The flag 1 is PEP 552's for a hash of the source that is never checked.
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + source_hash(source)
    out.write_bytes(header + marshal.dumps(code))
`);
