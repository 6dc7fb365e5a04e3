// Runs probe.py in stock Pyodide: node probe.mjs PYODIDE_FOLDER probe.py MODULE...
import { readFileSync, writeSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, probe, ...modules] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
const pyodide = await loadPyodide();
try {
  pyodide.runPython(readFileSync(probe, "utf8"));
  writeSync(
    1,
    JSON.stringify(
      pyodide.globals
        .get("needs")(...modules)
        .toJs(),
    ),
  );
  process.exit(0);
} catch (error) {
  writeSync(2, error.message.trim().split("\n").at(-1));
  process.exit(1);
}
