/** The engine in Pyodide. */
import { loadPyodide } from "pyodide";
import { info } from "../../../node_modules/pyodide/pyodide-lock.json";

export interface Python {
  /** Both are JSON. An exception in Python is thrown as an error named PythonError, and Python can go on. */
  answer(request: string): string;
  /** Let Python import the modules in a further zip. */
  addLibrary(zip: Uint8Array): void;
}

const FURTHER_LIBRARY = "/lib/further.zip";

/** `indexURL` is where pyodide.asm.wasm is, and `stdLibURL` is our zip of bytecode. */
export async function startPython(addresses: { indexURL: string; stdLibURL: string }): Promise<Python> {
  // No package is ever loaded, so their long list is not needed.
  const pyodide = await loadPyodide({
    ...addresses,
    lockFileContents: JSON.stringify({ info, packages: {} }),
  });
  return {
    answer: pyodide.runPython("from toccat.browser import answer_text; answer_text"),
    addLibrary(zip) {
      pyodide.FS.writeFile(FURTHER_LIBRARY, zip);
      pyodide.pyimport("sys").path.append(FURTHER_LIBRARY);
    },
  };
}
