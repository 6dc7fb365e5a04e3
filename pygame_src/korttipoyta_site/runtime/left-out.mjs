// The parts of Pyodide's WebAssembly that the rules never reach. The linker lays out functions, the
// table's slots and static data in one order, so each part is a range [from, to) of each.
// docs/dev/interpreter.md says how the ranges were found.

/** The ranges are true of this file only: pyodide.asm.wasm of 314.0.7. */
export const SHA256 = "cc36e3cab04fdfc9a63ff13eb52eae2b911bf46c025cc7b281f394bd3de1d5e6";

/** `functions` count from the first one that is not imported. */
export const PARTS = {
  "the bridge to JavaScript": { functions: [0, 275], slots: [1, 148] },
  "the list of built-in modules": { slots: [2124, 2213] },
  "_ctypes to _bz2": {
    functions: [4984, 5208],
    slots: [2235, 2443],
    data: [
      [655456, 659664],
      [3583776, 3588428],
    ],
  },
  "_hmac to _csv": {
    functions: [5245, 5789],
    slots: [2476, 2906],
    data: [
      [666864, 709392],
      [3590116, 3605428],
    ],
  },
  "_lsprof to _zoneinfo": {
    functions: [5831, 6124],
    slots: [2933, 3180],
    data: [
      [718480, 739280],
      [3606472, 3613912],
    ],
  },
  "cmath to _multibytecodec": {
    functions: [6199, 6831],
    slots: [3250, 3910],
    data: [
      [750720, 1391232],
      [3615260, 3689392],
    ],
  },
  "the names of Unicode's characters": { data: [[1574128, 2020448]] },
  "fcntl to _testclinic_limited": {
    functions: [6857, 8237],
    slots: [3933, 5325],
    data: [
      [2099072, 2143520],
      [3690520, 3733664],
    ],
  },
  _datetime: { functions: [8501, 8668], slots: [5542, 5683] },
  "mpdecimal, Expat, HACL*, frozen modules, libffi, liblzma, SQLite, Zstandard, WebGL and bzip2": {
    functions: [9458, 12730],
    slots: [6456, 7651],
    data: [
      [2259624, 2783552],
      [3775936, 3780096],
      [3783312, 3798560],
    ],
  },
  iconv: { data: [[2823168, 2960000]] },
  "libc++": {
    functions: [14519, Infinity],
    slots: [7702, Infinity],
    data: [
      [3000752, 3147961],
      [3802320, 3820736],
    ],
  },
};
