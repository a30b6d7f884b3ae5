// Runs packing.py inside Pyodide: node packing.mjs PYODIDE_FOLDER PACKS_FOLDER
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, packsFolder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")));
const env = {
  PYTHONHASHSEED: "0", // keeps the order of sets, and so the bytecode, the same in every run
  PYTHONNODEBUGRANGES: "1", // tracebacks keep their lines, and lose the columns that only source could show
};
const pyodide = await loadPyodide({ indexURL: pyodideFolder, env });
pyodide.mountNodeFS("/packs", packsFolder);
pyodide.runPython(readFileSync(new URL("packing.py", import.meta.url), "utf8"));
