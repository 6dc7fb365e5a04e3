/**
 * Pyodide's interpreter, started without `loadPyodide`. That would go on to import an event loop,
 * a package loader and a JavaScript object bridge, which take most of its time. We exchange
 * nothing but text, so CPython's own C functions are enough, and there are no proxies to leak.
 */

type Pointer = number;

/** The parts of Pyodide's Emscripten module that we use. */
interface Module {
  FS: { mkdirTree(path: string): void; writeFile(path: string, data: Uint8Array): void };
  stringToNewUTF8(text: string): Pointer;
  UTF8ToString(text: Pointer): string;
  _free(memory: Pointer): void;
  _Py_DecRef(object: Pointer): void;
  _PyErr_Print(): void;
  _PyImport_ImportModule(name: Pointer): Pointer;
  _PyObject_CallOneArg(callable: Pointer, argument: Pointer): Pointer;
  _PyObject_GetAttrString(object: Pointer, name: Pointer): Pointer;
  _PyRun_SimpleString(code: Pointer): number;
  _PyUnicode_AsUTF8(text: Pointer): Pointer;
  _PyUnicode_FromString(text: Pointer): Pointer;
}

/** What `pyodide.asm.mjs` exports. */
export interface Glue {
  default(settings: object): Promise<Module>;
}

export class Python {
  private constructor(
    private readonly module: Module,
    private readonly printed: string[],
  ) {}

  static async start(
    version: string,
    glue: Glue,
    wasm: WebAssembly.Module,
    stdlib: Uint8Array,
  ): Promise<Python> {
    const printed: string[] = [];
    const noValue = Symbol("no value");
    const module = await new Promise<Module>((resolve, reject) => {
      const settings = {
        API: { config: {}, runtimeEnv: {} },
        arguments: ["-S"], // Without `site`, not even `os` is imported.
        printErr: (line: string) => printed.push(line),
        onExit: () => reject(new Error(printed.join("\n"))),
        preRun: [
          ({ FS }: Module) => {
            FS.mkdirTree(`/lib/python${version}/lib-dynload`);
            FS.writeFile(`/lib/python${version.replace(".", "")}.zip`, stdlib);
          },
        ],
        instantiateWasm(
          imports: { env: WebAssembly.ModuleImports },
          done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
        ) {
          // Only the object bridge calls these two, but the module cannot be linked without them.
          imports.env.Jsv_GetError_import = () => noValue;
          imports.env.JsvError_Check = (value: unknown) => value === noValue;
          WebAssembly.instantiate(wasm, imports)
            .then((instance) => done(instance, wasm))
            .catch(reject);
          return {};
        },
      };
      glue.default(settings).then(resolve, reject);
    });
    return new Python(module, printed);
  }

  write(path: string, data: Uint8Array): void {
    this.module.FS.writeFile(path, data);
  }

  run(code: string): void {
    if (this.withText(code, this.module._PyRun_SimpleString) !== 0) throw this.traceback();
  }

  /** A Python function from text to text. */
  function(moduleName: string, name: string): (text: string) => string {
    const c = this.module;
    const owner = this.checked(this.withText(moduleName, c._PyImport_ImportModule));
    const callable = this.checked(this.withText(name, (n) => c._PyObject_GetAttrString(owner, n)));
    return (text) => {
      const argument = this.checked(this.withText(text, c._PyUnicode_FromString));
      const result = c._PyObject_CallOneArg(callable, argument);
      c._Py_DecRef(argument);
      const answer = c.UTF8ToString(this.checked(c._PyUnicode_AsUTF8(this.checked(result))));
      c._Py_DecRef(result);
      return answer;
    };
  }

  private withText(text: string, use: (text: Pointer) => number): number {
    const copy = this.module.stringToNewUTF8(text);
    const result = use(copy);
    this.module._free(copy);
    return result;
  }

  private checked(pointer: Pointer): Pointer {
    if (pointer) return pointer;
    this.module._PyErr_Print();
    throw this.traceback();
  }

  private traceback(): Error {
    return new Error(this.printed.splice(0).join("\n"));
  }
}
