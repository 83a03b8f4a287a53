// Usage: node pyodide.mjs STARTER SCRIPT FOLDER LIBRARY
// Runs a Python script in FOLDER, started just as the worker starts it. STARTER is widgets/platform/engine/python.ts,
// as built, and LIBRARY a zip of the standard library.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const [starter = "", script = "", root = "", library = ""] = process.argv.slice(2);
const require = createRequire(import.meta.url);
try {
  /** @type {typeof import("../../../../widgets/platform/engine/python")} */
  const { Python } = await import(`data:text/javascript;base64,${readFileSync(starter, "base64")}`);
  require("pyodide/pyodide.asm.js");
  const binary = WebAssembly.compile(readFileSync(require.resolve("pyodide/pyodide.asm.wasm")));
  const python = await Python.start(binary, readFileSync(library));
  const { FS } = python.runtime;
  FS.mkdirTree("/mounted");
  FS.mount(FS.filesystems.NODEFS, { root }, "/mounted");
  python.run("import posix, sys; posix.chdir('/mounted'); sys.path.insert(0, '/mounted')");
  python.run(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
