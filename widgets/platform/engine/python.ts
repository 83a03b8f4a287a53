/**
 * Starts Pyodide's CPython and calls it through Python's own C API. Only text goes in and out, so Pyodide's
 * loader and its bridge to JavaScript are left out: they took longer to start than Python itself.
 */

/** The address of a Python object or a C string. It is 0 after an error. */
type Pointer = number;

/** What pyodide.asm.js gives, as far as it is used here. */
export interface Runtime {
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, data: Uint8Array): void;
    mount(kind: unknown, options: object, path: string): void;
    filesystems: Record<string, unknown>;
  };
  ENV: Record<string, string>;
  stringToNewUTF8(text: string): Pointer;
  UTF8ToString(text: Pointer): string;
  _free(text: Pointer): void;
  _PyImport_ImportModule(name: Pointer): Pointer;
  _PyObject_GetAttrString(object: Pointer, name: Pointer): Pointer;
  _PyObject_CallOneArg(callable: Pointer, argument: Pointer): Pointer;
  _PyRun_SimpleString(code: Pointer): number;
  _PyUnicode_FromString(text: Pointer): Pointer;
  _PyUnicode_AsUTF8(text: Pointer): Pointer;
  _PyErr_Print(): void;
  _Py_DecRef(object: Pointer): void;
}

declare const _createPyodideModule: (settings: object) => Promise<Runtime>;

/** Where this Python looks for its standard library. */
const LIBRARY = "/lib/python313.zip";
/** Pyodide's marker for a failed call into JavaScript. The binary imports it, though nothing here calls out. */
const FAILED = Symbol("failed");
const SENTINEL = { create_sentinel: () => FAILED, is_sentinel: (value: unknown) => value === FAILED };

/** An exception in Python, with its traceback. Python itself can go on. */
export class PythonError extends Error {}

/** Emscripten links each export in turn. Most are the C++ library's, which only other packages would call. */
function neededExports(module: WebAssembly.Module, { exports }: WebAssembly.Instance): WebAssembly.Exports {
  const imported = new Set(WebAssembly.Module.imports(module).map(({ name }) => name));
  const isNeeded = (name: string) => !name.startsWith("_Z") || imported.has(name);
  return Object.fromEntries(Object.entries(exports).filter(([name]) => isNeeded(name)));
}

export class Python {
  private constructor(
    readonly runtime: Runtime,
    private readonly errors: string[],
  ) {}

  /** pyodide.asm.js must have run. `library` is a zip of modules. */
  static start(binary: Promise<WebAssembly.Module>, library: Uint8Array): Promise<Python> {
    const errors: string[] = [];
    return new Promise((resolve, reject) => {
      const settings = {
        API: { config: {}, runtimeEnv: { IN_NODE: "process" in globalThis, IN_BROWSER_WEB_WORKER: true } },
        arguments: ["-S", "-B"],
        printErr: (line: string) => errors.push(line),
        onExit: () => reject(new Error(errors.join("\n"))),
        instantiateWasm(imports: WebAssembly.Imports, done: (...made: object[]) => void) {
          binary
            .then(async (module) => {
              const instance = await WebAssembly.instantiate(module, { ...imports, sentinel: SENTINEL });
              done({ exports: neededExports(module, instance) }, module);
            })
            .catch(reject);
        },
        preRun: [
          ({ FS, ENV }: Runtime) => {
            FS.mkdirTree("/lib");
            FS.writeFile(LIBRARY, library);
            ENV.PYTHONINSPECT = "1"; // Or Python would end once it has started.
          },
        ],
      };
      _createPyodideModule(settings).then((runtime) => resolve(new Python(runtime, errors)), reject);
    });
  }

  run(code: string): void {
    if (this.#withText(code, this.runtime._PyRun_SimpleString)) throw this.#printedError();
  }

  /** Let Python import the modules in a further zip. */
  addLibrary(name: string, library: Uint8Array): void {
    this.runtime.FS.writeFile(`/lib/${name}.zip`, library);
    this.run(`import sys; sys.path.append("/lib/${name}.zip")`);
  }

  /** A Python function from text to text. */
  import(module: string, name: string): (text: string) => string {
    const { runtime } = this;
    const imported = this.#checked(this.#withText(module, runtime._PyImport_ImportModule));
    const callable = this.#checked(
      this.#withText(name, (text) => runtime._PyObject_GetAttrString(imported, text)),
    );
    return (text) => {
      const argument = this.#checked(this.#withText(text, runtime._PyUnicode_FromString));
      const result = runtime._PyObject_CallOneArg(callable, argument);
      runtime._Py_DecRef(argument);
      const answer = runtime.UTF8ToString(this.#checked(runtime._PyUnicode_AsUTF8(this.#checked(result))));
      runtime._Py_DecRef(result);
      return answer;
    };
  }

  #withText(text: string, use: (text: Pointer) => number): number {
    const pointer = this.runtime.stringToNewUTF8(text);
    const result = use(pointer);
    this.runtime._free(pointer);
    return result;
  }

  #checked(result: Pointer): Pointer {
    if (result) return result;
    this.runtime._PyErr_Print();
    throw this.#printedError();
  }

  #printedError(): PythonError {
    return new PythonError(this.errors.splice(0).join("\n"));
  }
}
