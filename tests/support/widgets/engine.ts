/** The engine just as a reader gets it: from the built archives, which hold only part of Python's library. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gunzipSync } from "node:zlib";
import { Python } from "../../../widgets/platform/engine/python";

const built = (name) => readFileSync(`build/toccat_site/assets/built/runtime/${name}`);

createRequire(import.meta.url)("pyodide/pyodide.asm.js");
const binary = WebAssembly.compile(built("pyodide.asm.wasm"));
export const python = await Python.start(binary, gunzipSync(built("engine.bin")));
const answer = python.import("toccat.browser", "answer_text");

export function answerText(request) {
  if (request.op !== "match.read_file") return answer(JSON.stringify(request));
  // Only for this request, so that no other comes to depend on it unseen.
  python.addLibrary("files", gunzipSync(built("files.bin")));
  try {
    return answer(JSON.stringify(request));
  } finally {
    python.run("import sys; sys.path.pop()");
  }
}
