/**
 * The interpreter that the build has made of Pyodide. Its memory holds a Python that has already
 * started, so all that it needs from here is more memory, a clock and somewhere to print.
 */

type Pointer = number;

/** What korttipoyta_site/runtime/interpreter.mjs keeps of CPython's C API. */
interface Exports {
  memory: WebAssembly.Memory;
  emscripten_stack_init(): void;
  Py_DecRef(object: Pointer): void;
  PyBytes_AsString(bytes: Pointer): Pointer;
  PyBytes_FromStringAndSize(data: Pointer, size: number): Pointer;
  PyErr_Print(): void;
  PyImport_AddModule(name: Pointer): Pointer;
  PyObject_CallOneArg(callable: Pointer, argument: Pointer): Pointer;
  PyObject_GetAttrString(object: Pointer, name: Pointer): Pointer;
  PyUnicode_AsUTF8(text: Pointer): Pointer;
}

/** The functions of korttipoyta_site/runtime/inside.py, from bytes to text. */
type Entry = "add_wheel" | "load_game" | "answer";

const PAGE = 65536;
const NO_SUCH_FILE = -44;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Python {
  private c!: Exports;
  private printed = "";

  static async start(wasm: WebAssembly.Module): Promise<Python> {
    const python = new Python();
    const system = python.system();
    for (const { name } of WebAssembly.Module.imports(wasm)) {
      system[name] ??= () => {
        throw new Error(`${python.printed}Python called ${name}, which it does not have here`);
      };
    }
    const imports = { env: system, wasi_snapshot_preview1: system };
    python.c = (await WebAssembly.instantiate(wasm, imports)).exports as unknown as Exports;
    python.c.emscripten_stack_init();
    return python;
  }

  call(entry: Entry, data: Uint8Array | string): string {
    const { c } = this;
    const main = this.withName("__main__", c.PyImport_AddModule);
    const callable = this.withName(entry, (name) => c.PyObject_GetAttrString(main, name));
    const result = this.withBytes(data, (bytes) => c.PyObject_CallOneArg(callable, bytes));
    const start = this.checked(c.PyUnicode_AsUTF8(result));
    const { bytes } = this;
    const answer = decoder.decode(bytes.subarray(start, bytes.indexOf(0, start)));
    c.Py_DecRef(result);
    c.Py_DecRef(callable);
    return answer;
  }

  /** A view lasts only until the memory next grows. */
  private get bytes(): Uint8Array {
    return new Uint8Array(this.c.memory.buffer);
  }

  /** The calls that the rules can cause, as Emscripten and WASI define them. */
  private system(): Record<string, (...args: never[]) => number> {
    const view = (): DataView => new DataView(this.c.memory.buffer);
    return {
      _Py_CheckEmscriptenSignals_Helper: () => 0,
      __syscall_openat: () => NO_SUCH_FILE, // A traceback looks for its source lines.
      clock_time_get: (_clock: number, _precision: bigint, result: Pointer) => {
        view().setBigUint64(result, BigInt(Math.round(performance.now() * 1e6)), true);
        return 0;
      },
      emscripten_resize_heap: (size: number) => {
        const missing = (size >>> 0) - this.c.memory.buffer.byteLength;
        return this.c.memory.grow(Math.ceil(missing / PAGE) + 64);
      },
      fd_write: (_file: number, pieces: Pointer, count: number, result: Pointer) => {
        let written = 0;
        for (let piece = pieces; piece < pieces + 8 * count; piece += 8) {
          const [start, size] = [view().getUint32(piece, true), view().getUint32(piece + 4, true)];
          this.printed += decoder.decode(this.bytes.subarray(start, start + size));
          written += size;
        }
        view().setUint32(result, written, true);
        return 0;
      },
    };
  }

  private withBytes(data: Uint8Array | string, use: (bytes: Pointer) => Pointer): Pointer {
    const content = typeof data === "string" ? encoder.encode(data) : data;
    const object = this.checked(this.c.PyBytes_FromStringAndSize(0, content.length));
    this.bytes.set(content, this.c.PyBytes_AsString(object));
    const result = use(object);
    this.c.Py_DecRef(object);
    return this.checked(result);
  }

  private withName(name: string, use: (text: Pointer) => Pointer): Pointer {
    return this.withBytes(name, (bytes) => use(this.c.PyBytes_AsString(bytes)));
  }

  private checked(pointer: Pointer): Pointer {
    if (pointer) return pointer;
    this.printed = "";
    this.c.PyErr_Print();
    throw new Error(this.printed);
  }
}
