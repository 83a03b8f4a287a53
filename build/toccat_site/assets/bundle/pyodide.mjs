// Usage: node pyodide.mjs SCRIPT FOLDER LIBRARY
// Runs a Python script in Pyodide, in FOLDER. LIBRARY is a zip of the standard library.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script = "", root = "", library = ""] = process.argv.slice(2);
try {
  // Bytecode without the columns of each instruction is smaller. A traceback still has its lines.
  const pyodide = await loadPyodide({ stdLibURL: library, env: { PYTHONNODEBUGRANGES: "1" } });
  pyodide.mountNodeFS("/mounted", root);
  pyodide.FS.chdir("/mounted");
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
