/** The worker in which Python runs. It answers orders one at a time, in the order given. */
import { loadPyodide } from "pyodide";
import type { Order, Report, RuntimeFile, RuntimeFiles } from "./protocol.ts";

declare const RUNTIME_FILES: RuntimeFiles;
const files = RUNTIME_FILES;
const report = (message: Report) => postMessage(message);
const url = (file: RuntimeFile) => new URL(file.name, import.meta.url).href;
const realFetch = fetch.bind(self);
self.fetch = (input, init) =>
  realFetch(String(input).endsWith("pyodide.asm.wasm") ? url(files.wasm) : input, init);

async function start() {
  const pyodide = await loadPyodide({
    indexURL: new URL(".", import.meta.url).href,
    stdLibURL: url(files.stdlib),
    lockFileContents: JSON.stringify({ info: { abi_version: "2026_0" }, packages: {} }),
    createPyodideModule: (await import(url(files.glue))).default,
  });
  for (const file of [files.core, ...Object.values(files.games)]) {
    const data = await (await realFetch(url(file))).arrayBuffer();
    pyodide.unpackArchive(data, "zip");
  }
  report({ type: "progress", fraction: 1 });
  return pyodide.pyimport("korttipoyta.bridge").handle as (request: string) => string;
}

const started = start();
self.onmessage = async ({ data: { id, request } }: MessageEvent<Order>) => {
  try {
    const handle = await started;
    report({ type: "answer", id, answer: request ? handle(request) : "{}" });
  } catch (error) {
    report({ type: "failure", kind: "crashed", cause: String(error) });
  }
};
