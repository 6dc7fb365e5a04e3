/** Runs a `handle` function's source in the shipped interpreter: node inside.js WASM WHEEL REQUEST. */
import { readFileSync } from "node:fs";
import { Python } from "../../pygame_src/web/runtime/python.ts";

const [wasm, wheel, request] = process.argv.slice(2);
void WebAssembly.compile(readFileSync(wasm))
  .then(Python.start)
  .then((python) => {
    python.call("add_wheel", readFileSync(wheel));
    process.stdout.write(python.call("answer", request));
  });
