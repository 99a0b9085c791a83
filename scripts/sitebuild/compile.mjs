// node compile.mjs MODULES SOURCE OUT: compiles Python with the very interpreter that ships.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, source, out] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(modules, "pyodide/pyodide.mjs")));
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/source", source);
python.mountNodeFS("/out", out);
python.runPython(`
import pathlib, py_compile
for file in sorted(pathlib.Path("/source").rglob("*.py")):
    name = file.relative_to("/source")
    py_compile.compile(
        str(file), cfile=f"/out/{name}c", dfile=str(name), doraise=True, optimize=2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
`);
