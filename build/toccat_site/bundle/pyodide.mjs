// Usage: node pyodide.mjs SCRIPT FOLDER [ARCHIVE]
// Runs a Python script in Pyodide, in FOLDER, with ARCHIVE in place of the standard library.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script = "", root = "", stdLibURL] = process.argv.slice(2);
try {
  const pyodide = await loadPyodide(stdLibURL ? { stdLibURL } : {});
  pyodide.mountNodeFS("/mounted", root);
  pyodide.runPython("import os, sys; os.chdir('/mounted'); sys.dont_write_bytecode = True");
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
