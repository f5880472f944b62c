// Compiles Python to .pyc with the very interpreter that the browser runs.
// Usage: node compile.mjs NODE_MODULES WORK, where WORK/app holds the sources. See in_pyodide.py.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, work] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(modules, "pyodide/pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.runPython("import shutil, sys, zipfile; at_boot = set(sys.modules)");
pyodide.mountNodeFS("/job", work);
const source = readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8");
pyodide.runPython(`${source}\nrun(at_boot)`);
