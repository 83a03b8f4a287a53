// The baseline for a start: stock Pyodide and a few standard modules, with none of our code.
import { loadPyodide } from "./pyodide.mjs";

const pyodide = await loadPyodide();
pyodide.runPython("import dataclasses, enum, functools, json, re");
postMessage("ready");
