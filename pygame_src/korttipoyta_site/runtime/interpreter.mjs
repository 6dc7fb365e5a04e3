// Makes the browser's interpreter for interpreter.py: Pyodide's WebAssembly with a started Python for
// its data, less what nothing then reaches. It reads JSON on standard input and stdlib.zip, writes
// python.wasm, and prints any warning.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { PARTS, SHA256 } from "./left-out.mjs";
import { snapshot } from "./snapshot.mjs";

/** What web/runtime/python.ts calls. */
const EXPORTS = [
  "emscripten_stack_init",
  "Py_DecRef",
  "PyBytes_AsString",
  "PyBytes_FromStringAndSize",
  "PyErr_Print",
  "PyImport_AddModule",
  "PyObject_CallOneArg",
  "PyObject_GetAttrString",
  "PyUnicode_AsUTF8",
];
/** Safari 16.4 has all of these. Binaryen uses no others, and refuses a module that does. */
const FEATURES = [
  "BulkMemory",
  "BulkMemoryOpt",
  "CallIndirectOverlong",
  "ExceptionHandling",
  "Multivalue",
  "MutableGlobals",
  "NontrappingFPToInt",
  "ReferenceTypes",
  "SignExt",
];
const PAGE = 65536;
const BLOCK = 512;

const { packages, version, code } = JSON.parse(readFileSync(0, "utf8"));
const { default: binaryen } = await import(pathToFileURL(`${packages}/binaryen/index.js`).href);
const { i32, createType } = binaryen;

const list = (count, item) => Array.from({ length: count }, (_, index) => item(index));
const isLeftOut = (kind, index) =>
  Object.values(PARTS).some(({ [kind]: range }) => range && range[0] <= index && index < range[1]);

/** Why the parts in left-out.mjs must stay in, if they must. */
function obstacle(wasm, exported, modules) {
  if (createHash("sha256").update(wasm).digest("hex") !== SHA256) {
    return "left-out.mjs describes another version of Pyodide";
  }
  const needed = modules.filter((module) =>
    exported.some(
      ({ name, value }) => name === `PyInit_${module}` && isLeftOut("functions", +value),
    ),
  );
  return needed.length ? `the rules need ${needed.join(", ")}, which left-out.mjs lists` : "";
}

/** Empty the parts' slots in the table, which are all that keeps their functions alive. */
function leaveOut(module, exported, memory) {
  // Equal functions were merged, so one of CPython's API may lie within a part.
  const api = new Set(
    exported.filter(({ name }) => /^_?Py(?!Init_|2Js)/.test(name)).map((e) => e.value),
  );
  const { name, table, offset, data } = binaryen.getElementSegmentInfo(
    module.getElementSegmentByIndex(0),
  );
  const isGone = (fn, slot) =>
    isLeftOut("slots", slot) && !api.has(fn) && (isLeftOut("functions", +fn) || Number.isNaN(+fn));
  module.addFunction("gone", binaryen.none, binaryen.none, [], module.unreachable());
  module.removeElementSegment(name);
  const kept = data.map((fn, index) => (isGone(fn, index + 1) ? "gone" : fn));
  module.addActiveElementSegment(table, name, kept, offset);
  for (const range of Object.values(PARTS).flatMap((part) => part.data ?? []))
    memory.fill(0, ...range);
}

/**
 * CPython passes three arguments to C functions that may take fewer, which WebAssembly forbids.
 * Pyodide gets round that through JavaScript, which is slow, or with type tests that crash some
 * versions of iOS. Our table never changes, so the number of arguments can be looked up.
 */
function addTrampoline(module, arities) {
  const imported = list(module.getNumFunctions(), (index) => module.getFunctionByIndex(index))
    .map((fn) => binaryen.getFunctionInfo(fn))
    .find(({ base }) => base === "_PyEM_TrampolineCall_JS");
  const get = (index) => module.local.get(index, i32);
  const call = (count) =>
    module.call_indirect(
      "0",
      get(0),
      list(count, (n) => get(n + 1)),
      createType(list(count, () => i32)),
      i32,
    );
  const body = [2, 1, 0].reduce((otherwise, count) => {
    const arity = module.i32.load8_u(arities, 1, get(0), "0");
    return module.if(module.i32.eq(arity, module.i32.const(count)), call(count), otherwise);
  }, call(3));
  module.removeFunction(imported.name);
  module.addFunction(imported.name, imported.params, i32, [], body);
}

function setMemory(module, memory) {
  const runs = [];
  for (let at = 0; at < memory.length; at += BLOCK) {
    if (!memory.subarray(at, at + BLOCK).some(Boolean)) continue;
    if (runs.at(-1)?.end === at) runs.at(-1).end += BLOCK;
    else runs.push({ start: at, end: at + BLOCK });
  }
  const segments = runs.map(({ start, end }) => ({
    offset: module.i32.const(start),
    data: memory.subarray(start, end),
  }));
  const { initial, max } = module.getMemoryInfo("0");
  const pages = Math.max(initial, Math.ceil(memory.length / PAGE));
  module.setMemory(pages, max, "memory", segments, false, false, "0");
}

const wasm = readFileSync(`${packages}/pyodide/pyodide.asm.wasm`);
const started = await snapshot(
  `${packages}/pyodide`,
  wasm,
  version,
  readFileSync("stdlib.zip"),
  code,
);
const features = FEATURES.reduce((all, name) => all | binaryen.Features[name], 0);
const module = binaryen.readBinary(wasm, features);
const exported = list(module.getNumExports(), (index) =>
  binaryen.getExportInfo(module.getExportByIndex(index)),
);
const warning = obstacle(wasm, exported, started.modules);
if (!warning)
  leaveOut(
    module,
    exported.filter(({ kind }) => kind === binaryen.ExternalFunction),
    started.memory,
  );
for (const { name } of exported) if (!EXPORTS.includes(name)) module.removeExport(name);
addTrampoline(module, started.arities);
setMemory(module, started.memory);
module.runPasses(["remove-unused-module-elements"]);
if (!module.validate()) throw new Error("the module is not valid");
binaryen.setGenerateStackIR(true);
binaryen.setOptimizeStackIR(true);
writeFileSync("python.wasm", module.emitBinary());
process.stdout.write(warning, () => process.exit(0));
