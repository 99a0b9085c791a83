// node engine.mjs MODULES FOLDER: runs the folder's engine_race.py in Pyodide.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(modules, "pyodide/pyodide.mjs")));
const python = await loadPyodide();
python.mountNodeFS("/bench", folder);
python.runPython(`
import pathlib, sys
sys.path.insert(0, "/bench")
import engine_race
pathlib.Path("/bench/report.txt").write_text(engine_race.report())
`);
