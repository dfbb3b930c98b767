// Runs archives.py inside Pyodide, since only its own Python can write its bytecode.
// Usage: node compile.js SOURCES OUTPUT
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.mountNodeFS("/sources", process.argv[2]);
python.mountNodeFS("/output", process.argv[3]);
python.runPython(readFileSync(new URL("./archives.py", import.meta.url), "utf8"));
