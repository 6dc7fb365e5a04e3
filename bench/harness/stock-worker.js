// The baseline: Pyodide used as its documentation shows, speaking our worker's protocol.
import { loadPyodide } from "./pyodide.mjs";

const rules = fetch(new URL("rules.zip", import.meta.url)).then((response) => response.arrayBuffer());
const ready = loadPyodide().then(async (pyodide) => {
  pyodide.unpackArchive(await rules, "zip");
  return pyodide.pyimport("korttipoyta.bridge").handle;
});

self.onmessage = async ({ data: { id, request } }) => {
  const handle = await ready;
  postMessage({ type: "answer", id, answer: request ? handle(request) : "{}" });
};
