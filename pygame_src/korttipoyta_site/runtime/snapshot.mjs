// Starts Pyodide's interpreter, runs some code in it, and gives the memory that this leaves.
import { pathToFileURL } from "node:url";

/** Of dlmalloc: a chunk's second word is its size and flags, and a free one uses its first 32 bytes. */
const CHUNK = { inUse: 2, flags: 7, links: 32 };
const C_DOCSTRING = /(?<=\0)[\w.]+\([\n -~]*\)(\n--\n\n| -+> [ -~]*\n)[\n -~]*(?=\0)/g;

/** The same inputs must give the same bytes, so the clock, the dice and the machine's name are fixed. */
function fixSurroundings() {
  Date.now = performance.now = () => 0;
  Object.defineProperty(globalThis, "navigator", { value: { userAgent: "" } });
}

/** Those that are arrays of their own. The literals come first, and one may be another's tail. */
function clearDocstrings({ memory, __stack_low }) {
  const statics = Buffer.from(memory.buffer, 0, __stack_low.value);
  const literalsEnd = statics.indexOf("\0\0", statics.findIndex(Boolean));
  for (const { 0: text, index } of statics.toString("latin1").matchAll(C_DOCSTRING)) {
    if (index > literalsEnd && index % 16 === 0) statics.fill(0, index, index + text.length);
  }
}

/**
 * Without `loadPyodide`, which goes on to import an event loop, a package loader and a bridge to
 * JavaScript's objects. Those would tie the memory to objects outside it.
 */
async function start(folder, wasm, version, stdlib) {
  const glue = await import(pathToFileURL(`${folder}/pyodide.asm.mjs`).href);
  const noValue = Symbol("no value");
  let exports;
  const module = await glue.default({
    API: { config: {}, runtimeEnv: {} },
    thisProgram: "python",
    arguments: ["-S", "-u"], // Without `site`, not even `os` is imported.
    preRun: [
      ({ FS, ENV }) => {
        Object.assign(ENV, { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", LANG: "C.UTF-8" });
        FS.mkdirTree(`/lib/python${version}/lib-dynload`);
        FS.writeFile(`/lib/python${version.replace(".", "")}.zip`, stdlib);
      },
    ],
    instantiateWasm(imports, done) {
      // Only the bridge calls these two, but the module cannot be linked without them.
      imports.env.Jsv_GetError_import = () => noValue;
      imports.env.JsvError_Check = (value) => value === noValue;
      imports.wasi_snapshot_preview1.random_get = () => 0;
      WebAssembly.instantiate(wasm, imports).then(({ instance, module }) => {
        exports = instance.exports;
        clearDocstrings(exports);
        done(instance, module);
      });
      return {};
    },
  });
  return { module, exports };
}

/** Zeros cost nothing to send, unlike what the stack and the freed chunks were left holding. */
function clearUnused(exports) {
  const memory = new Uint8Array(exports.memory.buffer);
  const words = new Uint32Array(memory.buffer);
  const end = exports.sbrk(0);
  memory.fill(0, exports.__stack_low.value, exports.__stack_high.value);
  let chunk = exports.__heap_base.value;
  while (chunk < end && words[chunk / 4 + 1] > CHUNK.flags) {
    const head = words[chunk / 4 + 1];
    const size = head & ~CHUNK.flags;
    if (!(head & CHUNK.inUse)) memory.fill(0, chunk + CHUNK.links, chunk + size);
    chunk += size;
  }
  if (Math.abs(end - chunk) > 64) throw new Error("the heap is not laid out as dlmalloc does it");
  return memory.slice(0, end);
}

/**
 * The memory; the address in it of a byte for each slot of the table, which is the number of
 * arguments that its function takes; and the built-in modules that were imported.
 */
export async function snapshot(folder, wasm, version, stdlib, code) {
  fixSurroundings();
  const { module, exports } = await start(folder, wasm, version, stdlib);
  const source = module.stringToNewUTF8(code);
  if (exports.PyRun_SimpleString(source)) process.exit(1); // Python has printed the traceback.
  exports.free(source);
  const loaded = exports.PyImport_GetModuleDict();
  const modules = Object.keys(exports)
    .filter((name) => name.startsWith("PyInit_"))
    .map((name) => name.slice("PyInit_".length))
    .filter((name) => exports.PyDict_GetItemString(loaded, module.stringToNewUTF8(name)));

  const table = exports.__indirect_function_table;
  const arities = exports.malloc(table.length);
  const counts = Array.from({ length: table.length }, (_, slot) => table.get(slot)?.length ?? 0);
  new Uint8Array(exports.memory.buffer).set(counts, arities);
  // This pointed to a trampoline that Pyodide's JavaScript had added to the table.
  const words = new Uint32Array(exports.memory.buffer);
  const offset = words[exports._PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET.value / 4];
  words[(exports._PyRuntime.value + offset) / 4] = 0;
  return { memory: clearUnused(exports), arities, modules };
}
